//! A table of one or two rows, whose first column may only number them.
//!
//! pandas and R can write a name for each column but that one. In a longer table, the `2` of some
//! row shows what the column is. In a short one, the numbers look like cells.

use crate::text::around::line::Kind;
use crate::text::scan::error::{Parsed, unexpected};
use crate::text::scan::words::words;

/// The first rows of a table, so far as they could begin with their numbers.
#[derive(Clone, Copy)]
pub(super) struct ShortTable {
    /// The number that one more row would begin with. R counts from 1, so it has none.
    next_number: Option<&'static str>,
    fields: usize,
    /// `None` for spaces.
    separator: Option<char>,
    /// The characters of the first row.
    length: usize,
}

impl ShortTable {
    /// The table whose first `row` has this many `fields`.
    pub(super) fn of(row: &str, fields: usize, separator: Option<char>) -> Option<Self> {
        let next_number = match words(row).next()? {
            "0" => Some("1"),
            "1" => None,
            _ => return None,
        };
        Some(Self { next_number, fields, separator, length: row.trim_ascii_end().chars().count() })
    }

    /// The table with one more `row`.
    pub(super) fn with(self, row: &str) -> Option<Self> {
        (words(row).next()? == self.next_number?).then_some(Self { next_number: None, ..self })
    }

    /// Fails if `line`, which stands above the table, may name each of its columns but the first.
    pub(super) fn check(self, line: &str) -> Parsed<'_, ()> {
        let expected = "`#` before these names if every column holds cells; if the first one only \
                        numbers the rows, remove that column";
        let is_a_header = matches!(Kind::of(line), Kind::Title) && self.may_be_named_by(line);
        if is_a_header { Err(unexpected(line.trim_ascii(), expected)) } else { Ok(()) }
    }

    fn may_be_named_by(self, line: &str) -> bool {
        let bare = line.trim_ascii();
        let is_quoted = bare.starts_with('"') && bare.ends_with('"');
        let names: Vec<_> = match self.separator {
            Some(separator) => bare.split(separator).collect(),
            None if is_quoted => bare.split("\" \"").collect(),
            None => bare.split_ascii_whitespace().collect(),
        };
        if names.len() + 1 != self.fields || names.contains(&"") {
            return false;
        }
        // The words of a title can be as many, but they are not written in these ways.
        let has_the_separator = self.separator.is_some() && names.len() > 1 && !bare.contains(", ");
        let indent = line.len() - line.trim_start_matches(' ').len();
        let is_flush_right = indent > 0 && indent + bare.chars().count() == self.length;
        let has_an_empty_first_name = indent == 1 && self.separator.is_none();
        let is_no_word = |name: &&str| {
            let name = name.trim_ascii();
            !name.contains(' ')
                && (name.len() == 1 || name.ends_with(char::is_numeric) || name.contains('_'))
        };
        is_quoted
            || has_the_separator
            || is_flush_right
            || has_an_empty_first_name
            || names.iter().all(is_no_word)
    }
}
