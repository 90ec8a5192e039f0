//! The parts of a line that could be cells.

use crate::text::scan::lines::{after, before, past};
use crate::text::scan::words::{cells_in, words};

/// Characters in a row that could all be cells, with no space at either end.
#[derive(Clone, Copy)]
pub(super) struct Stretch<'a> {
    pub(super) text: &'a str,
    line: &'a str,
}

/// The longest parts of `line` in which each character `belongs`.
pub(super) fn stretches(
    line: &str,
    belongs: impl Fn(u8) -> bool,
) -> impl Iterator<Item = Stretch<'_>> {
    let parts = line.split(move |c: char| !(c.is_ascii() && belongs(c as u8)));
    parts.map(str::trim_ascii).filter(|text| !text.is_empty()).map(|text| Stretch { text, line })
}

impl<'a> Stretch<'a> {
    pub(super) fn is_at_an_end(self) -> bool {
        before(self.line, self.text).is_empty() || past(self.line, self.text).is_empty()
    }

    /// What is left of it without the marks that are joined to a word.
    pub(super) fn apart(self) -> &'a str {
        let mut text = self.text;
        if before(self.line, self.text).ends_with(char::is_alphabetic) {
            text = text.trim_start_matches(|c| c != ' ');
        }
        if past(self.line, self.text).starts_with(char::is_alphabetic) {
            text = text.trim_end_matches(|c| c != ' ');
        }
        text.trim_ascii()
    }

    /// Whether it is one letter of a word, as the `O` of `Oscillator` is, or a full stop.
    pub(super) fn is_spelling(self) -> bool {
        ["O", "o", "X", "x", "."].contains(&self.text) && self.apart().is_empty()
    }
}

/// How many cells of a digit row stand before the first other character of `line`, between any two
/// of those, and after the last. So `1 0 top 011` gives 2, some zeros, and 3.
pub(super) fn digit_stretches(line: &str) -> Vec<usize> {
    let (mut stretches, mut cells) = (Vec::new(), 0);
    for word in words(line).flat_map(|word| word.split('\'')) {
        if let Some(more) = cells_in(word) {
            cells += more;
            continue;
        }
        // Text may touch a cell, in any of its spellings.
        let spellings = ["true", "false", "0.", "1."];
        let starts_with_a_cell = spellings.iter().any(|it| after(word, it).is_some());
        let ends_with_a_cell = spellings.iter().any(|it| word.to_ascii_lowercase().ends_with(it));
        let mut digits = word.split(|c| c != '0' && c != '1').map(str::len);
        stretches.push(cells + digits.next().unwrap_or(0).max(starts_with_a_cell.into()));
        cells = digits.next_back().unwrap_or(0).max(ends_with_a_cell.into());
        stretches.extend(digits);
    }
    stretches.push(cells);
    stretches
}
