//! Digit rows, one at a time.

use std::io::{BufRead, Read};

use crate::model::limits::TEXT_BYTES;
use crate::text::around::Surroundings;
use crate::text::around::keeper::Keeper;
use crate::text::around::line::{Blocks, is_comment_or_fence, may_hold_cells};
use crate::text::around::lost_row::{self, Rows};
use crate::text::detect::{Format, Sure, starts_the_cells};
use crate::text::formats::digits::header::Header;
use crate::text::formats::digits::rows::RowParser;
use crate::text::scan::decode;
use crate::text::scan::error::{Parsed, unexpected};
use crate::text::scan::words::is_filler;
use crate::{Limit, ReadError};

/// Reads rows of 0 and 1 as [`read`](crate::read()) does, in memory that depends only on their width.
///
/// It never reads ahead, so a fault that only the end can show, such as a wrong size line, comes
/// after the last row.
pub struct RowReader<'a> {
    source: Box<dyn BufRead + 'a>,
    rows: RowParser,
    around: Surroundings,
    blocks: Blocks,
    line: usize,
    place: Place,
    /// What is wrong if no row comes: the latest line of text.
    no_rows: Option<ReadError>,
    /// The last line ended in CR, so more of them and an LF may belong to it.
    after_cr: bool,
}

/// Where the next line is.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Above,
    AmongTheRows,
    Below,
}

impl<'a> RowReader<'a> {
    /// Starts to read `source`.
    ///
    /// # Errors
    ///
    /// If its first bytes cannot be read.
    pub fn new(source: impl Read + 'a) -> Result<Self, ReadError> {
        let source = Box::new(decode::decoded(source)?);
        Ok(Self {
            source,
            rows: RowParser::new(Header::default()),
            around: Surroundings::default(),
            blocks: Blocks::default(),
            line: 0,
            place: Place::Above,
            no_rows: None,
            after_cr: false,
        })
    }

    /// The next row, or `None` after the last.
    ///
    /// # Errors
    ///
    /// If the source fails, a line is not a row like those before it, or there are no rows.
    pub fn next_row(&mut self) -> Result<Option<&[u8]>, ReadError> {
        while let Some(line) = self.next_line()? {
            self.line += 1;
            let row = self.row_in(&line).map_err(|fault| fault.locate(&line, self.line))?;
            if let Some(row) = row
                && self.rows.feed(row, self.line, &self.around)?
            {
                return Ok(Some(&self.rows.cells));
            }
        }
        if self.place == Place::Above {
            return Err(self.no_rows.take().unwrap_or(ReadError::Empty));
        }
        self.rows.finish(&self.around)?;
        self.around.check_shape(self.rows.shape()).map(|()| None)
    }

    /// Takes `line` if it stands around the rows, and otherwise returns it.
    fn row_in<'l>(&mut self, line: &'l str) -> Parsed<'l, Option<&'l str>> {
        let is_claimed = |line| Format::Digits.claims(line, Sure::default());
        if self.place != Place::Above {
            if is_comment_or_fence(line) && !is_claimed(line) {
                if self.place == Place::AmongTheRows {
                    lost_row::check(line, Rows::Digits(self.rows.cells.len()))?;
                }
                self.place = Place::Below;
            } else if self.place == Place::AmongTheRows {
                return Ok(Some(line));
            } else if !line.chars().all(is_filler) {
                return Err(unexpected(line, "no more rows, since a comment or a fence ends them"));
            }
        }
        let parts = self.blocks.split(line);
        if self.place == Place::Above {
            if starts_the_cells(parts.rest) || is_claimed(parts.rest) {
                self.place = Place::AmongTheRows;
                return Ok(Some(parts.rest));
            }
            if may_hold_cells(parts.rest) {
                let fault = unexpected(parts.rest.trim_ascii(), "rows of 0 and 1");
                self.no_rows = Some(fault.locate(line, self.line));
            }
            if self.rows.header.takes(parts.rest, self.line, &mut self.around)? {
                return Ok(None);
            }
        }
        self.around.take(parts, self.line, &mut Keeper::default()).map(|()| None)
    }

    /// Whether `byte` came next.
    fn skip(&mut self, byte: u8) -> Result<bool, ReadError> {
        let is_next = self.source.fill_buf()?.first() == Some(&byte);
        self.source.consume(is_next.into());
        Ok(is_next)
    }

    fn next_line(&mut self) -> Result<Option<String>, ReadError> {
        if std::mem::take(&mut self.after_cr) {
            let mut blank_lines = 0;
            while self.skip(b'\r')? {
                blank_lines += 1;
            }
            self.line += if self.skip(b'\n')? { 0 } else { blank_lines };
        }
        let text_of = |line| decode::plain(&decode::text(line)).into_owned();
        let mut line = Vec::new();
        loop {
            let buffer = self.source.fill_buf()?;
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then(|| text_of(line)));
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.unwrap_or(buffer.len());
            if (line.len() + length) as u64 > TEXT_BYTES {
                return Err(Limit::Text.into());
            }
            line.extend_from_slice(&buffer[..length]);
            self.after_cr = buffer.get(length) == Some(&b'\r');
            self.source.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(text_of(line)));
            }
        }
    }
}
