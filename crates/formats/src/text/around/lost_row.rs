//! No row is lost to the text on its line.
//!
//! A row with text before or after it looks like a title, a comment or a fence. Such a row always
//! lies next to the rows that were read, and those show what one more would look like. So the
//! nearest line above them and the nearest below are asked whether they begin or end with one.

use super::line::Kind;
use crate::Cause;
use crate::text::scan::error::{Parsed, quote, unexpected};
use crate::text::scan::lines::{after, before, past};
use crate::text::scan::marks::{Marks, is_dead, is_live};
use crate::text::scan::words::{cells_in, is_filler};

/// What ends a label or a tag, as in `Row 1: 010` and `<b>010</b>`.
const AFTER_A_LABEL: [char; 7] = [':', '=', '>', ']', '|', '`', '"'];

/// What the rows that were read look like.
#[derive(Clone, Copy)]
pub(crate) enum Rows {
    /// Each has this many cells.
    Digits(usize),
    /// The same, in lists that stand one to a line.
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
        (Kind::Title | Kind::Fence | Kind::MayBeRow, _) => rows.may_be_in(line),
        (Kind::Settings(settings), _) => {
            // The value of a size or a rule is checked as that, so `rows = 10` ends in no row.
            let is_checked = matches!(rows, Rows::Digits(_))
                && settings.last().is_some_and(|it| it.is_a_size_or_a_rule());
            rows.may_be_at(End::Start, line) || (!is_checked && rows.may_be_at(End::Finish, line))
        }
        _ => false,
    };
    match kind {
        _ if !is_a_row => Ok(()),
        Kind::Comment | Kind::Fence => {
            Err(unexpected(line, "only cells in a row, or `//` before a line that is no row"))
        }
        _ => Err(Cause::MayBeRow(quote(line)).at(line)),
    }
}

/// One of the two ends of a line.
#[derive(Clone, Copy, PartialEq)]
enum End {
    Start,
    Finish,
}

/// The characters at one end of a line that could be cells.
struct Run<'a> {
    text: &'a str,
    /// Whether a letter stands right beside it.
    is_in_a_word: bool,
}

impl End {
    fn run(self, line: &str, belongs: impl Fn(u8) -> bool) -> Run<'_> {
        let belongs = |c: char| c.is_ascii() && belongs(c as u8);
        let (text, neighbor) = match self {
            Self::Start => {
                let text = before(line, line.trim_start_matches(belongs)).trim_ascii_end();
                (text, past(line, text).chars().next())
            }
            Self::Finish => {
                let text = past(line, line.trim_end_matches(belongs)).trim_ascii_start();
                (text, before(line, text).chars().next_back())
            }
        };
        Run { text, is_in_a_word: neighbor.is_some_and(char::is_alphabetic) }
    }
}

impl Rows {
    /// Whether a `title` begins or ends with a row, or has a whole one after a label.
    pub(crate) fn may_be_in(self, title: &str) -> bool {
        let title = without_decoration(title);
        let begins_with_a_whole_row = |part: &str| match self {
            Self::Digits(width) => digits_at(End::Start, part) >= width.max(2),
            Self::Picture(drawing) => {
                drawing.marks_apart_at(End::Start, part.trim_ascii()).len() >= drawing.width.max(2)
            }
            Self::Lists(_) | Self::Runs => false,
        };
        self.may_be_at(End::Start, title)
            || self.may_be_at(End::Finish, title)
            || title.split(AFTER_A_LABEL).skip(1).any(begins_with_a_whole_row)
    }

    fn may_be_at(self, end: End, line: &str) -> bool {
        match self {
            Self::Digits(width) => digits_at(end, line) >= width,
            Self::Lists(width) => {
                line.split('[').skip(1).any(|list| digits_at(End::Start, list) >= width)
            }
            Self::Picture(drawing) => {
                let marks = drawing.marks_apart_at(end, line);
                drawing.has_its_own_marks_at(end, line)
                    || (marks.len() > 1 && marks.bytes().any(is_live))
            }
            Self::Runs => has_runs_at(end, line),
        }
    }
}

