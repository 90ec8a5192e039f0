//! The marks that one picture is drawn with.

use crate::Cause;
use crate::text::canvas::Canvas;
use crate::text::scan::error::{Parsed, unexpected_char};
use crate::text::scan::marks::{is_dead, is_live};

pub(super) const A_MARK: &str = "`.` for a dead cell, or `O` or `*` for a live one";

/// How a picture is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// Its one mark for a dead cell, which is a space if it has no other.
    dead: u8,
    /// 2 if there is a space between all cells, and otherwise 1.
    pub(super) pitch: usize,
}

impl Style {
    pub(crate) const PLAIN: Self = Self { dead: b'.', pitch: 1 };

    pub(super) fn of<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> Parsed<'a, Self> {
        let marks = rows
            .clone()
            .flat_map(|row| row.bytes().enumerate().map(move |(x, mark)| (row, x, mark)));
        let Some((_, _, dead)) = marks.clone().find(|&(_, _, mark)| is_dead(mark)) else {
            return Self::with_no_dead_mark(rows);
        };
        let is_spaced = marks.clone().all(|(_, x, mark)| (x % 2 == 1) == (mark == b' '));
        Ok(Self { dead, pitch: if is_spaced { 2 } else { 1 } })
    }

    fn with_no_dead_mark<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> Parsed<'a, Self> {
        let live = rows.clone().flat_map(|row| {
            let marks = row.bytes().enumerate().filter(|&(_, mark)| is_live(mark));
            marks.map(move |(x, mark)| (row, x, mark))
        });
        // A second live mark may well stand for a dead cell.
        let first = live.clone().next().map_or(0, |(_, _, mark)| mark);
        if let Some((row, x, second)) = live.clone().find(|&(_, _, mark)| mark != first) {
            return Err(Cause::Marks(first.into(), second.into()).at(&row[x..]));
        }
        // If a mark stands in an odd column, the spaces cannot be mere spacing.
        if live.clone().all(|(_, x, _)| x % 2 == 0)
            && let Some((row, x, _)) =
                live.clone().find(|&(row, x, _)| row.as_bytes().get(x + 2) == Some(&first))
        {
            return Err(Cause::Spaces.at(&row[x + 1..]));
        }
        Ok(Self { dead: b' ', pitch: 1 })
    }
}

pub(crate) fn draw_row<'a>(
    canvas: &mut Canvas,
    (left, y): (i128, i128),
    row: &'a str,
    Style { dead, pitch }: Style,
) -> Parsed<'a, ()> {
    let mut x = 0;
    for run in row.as_bytes().chunk_by(|a, b| a == b) {
        if is_live(run[0]) {
            canvas
                .run(left + (x / pitch) as i128, y, run.len() as u64)
                .map_err(|cause| cause.at(&row[x..]))?;
        } else if run[0] != dead && x % pitch == 0 {
            let expected = match run[0] {
                mark if is_dead(mark) => "the same mark for every dead cell",
                _ => A_MARK,
            };
            return Err(unexpected_char(&row[x..], expected));
        }
        x += run.len();
    }
    Ok(())
}
