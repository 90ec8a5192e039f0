//! The lines above a board's rows: a fence, comments, a title, a size, a table's header.

use crate::text::error::{Parsed, quote, unexpected};
use crate::text::lines::{after, lines};
use crate::text::notes::{Keeper, Note};
use crate::text::rule;
use crate::text::syntax::fields::{SEPARATORS, is_filler, unquote, words};
use crate::text::syntax::{cell, picture};
use crate::text::title::{self, Rows};
use crate::{Cause, ReadError};

/// A title, a second line of it, and a header of names.
const MOST_TITLES: usize = 3;

/// Takes a text line by line, for as long as those lines are not its cells.
#[derive(Default)]
pub(crate) struct Heading {
    rows: Rows,
    /// The lines of words that it took, each with its number.
    titles: Vec<(String, usize)>,
    /// The first line that it took, other than a fence or a comment, and that line's number.
    first: Option<(String, usize)>,
    /// The two numbers of a size line, and its line.
    size: Option<([usize; 2], usize)>,
    /// The columns that a header names, and its line.
    header: Option<(usize, usize)>,
    /// The separator and the columns of a header of names whose first field is for the rows' labels.
    names: Option<(char, usize)>,
    /// The separator of Excel's `sep=;`, and its line.
    separator: Option<(char, usize)>,
    /// For each of the [`SEPARATORS`], a line next to the rows that has it and no cells.
    empty_rows: [Option<usize>; 3],
    has_comments: bool,
    /// What is wrong with a line that it took. That counts only if rows follow.
    fault: Option<ReadError>,
}

impl Heading {
    pub(crate) fn above(rows: Rows) -> Self {
        Self { rows, ..Self::default() }
    }

    /// Whether `line`, which has this `number`, belongs to the heading.
    pub(crate) fn takes(&mut self, line: &str, number: usize) -> bool {
        if is_fence(line) || line.chars().all(is_filler) {
            self.note_empty_row(line, number);
            return true;
        }
        let bare = line.trim_ascii();
        if self.is_comment(bare) {
            self.has_comments = true;
            let in_a_tag = rule::in_comment(bare).filter(|rule| rule::is_spelled(rule));
            let rule = in_a_tag.or_else(|| rule::after_label(&bare[1..]));
            self.note_fault(rule.map_or(Ok(()), title::check_rule), line, number);
            return true;
        }
        if self.has_comments && bare.bytes().all(|byte| byte == b'#') {
            self.note_fault(Err(Cause::MayBeRow(quote(bare)).at(bare)), line, number);
            return false;
        } else if self.header.is_some() || self.has_names() || bare.starts_with("#Life") {
            return false;
        } else if let Some(separator) = declared_separator(line) {
            self.separator = Some((separator, number));
        } else if let Some(columns) = header(line) {
            self.header = Some((columns, number));
        } else if let Some(names) = names(line) {
            self.names = Some(names);
        } else if let Some(sides) = size(line).filter(|_| self.size.is_none()) {
            self.size = Some((sides, number));
        } else if self.titles.len() < MOST_TITLES && !self.has_size() && title::is_title(line) {
            self.note_fault(title::check_sets_nothing(line), line, number);
            self.titles.push((line.to_owned(), number));
        } else {
            return false;
        }
        self.empty_rows = Default::default();
        self.first.get_or_insert_with(|| (bare.chars().take(99).collect(), number));
        true
    }

    /// A `#` may also begin a picture's row, a spreadsheet's error, or a line of Life 1.05.
    fn is_comment(&self, line: &str) -> bool {
        let is_a_row = match self.rows {
            Rows::Digits => !line.starts_with("# ") && title::has_a_row_s_field(line),
            Rows::Picture => picture::resembles(line),
        };
        let is_a_tag = line.starts_with("#Life") || line.starts_with("#P ");
        line.starts_with('#') && !is_a_row && !is_a_tag
    }

    fn note_fault(&mut self, checked: Parsed<'_, ()>, line: &str, number: usize) {
        if let (None, Err(fault)) = (&self.fault, checked) {
            self.fault = Some(fault.locate(line, number));
        }
    }

    /// Hands over the notes in `text`, which is all that it took.
    pub(crate) fn keep_notes<'a>(&self, text: &'a str, notes: &mut Keeper<'a>) {
        let title = self.titles.first().map(|(title, _)| title.trim_ascii());
        for line in lines(text).filter(|line| !line.chars().all(is_filler)) {
            if line.starts_with('#') {
                notes.keep_line(line);
                continue;
            }
            // A title with several fields is a header of names.
            let words = line.trim_matches(is_filler);
            if title == Some(line) && (!words.contains(SEPARATORS) || words.contains(", ")) {
                notes.keep(Note::Name, words);
            }
            // The size is the board's own, which every form of a board shows.
            if size(line).is_none() {
                notes.cannot_keep(line);
            }
        }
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

    /// The line of a row that has this `separator` and no cells.
    pub(crate) fn empty_row(&self, separator: char) -> Option<usize> {
        self.empty_rows.into_iter().zip(SEPARATORS).find(|row| row.1 == separator)?.0
    }

    /// Fails unless all that it took is harmless above rows of this `width` and `separator`.
    pub(crate) fn check_start(
        &mut self,
        width: usize,
        separator: Option<char>,
    ) -> Result<(), ReadError> {
        self.fault.take().map_or(Ok(()), Err)?;
        if let (Some((declared, line)), Some(used)) = (self.separator, separator)
            && declared != used
        {
            let (expected, found) = ("the separator of the rows", quote(&declared.to_string()));
            let cause = Cause::Unexpected { expected, found };
            return Err(ReadError::Invalid { line, column: "sep=".len() + 1, cause });
        }
        self.titles.iter().try_for_each(|(title, line)| {
            title::check_is_no_row(title, self.rows, width).map_err(|it| it.locate(title, *line))
        })
    }

    /// Fails unless it describes the board that followed it.
    pub(crate) fn check_size(&self, rows: usize, columns: usize) -> Result<(), ReadError> {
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

/// The separator in `sep=;`.
fn declared_separator(line: &str) -> Option<char> {
    let mut rest = after(unquote(line.trim_matches(' ')), "sep=")?.chars();
    rest.next().filter(|_| rest.all(is_filler))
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
    let are_names = fields.clone().all(is_name) && title::are_names(fields);
    (are_names || (are_numbers && columns > 1)).then_some((separator, columns))
}
