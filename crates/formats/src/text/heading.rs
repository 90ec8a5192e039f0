//! The lines above a board's rows: a fence, a title, a size, a table's header.

use crate::text::error::{quote, unexpected};
use crate::text::syntax::cell;
use crate::text::syntax::fields::{SEPARATORS, is_filler, unquote, words};
use crate::{Cause, ReadError};

/// Takes a text line by line, for as long as those lines are not its cells.
#[derive(Clone, Default)]
pub(crate) struct Heading {
    pub(crate) warnings: Vec<String>,
    /// The first line that it took, other than a fence, and that line's number.
    first: Option<(String, usize)>,
    /// The two numbers of a size line, and its line.
    size: Option<([usize; 2], usize)>,
    /// The columns that a header names, and its line.
    header: Option<(usize, usize)>,
    /// The separator and the columns of a header of names that starts with an empty field.
    names: Option<(char, usize)>,
    /// For each of the [`SEPARATORS`], a line that has it and no cells.
    empty_rows: [Option<usize>; 3],
}

impl Heading {
    /// Whether `line`, which has this `number`, belongs to the heading.
    pub(crate) fn takes(&mut self, line: &str, number: usize) -> bool {
        if is_fence(line) || line.chars().all(is_filler) {
            self.note_empty_row(line, number);
            return true;
        }
        let skipped = |what| format!("line {number}: skipped the {what} {}", quote(line.trim()));
        if self.header.is_some() || self.has_names() {
            return false;
        } else if let Some(columns) = header(line) {
            self.warnings.push(skipped("header"));
            self.header = Some((columns, number));
        } else if let Some(names) = names(line) {
            self.warnings.push(skipped("header"));
            self.names = Some(names);
        } else if let Some(sides) = size(line).filter(|_| self.size.is_none()) {
            self.size = Some((sides, number));
        } else if self.first.is_none() && is_title(line) {
            self.warnings.push(skipped("title"));
        } else {
            return false;
        }
        self.first.get_or_insert_with(|| (line.trim().chars().take(99).collect(), number));
        true
    }

    pub(crate) fn has_size(&self) -> bool {
        self.size.is_some()
    }

    pub(crate) fn has_names(&self) -> bool {
        self.names.is_some()
    }

    /// Whether a row of this many fields starts with its own number or label.
    pub(crate) fn means_an_index(&self, fields: usize, separator: Option<char>) -> bool {
        self.header.is_some_and(|(columns, _)| fields == columns + 1)
            || self.names.is_some_and(|names| Some(names) == separator.zip(fields.checked_sub(1)))
    }

    pub(crate) fn note_empty_row(&mut self, line: &str, number: usize) {
        for (row, separator) in self.empty_rows.iter_mut().zip(SEPARATORS) {
            *row = row.or(line.contains(separator).then_some(number));
        }
    }

    /// A row of the board's own `separator` alone may be a dead row that was left blank.
    pub(crate) fn warn_of_empty_rows(&mut self, separator: char) {
        let row = self.empty_rows.into_iter().zip(SEPARATORS).find(|row| row.1 == separator);
        self.warnings.extend(row.and_then(|row| row.0).map(|line| {
            format!("line {line}: skipped an empty row; if it is part of the board, fill it with 0")
        }));
    }

    /// Fails unless it describes the board that followed it.
    pub(crate) fn check(&self, rows: usize, columns: usize) -> Result<(), ReadError> {
        let size =
            self.size.filter(|(sides, _)| ![[rows, columns], [columns, rows]].contains(sides));
        let header = self.header.filter(|&(named, _)| named != columns);
        match (size.map(|(_, line)| line).or(header.map(|(_, line)| line)), &self.first) {
            (_, None) if rows == 0 => Err(ReadError::Empty),
            (_, Some((first, line))) if rows == 0 => {
                Err(unexpected(first, "rows of 0 and 1").locate(first, *line))
            }
            (Some(line), _) => {
                Err(ReadError::Invalid { line, column: 1, cause: Cause::Size { rows, columns } })
            }
            (None, _) => Ok(()),
        }
    }
}

