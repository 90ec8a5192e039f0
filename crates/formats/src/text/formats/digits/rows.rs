//! Parsing rows one line at a time, and checking that they all have the same habits.

use super::fields::Fields;
use super::header::Header;
use super::short_table::ShortTable;
use crate::text::around::Surroundings;
use crate::text::around::lost_row::Rows;
use crate::text::around::settings::Shape;
use crate::text::scan::error::{Fault, Parsed, unexpected, unexpected_char};
use crate::text::scan::lines::before;
use crate::text::scan::words::{cell, is_filler, unquote};
use crate::{Cause, CellsError, ReadError};

/// Takes a text line by line, and picks out its rows.
pub(crate) struct RowParser {
    /// The latest row.
    pub(crate) cells: Vec<u8>,
    pub(crate) header: Header,
    /// Whether some row begins with a label that is not its number, counted from 0.
    pub(super) has_labels: bool,
    count: usize,
    /// The line of the latest row.
    latest: usize,
    /// The first row's habits, which all the others must share.
    has_index: bool,
    separator: Option<char>,
    trailer: Option<Trailer>,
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

/// The separators at the end of a row.
#[derive(Clone, Copy)]
struct Trailer {
    mark: char,
    /// The place of the first empty field.
    line: usize,
    column: usize,
}

impl Trailer {
    fn error(self, cause: Cause) -> ReadError {
        ReadError::Invalid { line: self.line, column: self.column, cause }
    }
}

impl RowParser {
    pub(crate) fn new(header: Header) -> Self {
        let (trailer, gap, ambiguous) = (None, None, None);
        Self {
            cells: Vec::new(),
            header,
            has_labels: false,
            count: 0,
            latest: 0,
            has_index: false,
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
        line: &str,
        number: usize,
        around: &Surroundings,
    ) -> Result<bool, ReadError> {
        if line.chars().all(is_filler) {
            if !line.trim_matches(' ').is_empty() {
                self.empty_row = number;
            }
            self.header.note_empty_row(line, number);
            return Ok(false);
        }
        self.check_gap(number)?;
        let width = self.cells.len();
        self.cells.clear();
        if let Some(table) = self.short_table {
            self.short_table = table.with(line);
        }
        let locate = |fault: Fault<'_>| fault.locate(line, number);

        let bare = unquote(line.trim_ascii());
        // A fold, unlike `all`, has no early exit to keep it from being vectorized.
        let trailer =
            if bare.len() > 1 && bare.bytes().fold(true, |all, byte| all & (byte | 1 == b'1')) {
                self.cells.extend(bare.bytes().map(|byte| byte & 1));
                None
            } else {
                let fields = Fields::new(line);
                self.parse(line, &fields, number).map_err(locate)?;
                fields.trailer
            };
        let placed = |trailer: &str| {
            let column = before(line, trailer).chars().count() + 2;
            Trailer { mark: trailer.chars().next().unwrap_or_default(), line: number, column }
        };
        let trailer = trailer.map(placed);
        self.check_trailer(trailer)?;

        self.has_dead_cells = self.has_dead_cells || self.cells.contains(&0);
        self.count += 1;
        if self.count == 1 {
            self.header.check_separator(self.separator)?;
            // Only rows follow a header, so none was lost under one that has a name for each cell.
            if !(self.has_index && self.header.has_names()) {
                around.check_first_row(Rows::Digits(self.cells.len()))?;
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

    /// The shape of the rows so far.
    pub(crate) fn shape(&self) -> Shape {
        Shape { width: self.cells.len(), height: self.count, has_edges: true }
    }

    pub(crate) fn finish(&mut self, around: &Surroundings) -> Result<(), ReadError> {
        if let Some(table) = self.short_table {
            around.check_pending(|line| table.check(line))?;
        }
        // Where no dead cell is written, people leave them blank.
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

    /// On some rows only, a separator at the end may stand for a lost cell.
    fn check_trailer(&mut self, trailer: Option<Trailer>) -> Result<(), ReadError> {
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
        fields.try_for_each(|field| match index.take() {
            Some(index) if field == index => Ok(()),
            Some(_) if self.header.has_names() => {
                self.has_labels = true;
                Ok(())
            }
            Some(_) => Err(unexpected(field, "the row's number, counted from 0")),
            None => cell(field).map(|cell| self.cells.push(cell)),
        })
    }
}

fn at_line(line: usize, cause: Cause) -> ReadError {
    ReadError::Invalid { line, column: 1, cause }
}
