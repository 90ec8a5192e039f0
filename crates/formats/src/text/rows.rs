//! Digit rows, one at a time.

use std::io::{BufRead, BufReader, Read};

use crate::model::limits::TEXT_BYTES;
use crate::text::decode;
use crate::text::error::unexpected;
use crate::text::heading::{Heading, is_fence};
use crate::text::syntax::digits::RowParser;
use crate::{Limit, ReadError};

/// Reads rows of 0 and 1 as [`read`](crate::read()) does, in memory that depends only on their width.
///
/// It never reads ahead, so a fault that only the end can show, such as a wrong size line, comes
/// after the last row.
pub struct RowReader<'a> {
    source: Box<dyn BufRead + 'a>,
    rows: RowParser,
    line: usize,
    has_rows: bool,
    /// A fence has followed the rows.
    is_closed: bool,
    /// The last line ended in CR, so more of them and an LF may belong to it.
    after_cr: bool,
}

impl<'a> RowReader<'a> {
    /// Starts to read `source`.
    ///
    /// # Errors
    ///
    /// If its first bytes cannot be read.
    pub fn new(source: impl Read + 'a) -> Result<Self, ReadError> {
        let source = Box::new(BufReader::with_capacity(1 << 16, decode::decoded(source)?));
        let rows = RowParser::new(Heading::default());
        Ok(Self { source, rows, line: 0, has_rows: false, is_closed: false, after_cr: false })
    }

    /// The next row, or `None` after the last.
    ///
    /// # Errors
    ///
    /// If the source fails, a line is not a row like those before it, or there are no rows.
    pub fn next_row(&mut self) -> Result<Option<&[u8]>, ReadError> {
        while let Some(line) = self.next_line()? {
            self.line += 1;
            if self.is_closed && !line.trim_ascii().is_empty() {
                return Err(unexpected(&line, "nothing after the fence").locate(&line, self.line));
            }
            if !self.has_rows && self.rows.heading.takes(&line, self.line) {
                continue;
            }
            if is_fence(&line) {
                self.is_closed = true;
            } else if self.rows.feed(&line, self.line)? {
                self.has_rows = true;
                return Ok(Some(&self.rows.cells));
            }
        }
        self.rows.finish().map(|()| None)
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