/// Whether `line` opens or closes a block of code in Markdown, and holds nothing but a language.
pub(crate) fn is_fence(line: &str) -> bool {
    let line = line.trim_ascii();
    let language = line.trim_start_matches(['`', '~']).trim_ascii_start();
    (line.starts_with("```") || line.starts_with("~~~"))
        && !language.starts_with(|c: char| c.is_ascii_digit())
        && language.chars().all(|c| c.is_alphanumeric() || "+#-_".contains(c))
}

/// Two numbers, maybe with a times sign between them, unless they are a row of 0 and 1.
fn size(line: &str) -> Option<[usize; 2]> {
    let (first, second) = line.split_once(['x', 'X', '×']).unwrap_or((line, ""));
    let side = |word: &str| word.parse().ok().filter(|_| !word.starts_with('0'));
    let mut sides = words(first).chain(words(second)).map(side);
    let size = [sides.next()??, sides.next()??];
    (sides.next().is_none() && (size != [1, 1] || !second.is_empty())).then_some(size)
}

/// The columns in `0,1,2,…`, as pandas writes it. An index's column comes first, with a name or none.
fn header(line: &str) -> Option<usize> {
    let is_name = |word: &&str| word.starts_with(char::is_alphabetic) && cell(word).is_err();
    let mut labels = words(line).peekable();
    labels.next_if(is_name);
    let columns =
        labels.try_fold(0, |next: usize, label| (label == next.to_string()).then_some(next + 1))?;
    // `0,1` is a row.
    let has_no_first_cell = SEPARATORS.into_iter().any(|separator| {
        line.trim_start_matches('"').starts_with(separator)
            && line.matches(separator).count() >= columns
    });
    (columns > 2 || (columns > 0 && has_no_first_cell)).then_some(columns)
}

/// The separator and the columns in `,a,b`, as pandas writes it, or in R's `"","V1"` or `"","1","2"`.
fn names(line: &str) -> Option<(char, usize)> {
    let separator = SEPARATORS.into_iter().find(|&separator| line.contains(separator))?;
    let mut fields = line.split(separator).map(|field| unquote(field.trim_ascii()));
    fields.next().filter(|first| first.is_empty())?;
    let are_numbers = (1..).zip(fields.clone()).all(|(number, name)| name.parse() == Ok(number));
    let is_name = |name: &str| name.contains(char::is_alphabetic) && cell(name).is_err();
    let columns = fields.clone().count();
    (fields.all(is_name) || (are_numbers && columns > 1)).then_some((separator, columns))
}

/// A title holds a word. `O10`, `lO1` and `NaN,1,0` are damaged rows, which must not be skipped.
fn is_title(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '"', '\'']);
    // In `V1,V2`, every field starts with a letter, so its digits are no cells.
    let has_only_names =
        words(line).count() > 1 && words(line).all(|word| word.starts_with(char::is_alphabetic));
    let may_have_cells = line.contains(['0', '1']) && !has_only_names;
    let is_word = |letters: &str| {
        let is_long = letters.chars().count() > 1 || !may_have_cells;
        is_long && letters.contains(|c| !"OolI".contains(c))
    };
    // `Example 1` is still a title.
    let (separators, fewest) =
        if line.contains(SEPARATORS) { (&SEPARATORS[..], 1) } else { (&[' '][..], 2) };
    let others = || line.trim_ascii_end().split(separators).skip(1);
    let is_cell = |field: &str| cell(unquote(field.trim_ascii())).is_ok();
    let filled = || others().filter(|field| !field.is_empty());
    let is_row = filled().count() >= fewest && filled().all(is_cell);
    !line.starts_with(|c: char| c.is_ascii_digit())
        && !words(line).all(is_cell)
        && !is_row
        && line.split(|c: char| !c.is_alphabetic()).any(is_word)
}
