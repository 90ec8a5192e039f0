//! Finding a row of digits in a line that has other text too.

use crate::text::scan::lines::after;
use crate::text::scan::words::{cell, cells_in, is_word, words};

/// How a row of digits is written.
#[derive(Clone, Copy)]
pub(crate) struct DigitRow {
    /// Its cells.
    pub(crate) width: usize,
    /// Whether nothing stands between them, as in `010`.
    pub(crate) is_run_together: bool,
}

/// How a cell may be spelled, besides as one digit.
const SPELLINGS: [&str; 4] = ["true", "false", "0.", "1."];

impl DigitRow {
    /// Whether one more such row fits in `line`. Titles are full of digits, so in the middle of the
    /// line it has to be written as this one is, and a lone digit is none.
    pub(super) fn fits_in(self, line: &str) -> bool {
        let is_in_the_middle = || match self.is_run_together {
            true => line
                .split(|c| !is_word(c))
                .any(|it| it.len() == self.width && it.chars().all(is_digit)),
            false => has_separate_cells(line, self.width),
        };
        cells_at_the_start(line) >= self.width
            || cells_at_the_end(line) >= self.width
            || (self.width > 1 && is_in_the_middle())
    }
}

/// How many cells stand before the first other character of `line`, which may touch them. So
/// `1 0 11top` gives 4.
pub(super) fn cells_at_the_start(line: &str) -> usize {
    cells_up_to_text(fields(line), |word| {
        let is_spelled = SPELLINGS.iter().any(|it| after(word, it).is_some());
        (word.len() - word.trim_start_matches(is_digit).len()).max(is_spelled.into())
    })
}

fn cells_at_the_end(line: &str) -> usize {
    cells_up_to_text(fields(line).rev(), |word| {
        let end = |length| word.get(word.len().checked_sub(length)?..);
        let is_spelled = SPELLINGS
            .iter()
            .any(|it| end(it.len()).is_some_and(|end| end.eq_ignore_ascii_case(it)));
        (word.len() - word.trim_end_matches(is_digit).len()).max(is_spelled.into())
    })
}

/// The cells in these `fields`, up to the first that has text. `touching` gives the cells in that one.
fn cells_up_to_text<'a>(
    fields: impl Iterator<Item = &'a str>,
    touching: fn(&str) -> usize,
) -> usize {
    let mut cells = 0;
    for field in fields {
        let Some(more) = cells_in(field) else { return cells + touching(field) };
        cells += more;
    }
    cells
}

/// Whether `line` has this `count` of cells one after another, each in a field of its own. A mark that
/// is no part of a word may touch the first and the last, as in `(0, 1, 0)`.
fn has_separate_cells(line: &str, count: usize) -> bool {
    let mut cells = 0;
    for field in fields(line) {
        let pieces = field.trim_end_matches('.').split(|c| !is_word(c));
        let (first, last) = (pieces.clone().next(), pieces.clone().next_back());
        let is_a_cell = cell(field).is_ok();
        if cells + 1 >= count && (is_a_cell || first.is_some_and(|it| cell(it).is_ok())) {
            return true;
        }
        // The last piece of `(1.00` is its zeros.
        let ends_a_cell = |it: &str| cell(it).is_ok() || it.parse() == Ok(0_u8);
        cells = if is_a_cell { cells + 1 } else { last.is_some_and(ends_a_cell).into() };
    }
    false
}

fn fields(line: &str) -> impl DoubleEndedIterator<Item = &str> {
    words(line).flat_map(|word| word.split('\'')).filter(|field| !field.is_empty())
}

fn is_digit(c: char) -> bool {
    c == '0' || c == '1'
}
