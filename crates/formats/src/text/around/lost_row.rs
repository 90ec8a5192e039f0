//! No row is lost to the text on its line.
//!
//! A row with text before or after it looks like a title, a comment or a fence. Such a row always
//! lies next to the rows that were read, and those show what one more would look like. So the
//! nearest line above them and the nearest below get one question: does a row fit anywhere in it?

use super::assignments;
use super::digit_row::{DigitRow, cells_at_the_start};
use super::line::{Kind, without_decoration};
use super::stretches::{Stretch, stretches};
use crate::Cause;
use crate::text::scan::error::{Parsed, quote, unexpected};
use crate::text::scan::lines::before;
use crate::text::scan::marks::{Marks, is_dead, is_live};

/// What the rows that were read look like.
#[derive(Clone, Copy)]
pub(crate) enum Rows {
    Digits(DigitRow),
    /// Lists of this many cells, which stand one to a line.
    Lists(usize),
    Picture(Drawing),
    /// The lines of an RLE that has no header.
    Runs,
}

/// How the rows of a picture are drawn.
#[derive(Clone, Copy)]
pub(crate) struct Drawing {
    /// The characters of the longest row.
    pub(crate) width: usize,
    pub(crate) is_board: bool,
    /// The marks that they have, and the space if one stands inside some row.
    pub(crate) marks: Marks,
}

/// Fails if `line`, which stands next to these `rows`, may be one of them with text beside it.
pub(crate) fn check<'a>(line: &'a str, rows: Rows) -> Parsed<'a, ()> {
    let line = line.trim_ascii();
    let kind = Kind::of(line);
    let is_a_row = match (&kind, rows) {
        (Kind::Comment, Rows::Picture(drawing)) => drawing.begins_a_comment(line),
        (Kind::Title | Kind::Fence | Kind::MayBeRow, _) => rows.fit_in(without_decoration(line)),
        // The value of a size or a rule is checked as that, so `rows = 10` holds no row.
        (Kind::Settings(settings), Rows::Digits(_)) => {
            assignments::around_sizes_and_rules(line, settings).iter().any(|part| rows.fit_in(part))
        }
        (Kind::Settings(_), _) => rows.fit_in(line),
        _ => false,
    };
    match kind {
        _ if !is_a_row => Ok(()),
        Kind::Comment | Kind::Fence => {
            Err(unexpected(line, "only cells in a row, or `//` before a line that is a comment"))
        }
        _ => Err(Cause::MayBeRow(quote(line)).at(line)),
    }
}

impl Rows {
    /// Whether one more row fits anywhere in `line`. Titles are full of lone marks and digits, so one
    /// of those counts only at an end of the line.
    pub(crate) fn fit_in(self, line: &str) -> bool {
        match self {
            Self::Digits(row) => row.fits_in(line),
            Self::Lists(width) => {
                line.split('[').skip(1).any(|list| cells_at_the_start(list) >= width)
            }
            Self::Picture(drawing) => drawing.fits_in(line),
            Self::Runs => runs_fit_in(line),
        }
    }
}

/// Whether `line` has RLE's counts and tags. The `$` of a shell's prompt is none.
fn runs_fit_in(line: &str) -> bool {
    let line = line.trim_end_matches('!');
    let belongs = |byte: u8| byte.is_ascii_digit() || b"boA.xyz$".contains(&byte);
    let has_nothing_else =
        !line.is_empty() && line.bytes().all(|byte| belongs(byte) || byte == b' ');
    let is_runs = |stretch: Stretch<'_>| {
        let runs = if stretch.is_at_an_end() { stretch.text } else { stretch.apart() };
        let has_a_count =
            runs.contains(|c: char| c.is_ascii_digit()) && runs.contains(['b', 'o', 'A']);
        has_a_count || (stretch.text.contains('$') && stretch.text.len() > 1)
    };
    let is_tags =
        |it: Stretch<'_>| it.apart().len() > 1 || (it.apart() == "o" && it.is_at_an_end());
    has_nothing_else
        || stretches(line, belongs).any(is_runs)
        || stretches(line, |byte| b"bo".contains(&byte)).any(is_tags)
}

impl Drawing {
    /// The cells in the longest row, which are fewer than its characters if spaces divide them.
    pub(super) fn cells(self) -> usize {
        let is_spaced = self.marks.has(b' ') && self.marks.has_any(is_dead);
        if is_spaced { self.width.div_ceil(2) } else { self.width }
    }

    /// Whether `byte` could be in one more row. Rows with no live mark allow any, and rows with no
    /// dead mark allow any of those, and the space.
    fn allows(self, byte: u8) -> bool {
        self.marks.has(byte)
            || (is_live(byte) && !self.marks.has_any(is_live))
            || ((is_dead(byte) || byte == b' ') && !self.marks.has_any(is_dead))
    }

    /// Rows may be short, so a live mark is enough for one.
    fn fits_in(self, line: &str) -> bool {
        let is_a_row = |marks: &str| marks.len() >= self.width || marks.bytes().any(is_live);
        // A picture may mix its live marks. But the stars of `**Name:** Glider` are no row of `O`.
        let stands_apart = |stretch: Stretch<'_>| {
            let marks = stretch.apart();
            let is_foreign = marks.len() < self.width && !marks.bytes().any(|it| self.allows(it));
            marks.len() > 1 && is_a_row(marks) && (stretch.is_at_an_end() || !is_foreign)
        };
        // At an end, the picture's own marks may also be lone, or touch a word, as in `OOOglider`.
        let is_at_an_end = |stretch: Stretch<'_>| {
            stretch.is_at_an_end() && !stretch.is_spelling() && is_a_row(stretch.text)
        };
        stretches(line, |byte| self.allows(byte) || is_live(byte)).any(stands_apart)
            || stretches(line, |byte| self.allows(byte)).any(is_at_an_end)
    }

    /// Whether `comment` begins with a row. A lone `#` is none. Nor is the `##` of a heading in
    /// Markdown, beside a board whose rows are longer.
    fn begins_a_comment(self, comment: &str) -> bool {
        let words = comment.trim_start_matches(|c: char| c.is_ascii() && self.allows(c as u8));
        let marks = before(comment, words).trim_ascii_end();
        let has_whole_rows = self.is_board && self.marks.has_any(is_dead);
        let is_a_heading =
            has_whole_rows && marks.len() < self.width && marks.bytes().all(|byte| byte == b'#');
        let is_damaged = self.allows(b'#') && comment.len() == self.width && !comment.contains(' ');
        (marks.len() > 1 && !is_a_heading) || is_damaged
    }
}
