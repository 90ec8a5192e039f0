//! A table of one or two rows, whose first column may only number them.
//!
//! pandas and R can write a name for each column but that one. In a longer table, the `2` of some
//! row shows what the column is. In a short one, the numbers look like cells.

use crate::text::around::line::{Kind, without_decoration};
use crate::text::scan::error::{Parsed, unexpected};
use crate::text::scan::words::words;

/// The first rows of a table, so far as they could begin with their numbers.
#[derive(Clone, Copy)]
pub(super) struct ShortTable {
    /// The number that one more row would begin with. R counts from 1, so it has none.
    next_number: Option<&'static str>,
    fields: usize,
    /// The bytes of the first row, without its indent.
    length: usize,
    /// `None` for spaces.
    separator: Option<char>,
}

impl ShortTable {
    /// The table whose first `row` has this many `fields`.
    pub(super) fn of(row: &str, fields: usize, separator: Option<char>) -> Option<Self> {
        let next_number = match words(row).next()? {
            "0" => Some("1"),
            "1" => None,
            _ => return None,
        };
        Some(Self { next_number, fields, length: row.trim_ascii_end().len(), separator })
    }

    /// The table with one more `row`.
    pub(super) fn with(self, row: &str) -> Option<Self> {
        (words(row).next()? == self.next_number?).then_some(Self { next_number: None, ..self })
    }

    /// Fails if `line`, which stands above the table, has a name for each column but the first.
    pub(super) fn check(self, line: &str) -> Parsed<'_, ()> {
        let is_over_the_second_column = self.is_over_the_second_column(line);
        let line = line.trim_ascii();
        let expected = "`# ` before this line, to make it a comment, if every column holds cells; if \
                        the first one only numbers the rows, remove that column";
        let is_a_header = matches!(Kind::of(line), Kind::Title)
            && (is_over_the_second_column || self.is_named_by(without_decoration(line)));
        if is_a_header { Err(unexpected(line, expected)) } else { Ok(()) }
    }

    /// pandas prints the name of a single column flush right, however many words that name has.
    fn is_over_the_second_column(self, line: &str) -> bool {
        const GAP: &str = "  ";
        (self.fields, self.separator) == (2, None)
            && line.starts_with(GAP)
            && GAP.len() + line.trim_ascii().chars().count() < self.length
    }

    fn is_named_by(self, line: &str) -> bool {
        let fits = |between: &str| {
            let names = line.split(between).filter(|name| words(name).next().is_some());
            line.contains(between) && names.count() + 1 == self.fields
        };
        match self.separator {
            Some(separator) if line.contains(separator) => fits(&separator.to_string()),
            // The header of several columns would have their separator.
            Some(_) if self.fields > 2 => false,
            _ if line.starts_with('"') && line.ends_with('"') => fits("\""),
            // pandas leaves wide gaps between all names, but R only before the short ones.
            _ => fits("  ") || line.split_ascii_whitespace().count() + 1 == self.fields,
        }
    }
}
