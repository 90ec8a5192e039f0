//! Parsing rows one line at a time, and checking that they all have the same habits.

use super::fields::Fields;
use super::header::Header;
use super::indent;
use super::short_table::ShortTable;
use crate::text::around::Surroundings;
use crate::text::around::digit_row::DigitRow;
use crate::text::around::lost_row::Rows;
use crate::text::around::settings::Shape;
use crate::text::scan::error::{Fault, Parsed, unexpected, unexpected_char};
use crate::text::scan::lines::{before, past};
use crate::text::scan::words::{cell, is_filler, unquote};
use crate::{Cause, CellsError, ReadError};

/// Takes a text line by line, and picks out its rows.
pub(crate) struct RowParser {
    /// The latest row.
    pub(crate) cells: Vec<u8>,
    /// Whether nothing stands between its cells.
    is_run_together: bool,
    pub(crate) header: Header,
    /// Whether some row begins with a label that is not its number, counted from 0.
    pub(super) has_labels: bool,
    count: usize,
    /// The line of the latest row.
    latest: usize,
    /// The first row's habits, which all the others must share.
    has_index: bool,
    /// Up to its last tab, since spaces before a row never matter.
    indent: String,
    /// The place of that indent, if it has a tab where that could also be an empty cell.
    leading_tab: Option<EmptyFields>,
    separator: Option<char>,
    trailer: Option<EmptyFields>,
    has_dead_cells: bool,
    /// If a blank line follows the first row, its number. Then one must follow every row.
    gap: Option<usize>,
    /// The latest line with separators and no cells.
    empty_row: usize,
    /// The first row's line, if that row has both `,` and `;`.
    ambiguous: Option<usize>,
    /// The rows so far, while each begins with a cell that could be its number.
    short_table: Option<ShortTable>,
}

/// The separators at an end of a row.
#[derive(Clone, Copy)]
struct EmptyFields {
    mark: char,
    /// The place of the first empty field.
    line: usize,
    column: usize,
}

impl EmptyFields {
    fn error(self, cause: Cause) -> ReadError {
        ReadError::Invalid { line: self.line, column: self.column, cause }
    }
}

impl RowParser {
    pub(crate) fn new(header: Header) -> Self {
        let (trailer, gap, ambiguous) = (None, None, None);
        Self {
            cells: Vec::new(),
            is_run_together: false,
            header,
            has_labels: false,
            count: 0,
            latest: 0,
            has_index: false,
            indent: String::new(),
            leading_tab: None,
            separator: None,
            trailer,
            has_dead_cells: false,
            gap,
            empty_row: 0,
            ambiguous,
            short_table: None,
        }
    }

    /// Whether `line`, which has this `number`, is a row. That is then in `cells`.
    pub(crate) fn feed(
        &mut self,
        whole: &str,
        number: usize,
        around: &Surroundings,
    ) -> Result<bool, ReadError> {
        let unindented =
            if self.indent.is_empty() { Some(whole) } else { whole.strip_prefix(&self.indent) };
        let mut line = unindented.unwrap_or(whole);
        if line.chars().all(is_filler) {
            if !line.trim_matches(' ').is_empty() {
                self.empty_row = number;
            }
            self.header.note_empty_row(line, number);
            return Ok(false);
        }
        if self.count == 0 {
            line = self.take_indent(whole, number);
        }
        let width = self.cells.len();
        self.cells.clear();
        if let Some(table) = self.short_table {
            self.short_table = table.with(line);
        }
        let locate = |fault: Fault<'_>| fault.locate(whole, number);

        let bare = unquote(line.trim_ascii());
        // A fold, unlike `all`, has no early exit to keep it from being vectorized.
        self.is_run_together =
            bare.len() > 1 && bare.bytes().fold(true, |all, byte| all & (byte | 1 == b'1'));
        let trailer = if self.is_run_together {
            self.cells.extend(bare.bytes().map(|byte| byte & 1));
            None
        } else {
            let fields = Fields::new(line);
            self.parse(line, &fields, number).map_err(locate)?;
            fields.trailer
        };
        let placed = |trailer: &str| {
            let column = before(whole, trailer).chars().count() + 2;
            EmptyFields { mark: trailer.chars().next().unwrap_or_default(), line: number, column }
        };
        // Words are blamed before any gap above them, since they are no row.
        self.check_gap(number)?;
        if let Some(tab) = self.leading_tab.filter(|_| unindented.is_none()) {
            return Err(tab.error(Cause::EmptyCell));
        }
        let trailer = trailer.map(placed);
        self.check_trailer(trailer)?;

        self.has_dead_cells = self.has_dead_cells || self.cells.contains(&0);
        self.count += 1;
        if self.count == 1 {
            self.header.check_separator(self.separator)?;
            self.check_indent_is_no_column(around)?;
            // Only rows follow a header, so none was lost under one that has a name for each cell.
            if !(self.has_index && self.header.has_names()) {
                around.check_first_row(self.look())?;
            }
        }
        if self.count > 1 && self.cells.len() != width {
            // The shorter row has blank cells at its end.
            let shorter = if self.cells.len() < width { trailer } else { self.trailer };
            if let Some(trailer) = shorter.filter(|it| Some(it.mark) == self.separator) {
                return Err(trailer.error(Cause::EmptyCell));
            }
            let ragged =
                CellsError::Ragged { row: self.count, found: self.cells.len(), expected: width };
            return Err(locate(Cause::from(ragged).at(line.trim_ascii())));
        }
        Ok(true)
    }

