//! Pictures of `.` and `O`, as in `.cells` files.

use super::Reading;
use crate::text::canvas::Canvas;
use crate::text::error::{Parsed, unexpected_char};
use crate::text::lines::{after, marked_lines};
use crate::text::rule;
use crate::{Cause, Rect, World};

fn is_live(symbol: u8) -> bool {
    matches!(symbol, b'O' | b'o' | b'*' | b'X' | b'x' | b'#')
}

fn is_dead(symbol: u8) -> bool {
    matches!(symbol, b'.' | b'-' | b'_')
}

fn is_symbol(symbol: u8) -> bool {
    is_dead(symbol) || is_live(symbol)
}

/// Whether every line but the comments is picture characters. Spaces pass here, so that the
/// reader gets to refuse them by their place.
pub(crate) fn is_whole(text: &str) -> bool {
    let is_foreign = |byte| !is_symbol(byte) && !byte.is_ascii_whitespace();
    count_outside_comments(text, is_foreign) == 0
}

fn count_outside_comments(text: &str, counts: impl Fn(u8) -> bool) -> usize {
    let count = |text: &str| text.bytes().filter(|&byte| counts(byte)).count();
    count(text) - marked_lines(text, b'!').map(count).sum::<usize>()
}

/// Whether `line` is mostly a row.
pub(crate) fn resembles(line: &str) -> bool {
    2 * line.bytes().filter(|&byte| is_symbol(byte)).count() > line.len()
}

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading) -> Parsed<'a, World> {
    let comments = marked_lines(text, b'!').map(|line| &line[1..]);
    let mut rules = comments.filter_map(|comment| after(comment.trim_start(), "Rule:"));
    let board = rules.try_fold(None, |_, rule| rule::parse(rule))?;
    let (left, top) = board.map_or((0, 0), |board| (board.left, board.top));
    Canvas::foresee(text, board, || count_outside_comments(text, is_live))?;

    let rows = text.lines().map(str::trim_ascii_end);
    let rows = rows.filter(|row| !row.trim_ascii_start().starts_with('!'));
    let rows = rows.skip_while(|row| row.is_empty());
    let indents = rows.clone().filter(|row| !row.is_empty());
    let indents = indents.map(|row| &row[..row.len() - row.trim_ascii_start().len()]);
    let indent = indents.min_by_key(|indent| indent.len()).unwrap_or_default();

    let rows = rows.map(|row| row.strip_prefix(indent).unwrap_or(row));

    let style = Style::of(rows.clone())?;
    let filled = (1..).zip(rows.clone()).filter(|(_, row)| !row.is_empty());
    let (width, height) = filled.fold((0, 0), |(width, _), (y, row)| (row.len().max(width), y));
    reading.drawn = Some(Rect { left, top, width: width.div_ceil(style.pitch) as i128, height });
    let is_blank_in_turn =
        rows.clone().zip(0..height).all(|(row, y)| row.is_empty() == (y % 2 == 1));
    if is_blank_in_turn && height >= 5 {
        let warning = "a blank line follows every row, and each is read as a dead row; if they are no rows, remove them";
        reading.warnings.push(warning.to_owned());
    }
    reading.suggests_board = rows.clone().any(|row| row.contains('#'));
    Canvas::collect(text, board, reading.max_memory, |canvas| {
        (top..).zip(rows.clone()).try_for_each(|(y, row)| draw_row(canvas, (left, y), row, style))
    })
}

/// How a picture is drawn.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Its one mark for a dead cell.
    dead: u8,
    /// 2 if there is a space between all cells, and otherwise 1.
    pitch: usize,
}

impl Style {
    pub(super) const PLAIN: Self = Self { dead: b'.', pitch: 1 };

    fn of<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> Parsed<'a, Self> {
        let marks = rows
            .clone()
            .flat_map(|row| row.bytes().enumerate().map(move |(x, mark)| (row, x, mark)));
        let Some((_, _, dead)) = marks.clone().find(|&(_, _, mark)| is_dead(mark)) else {
            // With no mark for dead, a space or a second live mark may well stand for it.
            let mut live = marks.filter(|&(_, _, mark)| is_live(mark));
            let first = live.next().map_or(0, |(_, _, mark)| mark);
            return match live.find(|&(_, _, mark)| mark != first) {
                Some((row, x, second)) => {
                    Err(Cause::Marks(first.into(), second.into()).at(&row[x..]))
                }
                None => Ok(Self::PLAIN),
            };
        };
        let is_spaced = marks.clone().all(|(_, x, mark)| (x % 2 == 1) == (mark == b' '));
        Ok(Self { dead, pitch: if is_spaced { 2 } else { 1 } })
    }
}

pub(super) fn draw_row<'a>(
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
                _ => "`.` for a dead cell, or `O` or `*` for a live one",
            };
            return Err(unexpected_char(&row[x..], expected));
        }
        x += run.len();
    }
    Ok(())
}
