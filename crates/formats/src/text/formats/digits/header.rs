//! A table's own lines above its rows: the header, Excel's `sep=;`, and empty rows.

use crate::text::around::Surroundings;
use crate::text::around::line::Kind;
use crate::text::scan::error::{Parsed, quote};
use crate::text::scan::lines::{after, before};
use crate::text::scan::words::{SEPARATORS, are_names, cell, is_filler, unquote, words};
use crate::{Cause, ReadError};

/// What those lines say about the rows.
#[derive(Default)]
pub(crate) struct Header {
    /// The columns that a header of numbers names, and its line.
    numbers: Option<(usize, usize)>,
    /// The separator and the columns of a header of names whose first field is for the rows' labels.
    names: Option<(char, usize)>,
    /// Where the words of the line above the rows end, if two spaces come before each, as pandas has
    /// them. A title's words have one between them.
    word_ends: Vec<usize>,
    /// The separator of Excel's `sep=;`, and its line.
    separator: Option<(char, usize)>,
    /// For each of the [`SEPARATORS`], a line next to the rows that has it and no cells.
    empty_rows: [Option<usize>; 3],
}

/// Whether `line` is a header, and no row.
pub(crate) fn is_one(line: &str) -> bool {
    numbers(line).is_some() || names(line).is_some()
}

impl Header {
    /// Whether `line`, which is above the rows and has this `number`, is one of the table's own.
    pub(crate) fn takes<'a>(
        &mut self,
        line: &'a str,
        number: usize,
        around: &mut Surroundings,
    ) -> Parsed<'a, bool> {
        match Kind::of(line) {
            Kind::Blank => {
                self.note_empty_row(line, number);
                return Ok(false);
            }
            Kind::Comment | Kind::Fence => return Ok(false),
            // Only rows follow a header.
            _ if self.numbers.is_some() || self.has_names() => {
                return Err(Cause::MayBeRow(quote(line.trim_ascii())).at(line));
            }
            _ => {
                self.empty_rows = Default::default();
                let has_wide_gaps = words(line).all(|word| before(line, word).ends_with("  "));
                self.word_ends = word_ends(line).take_while(|_| has_wide_gaps).collect();
                if let Some(separator) = declared_separator(line) {
                    self.separator = Some((separator, number));
                } else if let Some(columns) = numbers(line) {
                    self.numbers = Some((columns, number));
                } else {
                    self.names = names(line);
                    // If the rows have no labels, these are no names.
                    around.note_nearest(line, number);
                    return Ok(self.has_names());
                }
            }
        }
        Ok(true)
    }

    pub(super) fn has_names(&self) -> bool {
        self.names.is_some()
    }

    /// Whether a `row` of this many `fields` starts with its own number or label.
    pub(super) fn means_an_index(&self, row: &str, fields: usize, separator: Option<char>) -> bool {
        // pandas prints each name flush right over its column, and nothing over the index.
        let is_printed_by_pandas = fields > 1
            && separator.is_none()
            && word_ends(row).skip(1).eq(self.word_ends.iter().copied());
        is_printed_by_pandas
            || self.numbers.is_some_and(|(columns, _)| fields == columns + 1)
            || self.names.is_some_and(|names| Some(names) == separator.zip(fields.checked_sub(1)))
    }

    pub(super) fn note_empty_row(&mut self, line: &str, number: usize) {
        for (row, separator) in self.empty_rows.iter_mut().zip(SEPARATORS) {
            *row = row.or(line.contains(separator).then_some(number));
        }
    }

    /// The line of a row that has this `separator` and no cells.
    pub(super) fn empty_row(&self, separator: char) -> Option<usize> {
        self.empty_rows.into_iter().zip(SEPARATORS).find(|row| row.1 == separator)?.0
    }

    /// Fails unless the separator that the rows have `used` is the one that was declared.
    pub(super) fn check_separator(&self, used: Option<char>) -> Result<(), ReadError> {
        match (self.separator, used) {
            (Some((declared, line)), Some(used)) if declared != used => {
                let (expected, found) = ("the separator of the rows", quote(&declared.to_string()));
                let cause = Cause::Unexpected { expected, found };
                Err(ReadError::Invalid { line, column: "sep=".len() + 1, cause })
            }
            _ => Ok(()),
        }
    }

    /// Fails unless a header of numbers names the columns that followed it.
    pub(crate) fn check_columns(&self, rows: usize, columns: usize) -> Result<(), ReadError> {
        self.numbers.filter(|&(named, _)| named != columns).map_or(Ok(()), |(_, line)| {
            Err(ReadError::Invalid { line, column: 1, cause: Cause::Size { rows, columns } })
        })
    }
}

/// The column of the last character of each word.
fn word_ends(line: &str) -> impl Iterator<Item = usize> {
    let with_the_next = line.chars().zip(line.chars().skip(1).chain([' ']));
    let ends = with_the_next.enumerate().filter(|&(_, (this, next))| this != ' ' && next == ' ');
    ends.map(|(column, _)| column)
}

/// The separator in `sep=;`.
fn declared_separator(line: &str) -> Option<char> {
    let mut rest = after(unquote(line.trim_matches(' ')), "sep=")?.chars();
    rest.next().filter(|_| rest.all(is_filler))
}

/// The columns in `0,1,2,…`, as pandas writes it. An index's column comes first, with a name or none.
fn numbers(line: &str) -> Option<usize> {
    let is_name = |word: &&str| word.starts_with(char::is_alphabetic) && cell(word).is_err();
    let mut labels = words(line).peekable();
    let has_a_name = labels.next_if(is_name).is_some();
    let columns =
        labels.try_fold(0, |next: usize, label| (label == next.to_string()).then_some(next + 1))?;
    // `0,1` is a row.
    let has_no_first_cell = SEPARATORS.into_iter().any(|separator| {
        line.trim_start_matches('"').starts_with(separator)
            && line.matches(separator).count() >= columns
    });
    (columns > 2 || (columns > 0 && has_no_first_cell && !has_a_name)).then_some(columns)
}

/// The separator and the columns in `,a,b`, as pandas writes it, in `id,a,b`, or in R's `"","V1"`
/// or `"","1","2"`.
fn names(line: &str) -> Option<(char, usize)> {
    let separator = SEPARATORS.into_iter().find(|&separator| line.contains(separator))?;
    let mut fields = line.split(separator).map(|field| unquote(field.trim_ascii()));
    fields
        .next()
        .filter(|first| ["", "id", "index"].iter().any(|it| first.eq_ignore_ascii_case(it)))?;
    let are_numbers = (1..).zip(fields.clone()).all(|(number, name)| name.parse() == Ok(number));
    let is_name = |name: &str| name.contains(char::is_alphabetic) && cell(name).is_err();
    let columns = fields.clone().count();
    let are_named = fields.clone().all(is_name) && are_names(fields);
    (are_named || (are_numbers && columns > 1)).then_some((separator, columns))
}