    /// What the latest row looks like.
    pub(crate) fn look(&self) -> Rows {
        Rows::Digits(DigitRow { width: self.cells.len(), is_run_together: self.is_run_together })
    }

    /// The shape of the rows so far.
    pub(crate) fn shape(&self) -> Shape {
        Shape { width: self.cells.len(), height: self.count, has_edges: true }
    }

    pub(crate) fn finish(&mut self, around: &Surroundings) -> Result<(), ReadError> {
        if let Some(table) = self.short_table {
            around.check_pending(|line| table.check(line))?;
        }
        // Where no dead cell is written, people leave them blank.
        if let Some(tab) = self.leading_tab.filter(|_| !self.has_dead_cells) {
            return Err(tab.error(Cause::BlankMayBeDead));
        }
        if let Some(separator) = self.separator.filter(|_| !self.has_dead_cells) {
            if let Some(line) = self.header.empty_row(separator) {
                return Err(at_line(line, Cause::BlankMayBeDead));
            }
            if let Some(trailer) = self.trailer.filter(|trailer| trailer.mark == separator) {
                return Err(trailer.error(Cause::BlankMayBeDead));
            }
        }
        match (self.count, self.ambiguous, self.gap) {
            (1, Some(line), _) => Err(at_line(line, Cause::Ambiguous)),
            // One gap is no habit: it may be a row that was lost.
            (2, _, Some(line)) => Err(at_line(line, Cause::EmptyRow)),
            _ => self.header.check_columns(self.count, self.cells.len()),
        }
    }

    /// Notes the indent of the `first` row, which has this `number`, and returns the rest of it.
    fn take_indent<'a>(&mut self, first: &'a str, number: usize) -> &'a str {
        indent::up_to_its_last_tab(first).clone_into(&mut self.indent);
        if Fields::new(first).separator == Some('\t') {
            let column = self.indent.find('\t').map(|at| at + 1);
            self.leading_tab =
                column.map(|column| EmptyFields { mark: '\t', line: number, column });
        }
        past(first, indent::of(first))
    }

    /// Fails if the first row's tab stands for an empty cell, since a line above names its column.
    fn check_indent_is_no_column(&self, around: &Surroundings) -> Result<(), ReadError> {
        let Some(tab) = self.leading_tab else { return Ok(()) };
        let has_more_names = |line: &str| line.trim_ascii().split('\t').count() > self.cells.len();
        if around.pending().any(has_more_names) { Err(tab.error(Cause::EmptyCell)) } else { Ok(()) }
    }

    /// On some rows only, a separator at the end may stand for a lost cell.
    fn check_trailer(&mut self, trailer: Option<EmptyFields>) -> Result<(), ReadError> {
        if self.count == 0 {
            self.trailer = trailer;
        }
        let is_same = trailer.map(|it| it.mark) == self.trailer.map(|it| it.mark);
        let odd_one = trailer.or(self.trailer).filter(|_| !is_same);
        odd_one.map_or(Ok(()), |trailer| Err(trailer.error(Cause::EmptyCell)))
    }

    fn check_gap(&mut self, number: usize) -> Result<(), ReadError> {
        let previous = std::mem::replace(&mut self.latest, number);
        let is_blank_line = number == previous + 2 && self.empty_row < previous;
        match (self.count, self.gap) {
            (0, _) => {}
            (1, _) if is_blank_line => self.gap = Some(previous + 1),
            (_, Some(_)) if is_blank_line => {}
            (_, None) if number == previous + 1 => {}
            (_, Some(first)) if number == previous + 1 => {
                return Err(at_line(first, Cause::EmptyRow));
            }
            _ => return Err(at_line(previous + 1, Cause::EmptyRow)),
        }
        Ok(())
    }

    fn parse<'a>(&mut self, line: &str, fields: &Fields<'a>, number: usize) -> Parsed<'a, ()> {
        let bare = unquote(fields.line);
        let is_run_together = fields.separator.is_none() && !bare.contains([' ', '\t', '.']);
        if is_run_together && cell(bare).is_err() {
            self.is_run_together = true;
            let rest = bare.trim_start_matches(['0', '1']);
            self.cells.extend(bare.bytes().map(|byte| byte & 1));
            return if rest.is_empty() { Ok(()) } else { Err(unexpected_char(rest, "0 or 1")) };
        }
        if self.count == 0 {
            let mut count = 0;
            fields.try_for_each(|_| {
                count += 1;
                Ok(())
            })?;
            let trailer = fields.trailer.and_then(|mark| mark.chars().next());
            self.separator = fields.separator.or(trailer.filter(|_| count == 1));
            self.has_index = self.header.means_an_index(line, count, fields.separator);
            self.short_table =
                ShortTable::of(line, count, fields.separator).filter(|_| !self.has_index);
            self.ambiguous =
                (fields.separator == Some(';') && fields.line.contains(',')).then_some(number);
        }
        let mut index = self.has_index.then(|| self.count.to_string());
        let parsed = fields.try_for_each(|field| match index.take() {
            Some(index) if field == index => Ok(()),
            Some(_) if self.header.has_names() => {
                self.has_labels = true;
                Ok(())
            }
            Some(_) => Err(unexpected(field, "the row's number, counted from 0")),
            None => cell(field).map(|cell| self.cells.push(cell)),
        });
        // In `010 # first`, the fault is not the `010`.
        parsed
            .map_err(|fault| fields.text_after_a_row().map_or(fault, |it| unexpected(it, "0 or 1")))
    }
}

fn at_line(line: usize, cause: Cause) -> ReadError {
    ReadError::Invalid { line, column: 1, cause }
}