/// The same marks at both ends of `--- Title ---` or `**Title**` only decorate it.
fn without_decoration(title: &str) -> &str {
    let [start, finish] =
        [End::Start, End::Finish].map(|end| end.run(title, |byte| b"-_* ".contains(&byte)).text);
    let inside = title.strip_prefix(start).and_then(|rest| rest.strip_suffix(finish));
    // One dash is likelier a dead cell, and the end of an arrow.
    let is_decoration = start == finish && start != "-";
    let is_clear_of_cells = |inside: &&str| !inside.starts_with('.') && !inside.ends_with('.');
    inside.filter(|_| is_decoration).filter(is_clear_of_cells).map_or(title, str::trim_ascii)
}

/// The cells of a digit row at this `end` of `line`. The text may touch the innermost of them.
fn digits_at(end: End, line: &str) -> usize {
    let mut words = line.split(|c| is_filler(c) || c == '\'').filter(|word| !word.is_empty());
    let mut cells = 0;
    while let Some(word) = if end == End::Start { words.next() } else { words.next_back() } {
        let Some(more) = cells_in(word) else {
            let is_there = |value: &str| match end {
                End::Start => after(word, value).is_some(),
                End::Finish => word.to_ascii_lowercase().ends_with(value),
            };
            let digits = end.run(word, |byte| byte | 1 == b'1').text.len();
            let has_another_spelling = ["true", "false", "0.", "1."].into_iter().any(is_there);
            return cells + digits.max(has_another_spelling.into());
        };
        cells += more;
    }
    cells
}

/// Whether RLE's counts and tags stand at this `end` of `line`. Letters inside a word are none, and
/// neither is the `$` of a shell's prompt.
fn has_runs_at(end: End, line: &str) -> bool {
    let line = line.trim_end_matches('!');
    let belongs = |byte: u8| byte.is_ascii_digit() || b"boA.xyz$".contains(&byte);
    let has_nothing_else =
        !line.is_empty() && line.bytes().all(|byte| belongs(byte) || byte == b' ');
    let Run { text, .. } = end.run(line, belongs);
    let has_a_count = text.contains(|c: char| c.is_ascii_digit()) && text.contains(['b', 'o', 'A']);
    let tags = end.run(line, |byte| b"bo".contains(&byte));
    has_nothing_else
        || (text.contains('$') && text.len() > 1)
        || has_a_count
        || (!["", "b"].contains(&tags.text) && !tags.is_in_a_word)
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

    /// Rows may be short, so any run with a live mark counts. The `O` of `Oscillator` is no run,
    /// and neither is a full stop.
    fn has_its_own_marks_at(self, end: End, line: &str) -> bool {
        let Run { text, is_in_a_word } = end.run(line, |byte| self.allows(byte));
        let is_spelling = is_in_a_word && ["O", "o", "X", "x", "."].contains(&text);
        !is_spelling && (text.len() >= self.width || text.bytes().any(is_live))
    }

    /// The run at this `end` of `line`, unless it touches a word. A picture may mix its live marks,
    /// so the run may have any of them.
    fn marks_apart_at(self, end: End, line: &str) -> &str {
        let Run { text, is_in_a_word } = end.run(line, |byte| is_live(byte) || self.allows(byte));
        if is_in_a_word { "" } else { text }
    }

    /// Whether `comment` begins with a row. A lone `#` is none. Nor is the `##` of a heading in
    /// Markdown, beside a board whose rows are longer.
    fn begins_a_comment(self, comment: &str) -> bool {
        let Run { text, .. } = End::Start.run(comment, |byte| self.allows(byte));
        let has_whole_rows = self.is_board && self.marks.has_any(is_dead);
        let is_a_heading =
            has_whole_rows && text.len() < self.width && text.bytes().all(|byte| byte == b'#');
        let is_damaged = self.allows(b'#') && comment.len() == self.width && !comment.contains(' ');
        (text.len() > 1 && !is_a_heading) || is_damaged
    }
}
