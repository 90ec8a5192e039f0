//! One line of separated cells, as a program prints it or a spreadsheet saves it.

use crate::Cause;
use crate::text::scan::error::Parsed;
use crate::text::scan::words::{cell, cells_in, unquote, words};

/// A line has one separator. So `1,0;0,0` is two cells with decimal commas, and never four.
pub(super) struct Fields<'a> {
    /// Without the `trailer`.
    pub(super) line: &'a str,
    /// `None` for spaces.
    pub(super) separator: Option<char>,
    /// The separators at the line's end.
    pub(super) trailer: Option<&'a str>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(padded: &'a str) -> Self {
        let line = padded.trim_ascii();
        let (line, trailer) = match line.chars().next_back() {
            Some(mark @ (',' | ';')) => split_trailer(line, mark),
            _ => (line, None),
        };
        // A tab only pads if it is beside a comma, or if the commas cannot be decimal ones.
        // Beside a lone cell, it stands for a blank one.
        let is_lone = || cell(unquote(line)).is_ok() && !line.contains(',');
        let has_bare_tab = padded.contains('\t')
            && (line.contains('\t') || is_lone())
            && (!line.contains(',') || may_be_decimal(line))
            && line
                .split('\t')
                .map(str::trim_ascii)
                .all(|part| !part.starts_with(',') && !part.ends_with(','));
        let separators =
            [(';', line.contains(';')), ('\t', has_bare_tab), (',', line.contains(','))];
        let separator =
            separators.into_iter().find(|&(_, is_there)| is_there).map(|(mark, _)| mark);
        if separator != Some('\t') || trailer.is_some() {
            return Self { line, separator, trailer };
        }
        // Where tabs separate, one at either end is not padding.
        let (line, trailer) = split_trailer(padded.trim_matches(' '), '\t');
        Self { line, separator, trailer }
    }

    /// The first word that is no cells, if the line begins with cells that are run together.
    pub(super) fn text_after_a_row(&self) -> Option<&'a str> {
        let begins_with_a_row = words(self.line).next().and_then(cells_in) > Some(1);
        words(self.line).find(|word| cells_in(word).is_none()).filter(|_| begins_with_a_row)
    }

    /// Visits each field, without its quotes and padding.
    pub(super) fn try_for_each(
        &self,
        mut visit: impl FnMut(&'a str) -> Parsed<'a, ()>,
    ) -> Parsed<'a, ()> {
        let Some(separator) = self.separator else {
            return self.line.split_ascii_whitespace().map(unquote).try_for_each(visit);
        };
        let has_loose_commas = separator == ',' && !may_be_decimal(self.line);
        self.line.split(separator).try_for_each(|field| {
            match unquote(field.trim_ascii()).trim_ascii() {
                "" => Err(Cause::EmptyCell.at(field)),
                // Spaces separate too, unless they might be the only separator, or MATLAB's.
                cells if separator == '\t' || has_loose_commas => {
                    cells.split_ascii_whitespace().map(unquote).try_for_each(&mut visit)
                }
                token => visit(token),
            }
        })
    }
}

/// Splits the empty fields off the end of `line`, which has this `separator`.
fn split_trailer(line: &str, separator: char) -> (&str, Option<&str>) {
    let filled = line.trim_end_matches([separator, ' ']).len();
    match line[filled..].find(separator) {
        Some(padding) => (&line[..filled], Some(&line[filled + padding..])),
        None => (line, None),
    }
}

/// Whether a comma stands between two digits.
fn may_be_decimal(line: &str) -> bool {
    line.as_bytes()
        .windows(3)
        .any(|three| three[1] == b',' && three[0].is_ascii_digit() && three[2].is_ascii_digit())
}
