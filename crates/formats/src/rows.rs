//! Digit rows, one at a time.

use std::io::{BufRead, BufReader, Read};

use crate::limits::TEXT_BYTES;
use crate::syntax::digits::Rows;
use crate::{Limit, ReadError, text};

/// Reads rows of 0 and 1 as [`read`](crate::read()) does, in memory that depends only on their width.
pub struct RowReader<'a> {
    source: Box<dyn BufRead + 'a>,
    rows: Rows,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
}

impl<'a> RowReader<'a> {
    /// Starts to read `source`.
    ///
    /// # Errors
    ///
    /// If its first bytes cannot be read.
    pub fn new(source: impl Read + 'a) -> Result<Self, ReadError> {
        let source = Box::new(BufReader::with_capacity(1 << 16, text::decoded(source)?));
        Ok(Self { source, rows: Rows::default(), after_cr: false })
    }

    /// The next row, or `None` after the last.
    ///
    /// # Errors
    ///
    /// If the source fails, a line is not a row like those before it, or there are no rows.
    pub fn next_row(&mut self) -> Result<Option<&[u8]>, ReadError> {
        while let Some(line) = self.next_line()? {
            if self.rows.feed(&line)? {
                return Ok(Some(&self.rows.cells));
            }
        }
        self.rows.finish().map(|()| None)
    }

    /// Takes what the user should be told, such as that a title was skipped.
    pub fn take_warning(&mut self) -> Option<String> {
        self.rows.warning.take()
    }

    fn next_line(&mut self) -> Result<Option<String>, ReadError> {
        if std::mem::take(&mut self.after_cr) && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
        }
        let mut line = Vec::new();
        loop {
            let buffer = self.source.fill_buf()?;
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then(|| text::normalize(line)));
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
                return Ok(Some(text::normalize(line)));
            }
        }
    }
}
