//! Pictures of `.` and `O`, as in `.cells` files.

mod outline;
mod ruler;
mod style;

pub(super) use style::{Style, draw_row};

use crate::text::around::Surroundings;
use crate::text::around::line::without_decoration;
use crate::text::around::lost_row::Drawing;
use crate::text::canvas::Canvas;
use crate::text::reading::Reading;
use crate::text::scan::error::{Fault, Parsed, unexpected_char};
use crate::text::scan::lines::{after, before, end, from, lines, marked_lines, past};
use crate::text::scan::marks::{self, Marks, is_dead, is_live, is_mark};
use crate::{Cause, Rect, World};
use outline::Outline;

/// Whether every line but the comments is picture characters. Spaces pass here, so that the
/// reader gets to refuse them by their place.
pub(crate) fn is_whole(text: &str) -> bool {
    lines(text).all(|line| is_comment(line) || is_a_row(line))
}

/// Whether `line` is nothing but picture characters.
pub(crate) fn is_a_row(line: &str) -> bool {
    line.bytes().all(belongs)
}

fn belongs(byte: u8) -> bool {
    is_mark(byte) || byte.is_ascii_whitespace()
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
    marks::are_most_of(line)
        && marks::are_most_of(without_decoration(line))
        && !(line.contains(' ') && line.split(' ').any(is_a_word))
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

/// A picture whose rows have been measured, and not yet read.
pub(crate) struct Picture<'a> {
    text: &'a str,
    /// The text from the line of its first row.
    body: &'a str,
    /// What all rows begin with.
    indent: &'a str,
    outline: Outline<'a>,
    /// Whether it has a `!` comment. Then it is a `.cells` file, whose rows may be short.
    has_comments: bool,
    pub(crate) drawing: Drawing,
}

impl<'a> Picture<'a> {
    pub(crate) fn measure(text: &'a str, around: &Surroundings) -> Self {
        let first_row = all_lines(text).find(|row| !row.is_empty());
        let body = from(text, first_row.unwrap_or(end(text)));
        let indents = all_lines(body).filter(|row| !row.is_empty());
        let indents = indents.map(|row| before(row, row.trim_ascii_start()));
        let indent = indents.min_by_key(|indent| indent.len()).unwrap_or_default();
        let outline = Outline::of(rows(body, indent));

        let mut in_comments = [0; 256];
        for byte in marked_lines(body, b'!').flat_map(str::bytes) {
            in_comments[usize::from(byte)] += 1;
        }
        let marks = Marks::matching(|mark| {
            memchr::memchr_iter(mark, body.as_bytes()).nth(in_comments[usize::from(mark)]).is_some()
                && (mark != b' ' || rows(body, indent).any(|row| row.contains(' ')))
        });
        let has_comments = marked_lines(text, b'!').next().is_some();
        let draws_edges = marks.has_any(is_dead) && !outline.is_ragged;
        let has_puzzle_marks = marks.has_any(|mark| b"-_Xx#".contains(&mark));
        let is_board = around.has_size || (!has_comments && draws_edges && has_puzzle_marks);
        let drawing = Drawing { width: outline.width, is_board, marks };
        Self { text, body, indent, outline, has_comments, drawing }
    }

    pub(crate) fn read(&self, reading: &mut Reading<'a>) -> Parsed<'a, World> {
        read_comments(self.text, reading)?;
        // Text on one row spoils the spacing and the lengths, for which another row could be blamed.
        self.read_rows(reading).map_err(|fault| first_foreign_character(self.text).unwrap_or(fault))
    }

    fn read_rows(&self, reading: &mut Reading<'a>) -> Parsed<'a, World> {
        let &Self {
            text,
            body,
            indent,
            ref outline,
            has_comments,
            drawing: Drawing { is_board, .. },
        } = self;
        let (rows, of_its_rule) = (rows(body, indent), reading.around.rule.board);
        if !is_board {
            Canvas::foresee(text, of_its_rule, || count_outside_comments(text, is_live))?;
        }
        let filled_rows = rows.clone().filter(|row| !row.is_empty());
        // A ruler would spoil the style, for which a true row could be blamed.
        if !has_comments {
            ruler::check_length(filled_rows.clone())?;
        }
        let style = Style::of(rows.clone())?;
        ruler::check_marks(filled_rows, &reading.around)?;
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
            Some(gap) if is_board && !reading.around.has_size => {
                return Err(Cause::EmptyRow.at(gap));
            }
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
}

/// The lines of `text` that are no comments.
fn all_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.lines().map(str::trim_ascii_end).filter(|row| !is_comment(row))
}

/// Those lines without the `indent`.
fn rows<'a>(text: &'a str, indent: &'a str) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
    all_lines(text).map(move |row| row.strip_prefix(indent).unwrap_or(row))
}

fn first_foreign_character(text: &str) -> Option<Fault<'_>> {
    let mut rows = lines(text).filter(|line| !is_comment(line));
    let rest = rows.find_map(|row| Some(&row[row.bytes().position(|byte| !belongs(byte))?..]))?;
    Some(unexpected_char(rest, style::A_MARK))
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
