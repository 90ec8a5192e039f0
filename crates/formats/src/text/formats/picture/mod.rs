//! Pictures of `.` and `O`, as in `.cells` files.

mod outline;
mod style;

pub(super) use style::{Style, draw_row};

use crate::text::canvas::Canvas;
use crate::text::reading::Reading;
use crate::text::scan::error::Parsed;
use crate::text::scan::lines::{after, end, lines, marked_lines, past};
use crate::text::scan::marks::{self, is_dead, is_live, is_mark};
use crate::{Cause, Rect, World};
use outline::{Outline, check_has_no_ruler};

/// Whether every line but the comments is picture characters. Spaces pass here, so that the
/// reader gets to refuse them by their place.
pub(crate) fn is_whole(text: &str) -> bool {
    let belongs = |byte: u8| is_mark(byte) || byte.is_ascii_whitespace();
    lines(text).all(|line| is_comment(line) || line.bytes().all(belongs))
}

fn count_outside_comments(text: &str, counts: impl Fn(u8) -> bool) -> usize {
    let count = |text: &str| text.bytes().filter(|&byte| counts(byte)).count();
    count(text) - marked_lines(text, b'!').map(count).sum::<usize>()
}

/// Whether `line`, which could be a title, is mostly marks and has no word that stands apart.
pub(crate) fn claims(line: &str) -> bool {
    let is_a_word = |word: &str| {
        let letters = || word.chars().filter(|c| c.is_alphabetic());
        letters().count() > 1 && letters().any(|c| !"OoXx".contains(c))
    };
    marks::are_most_of(line) && !(line.contains(' ') && line.split(' ').any(is_a_word))
}

/// [`claims`], for a line that could be a comment. `#P` begins a block of Life 1.05, which would
/// lose its place.
pub(crate) fn claims_a_comment(line: &str, has_other_marks: bool) -> bool {
    line.starts_with("#P ") || (line.starts_with('#') && !has_other_marks && claims(line))
}

/// Whether the live cells of these `rows` are not `#`, and the lines `around` them have a comment.
/// Then every line that begins with `#` is a comment.
pub(crate) fn has_other_marks(rows: &str, around: [&str; 2]) -> bool {
    let has_one_hash = |line: &str| line.strip_prefix("# ").is_some_and(|it| !it.contains('#'));
    let is_surely_a_comment = |line| has_one_hash(line) || !claims(line);
    around.into_iter().flat_map(|text| marked_lines(text, b'#')).any(is_surely_a_comment)
        && count_outside_comments(rows, |mark| mark == b'#') == 0
        && count_outside_comments(rows, is_live) > 0
}

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'a>) -> Parsed<'a, World> {
    let has_size = reading.around.has_size;
    read_comments(text, reading)?;
    let of_its_rule = reading.around.rule.board;
    let rows = text.lines().map(str::trim_ascii_end).filter(|row| !is_comment(row));
    let indents = rows.clone().filter(|row| !row.is_empty());
    let indents = indents.map(|row| &row[..row.len() - row.trim_ascii_start().len()]);
    let indent = indents.min_by_key(|indent| indent.len()).unwrap_or_default();
    let all_lines = rows.map(|row| row.strip_prefix(indent).unwrap_or(row));
    let rows = all_lines.clone().skip_while(|row| row.is_empty());

    let outline = Outline::of(rows.clone());
    let has_comments = marked_lines(text, b'!').next().is_some();
    let has_puzzle_marks = || count_outside_comments(text, |mark| b"-_Xx#".contains(&mark)) > 0;
    let draws_edges = || text.bytes().any(is_dead) && !outline.is_ragged;
    let is_board = has_size || (!has_comments && draws_edges() && has_puzzle_marks());
    if !is_board {
        Canvas::foresee(text, of_its_rule, || count_outside_comments(text, is_live))?;
    }
    let style = Style::of(rows.clone())?;
    check_has_no_ruler(all_lines, &reading.around)?;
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

/// Takes the `!` lines, and fails if one of them starts another pattern.
fn read_comments<'a>(text: &'a str, reading: &mut Reading<'a>) -> Parsed<'a, ()> {
    let first_row = lines(text).find(|line| !is_comment(line)).unwrap_or(end(text));
    let mut has_name = false;
    reading.take_marked_lines(text, b'!', |reading, line| {
        if after(line[1..].trim_start(), "Name:").is_some() {
            let has_rows_below = || lines(past(text, line)).any(|line| !is_comment(line));
            if first_row.as_ptr() < line.as_ptr() && (has_name || has_rows_below()) {
                return Err(Cause::SecondPattern.at(line));
            }
            has_name = true;
        }
        reading.take_comment(line)
    })
}

/// Whether `text` has a row, and not only `!` comments.
pub(crate) fn has_rows(text: &str) -> bool {
    lines(text).any(|line| !is_comment(line))
}

/// Whether no blank line follows some comment. Then the file as a whole is not double-spaced.
fn has_a_comment_with_no_gap(text: &str) -> bool {
    let next_line = |comment| past(text, comment).lines().nth(1).unwrap_or_default();
    marked_lines(text, b'!').any(|comment| !next_line(comment).trim_ascii().is_empty())
}
