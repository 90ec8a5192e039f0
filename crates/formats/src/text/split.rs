//! Splitting a text into its cells and the lines around them.
//!
//! First come the lines that are surely cells, which tell the format. That format may then claim
//! more: `#..` is a comment above an RLE, but a row above a picture.

use crate::ReadError;
use crate::text::around::line::{Kind, is_comment_or_fence, may_hold_cells, outside_blocks};
use crate::text::around::lost_row::Rows;
use crate::text::around::{check_count, line_ends};
use crate::text::detect::{Format, Sure, detect, no_format, starts_the_cells};
use crate::text::formats::digits::indent;
use crate::text::formats::{bracketed, picture, rle};
use crate::text::scan::error::{Fault, Parsed};
use crate::text::scan::lines::{before, from, lines, past, through};
use crate::text::scan::words::is_filler;

/// Three slices, which together are the whole text.
pub(crate) struct Parts<'a> {
    pub(crate) above: &'a str,
    pub(crate) cells: &'a str,
    pub(crate) below: &'a str,
    pub(crate) format: Format,
}

impl Parts<'_> {
    /// The number of the cells' first line, if that may have been meant as a title for the others.
    pub(crate) fn line_in_doubt(&self) -> Option<usize> {
        let mut lines = lines(self.cells);
        let first = lines.next()?;
        let may_be_a_title = match self.format {
            Format::Digits | Format::Picture | Format::Bracketed => true,
            Format::Rle => !rle::is_announced(first),
            Format::Object | Format::Life105 | Format::Life106 | Format::Macrocell => false,
        };
        let line_ends = [self.above, before(self.cells, first)].map(|it| it.matches('\n').count());
        (may_be_a_title && lines.next().is_some() && Kind::of(first).has_a_word())
            .then_some(1 + line_ends[0] + line_ends[1])
    }
}

pub(crate) fn split(text: &str) -> Result<Parts<'_>, ReadError> {
    let locate = |fault: Fault<'_>| fault.locate(text, 1);
    let (first, claimed_by) = match first_sure_line(text).map_err(locate)? {
        Some(first) => (first, None),
        None => first_claimed_line(text).map(|(first, format)| (first, Some(format)))?,
    };
    let sure = without_lines_below(from(text, first));
    let (above, below) = (before(text, sure), past(text, sure));
    let format = match claimed_by {
        Some(format) => format,
        // An RLE that is cut after the first letter of its header.
        None if sure.trim_ascii() == "x" && above.trim_ascii_start().starts_with('#') => {
            Format::Rle
        }
        None => detect(sure, [above, below]).map_err(locate)?,
    };

    let has_other_marks =
        format == Format::Picture && picture::has_other_marks(sure, [above, below]);
    let known = Sure { first_line: first.trim_ascii(), has_other_marks };
    let is_claimed = |line: &&str| format.claims(line, known);
    let start = outside_blocks(above).find(is_claimed).unwrap_or(first);
    let last = match format.has_tags() {
        true => lines(below).take_while(|line| line.starts_with('#')).last(),
        false => below.lines().rfind(is_claimed),
    };
    // Blank lines stay with the cells, since they show whether a picture is double-spaced.
    let below = past(text, last.unwrap_or(sure));
    let blank = before(below, below.trim_ascii_start());
    let below = &below[blank.rfind('\n').map_or(0, |line_end| line_end + 1)..];
    let mut cells = from(before(text, below), start);
    if format == Format::Bracketed {
        cells = bracketed::own_statement(cells);
    }
    Ok(Parts { above: before(text, cells), cells, below, format })
}

/// Fails if `text` has a line end of Unicode outside its comments. Its `parts` are known, if it has any.
pub(crate) fn check_line_ends(text: &str, parts: Option<&Parts<'_>>) -> Result<(), ReadError> {
    let checked = match parts {
        Some(Parts { format: Format::Rle, cells, .. }) => through(text, rle::without_tail(cells)),
        // Its strings may hold them, and its reader refuses them anywhere else.
        Some(Parts { format: Format::Object, above, .. }) => above,
        _ => text,
    };
    outside_blocks(checked).try_for_each(line_ends::check).map_err(|fault| fault.locate(text, 1))
}

fn first_sure_line(text: &str) -> Parsed<'_, Option<&str>> {
    let mut count = 0;
    for line in outside_blocks(text) {
        if starts_the_cells(indent::remove(line, past(text, line))) {
            return Ok(Some(line));
        }
        // All the rows of a picture may look like rulers.
        if Kind::of(line).is_text() && !picture::claims(line) {
            check_count(count, line)?;
            count += 1;
        }
    }
    Ok(None)
}

/// For a text in which no line is surely cells, such as `#..` or `NaN,1`.
fn first_claimed_line(text: &str) -> Result<(&str, Format), ReadError> {
    let claim = |format: Format| {
        Some((outside_blocks(text).find(|line| format.claims(line, Sure::default()))?, format))
    };
    let formats = [Format::Picture, Format::Bracketed, Format::Rle, Format::Digits];
    formats.into_iter().find_map(claim).ok_or_else(|| no_cells(text))
}

/// The error for a `text` that has no cells. They were likeliest meant to be on its last line of
/// text, since a title comes first, and only an RLE has words below it.
pub(crate) fn no_cells(text: &str) -> ReadError {
    if let Err(fault) = line_ends::check_comments_too(text) {
        return fault.locate(text, 1);
    }
    let lines = || outside_blocks(text).map(str::trim_ascii).filter(|it| may_hold_cells(it));
    let line = lines().find(|line| Rows::Runs.fit_in(line)).or_else(|| lines().last());
    line.map_or(ReadError::Empty, |line| no_format(line).locate(text, 1))
}

/// `text` without the comments and fences at its end. Its first line always stays.
fn without_lines_below(text: &str) -> &str {
    let (mut cells, mut rest) = (text, text);
    while let Some(line_end) = memchr::memrchr(b'\n', rest.as_bytes()) {
        let line = &rest[line_end + 1..];
        rest = &rest[..line_end];
        if is_comment_or_fence(line) {
            cells = rest;
        } else if !line.chars().all(is_filler) {
            break;
        }
    }
    cells
}
