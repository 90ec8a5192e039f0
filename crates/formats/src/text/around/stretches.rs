//! The parts of a line that could be marks of a picture, or tags of an RLE.

use crate::text::scan::lines::{before, past};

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
