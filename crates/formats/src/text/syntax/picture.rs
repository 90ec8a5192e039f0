//! Pictures of `.` and `O`, as in `.cells` files.

use super::Reading;
use crate::text::canvas::Canvas;
use crate::text::error::{Parsed, unexpected_char};
use crate::text::lines::{after, end, lines, marked_lines, past};
use crate::text::notes::Keeper;
use crate::text::rule;
use crate::{Cause, Rect, World};

fn is_live(symbol: u8) -> bool {
    matches!(symbol, b'O' | b'o' | b'*' | b'X' | b'x' | b'#')
}

fn is_dead(symbol: u8) -> bool {
    matches!(symbol, b'.' | b'-' | b'_')
}

pub(crate) fn is_symbol(symbol: u8) -> bool {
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
    let marks = || line.bytes().filter(|byte| !byte.is_ascii_whitespace());
    2 * marks().filter(|&byte| is_symbol(byte)).count() > marks().count()
}

/// Reads a picture, which may stand under a size line.
pub(crate) fn read<'a>(
    text: &'a str,
    has_size: bool,
    reading: &mut Reading<'a>,
) -> Parsed<'a, World> {
    let of_its_rule = read_comments(text, &mut reading.notes)?;
    let rows = text.lines().map(str::trim_ascii_end).filter(|row| !is_comment(row));
    let rows = rows.skip_while(|row| row.is_empty());
    let indents = rows.clone().filter(|row| !row.is_empty());
    let indents = indents.map(|row| &row[..row.len() - row.trim_ascii_start().len()]);
    let indent = indents.min_by_key(|indent| indent.len()).unwrap_or_default();
    let rows = rows.map(|row| row.strip_prefix(indent).unwrap_or(row));

    let outline = Outline::of(rows.clone());
    let has_comments = marked_lines(text, b'!').next().is_some();
    let has_puzzle_marks = || count_outside_comments(text, |mark| b"-_Xx#".contains(&mark)) > 0;
    let is_board = has_size || (!has_comments && !outline.is_ragged && has_puzzle_marks());
    if !is_board {
        Canvas::foresee(text, of_its_rule, || count_outside_comments(text, is_live))?;
    }
    let style = Style::of(rows.clone())?;
    let step = match outline.first_gap {
        Some(gap) if outline.is_double_spaced => {
            let draws_a_dead_row =
                rows.clone().any(|row| !row.is_empty() && !row.bytes().any(is_live));
            match (is_board || draws_a_dead_row, has_a_comment_with_no_gap(text)) {
                (true, false) => 2,
                (false, true) => 1,
                _ => return Err(Cause::BlankLines.at(gap)),
            }
        }
        // A size line shows whether the gap is a row. Without one, it may divide two boards.
        Some(gap) if is_board && !has_size => return Err(Cause::EmptyRow.at(gap)),
        _ => 1,
    };

    let (width, height) = (outline.width.div_ceil(style.pitch), outline.height.div_ceil(step));
    let Rect { left, top, .. } = of_its_rule.unwrap_or_default();
    let drawn = Rect { left, top, width: width as i128, height: height as i128 };
    reading.drawn = Some(drawn);
    if is_board {
        reading.check_board(width, height).map_err(|limit| Cause::from(limit).at(text))?;
    }
    let board = of_its_rule.or(is_board.then_some(drawn));
    Canvas::collect(text, board, reading.room(), |canvas| {
        let mut rows = (top..).zip(rows.clone().step_by(step));
        rows.try_for_each(|(y, row)| draw_row(canvas, (left, y), row, style))
    })
}

fn is_comment(line: &str) -> bool {
    line.trim_ascii_start().starts_with('!')
}

/// Checks the `!` lines, keeps them, and returns the board of the last rule among them.
fn read_comments<'a>(text: &'a str, notes: &mut Keeper<'a>) -> Parsed<'a, Option<Rect>> {
    let mut rows = lines(text).filter(|line| !is_comment(line));
    let first_row = rows.next().unwrap_or(end(text));
    let (mut board, mut has_name) = (None, false);
    for line in marked_lines(text, b'!') {
        let comment = &line[1..];
        if after(comment.trim_start(), "Name:").is_some() {
            let has_rows_below = || lines(past(text, line)).any(|line| !is_comment(line));
            if first_row.as_ptr() < line.as_ptr() && (has_name || has_rows_below()) {
                return Err(Cause::SecondPattern.at(line));
            }
            has_name = true;
        }
        match rule::after_label(comment) {
            Some(rule) => board = rule::parse(rule)?,
            None => notes.keep_labeled(comment),
        }
    }
    Ok(board)
}

/// Whether no blank line follows some comment. Then the file as a whole is not double-spaced.
fn has_a_comment_with_no_gap(text: &str) -> bool {
    let next_line = |comment| past(text, comment).lines().nth(1).unwrap_or_default();
    marked_lines(text, b'!').any(|comment| !next_line(comment).trim_ascii().is_empty())
}

/// The shape of a picture's rows, in characters and lines.
struct Outline<'a> {
    width: usize,
    /// Up to the last row that is not blank.
    height: usize,
    /// Whether the rows that are not blank differ in length.
    is_ragged: bool,
    /// The first blank line between rows.
    first_gap: Option<&'a str>,
    /// Whether a blank line follows every row. After the third, the last one may be missing.
    is_double_spaced: bool,
}

impl<'a> Outline<'a> {
    fn of(rows: impl Iterator<Item = &'a str>) -> Self {
        let (mut width, mut height, mut filled, mut lines) = (0, 0, 0, 0);
        let (mut is_ragged, mut alternates, mut blank, mut first_gap) = (false, true, None, None);
        for row in rows {
            lines += 1;
            if row.is_empty() {
                blank = blank.or(Some(row));
                continue;
            }
            is_ragged |= filled > 0 && row.len() != width;
            alternates &= lines == 2 * filled + 1;
            (width, height, filled, first_gap) = (width.max(row.len()), lines, filled + 1, blank);
        }
        let is_double_spaced = alternates && (filled > 2 || lines > height);
        Self { width, height, is_ragged, first_gap, is_double_spaced }
    }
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
