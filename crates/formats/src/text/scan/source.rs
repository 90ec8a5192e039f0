//! The lines of a text that is too long to be held.

use std::io::{BufRead, Read};

use super::decode;
use crate::model::limits::TEXT_BYTES;
use crate::{Limit, ReadError};

/// Gives the lines of a stream, as [`decode::plain`] makes them.
pub(crate) struct Source<'a> {
    bytes: Box<dyn BufRead + 'a>,
    /// The number of the latest line that was read.
    number: usize,
    /// That line ended in CR, so more of them and an LF may belong to it.
    after_cr: bool,
}

/// A line, without its end.
pub(crate) struct Numbered {
    pub(crate) number: usize,
    pub(crate) text: String,
    pub(crate) is_ascii: bool,
}

impl<'a> Source<'a> {
    pub(crate) fn new(source: impl Read + 'a) -> Result<Self, ReadError> {
        let bytes = Box::new(decode::decoded(source)?);
        Ok(Self { bytes, number: 0, after_cr: false })
    }

    /// Whether `byte` came next.
    fn skip(&mut self, byte: u8) -> Result<bool, ReadError> {
        let is_next = self.bytes.fill_buf()?.first() == Some(&byte);
        self.bytes.consume(is_next.into());
        Ok(is_next)
    }

    pub(crate) fn next_line(&mut self) -> Result<Option<Numbered>, ReadError> {
        if std::mem::take(&mut self.after_cr) {
            let mut blank_lines = 0;
            while self.skip(b'\r')? {
                blank_lines += 1;
            }
            self.number += if self.skip(b'\n')? { 0 } else { blank_lines };
        }
        let mut line = Vec::new();
        loop {
            let buffer = self.bytes.fill_buf()?;
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then(|| self.numbered(line)));
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.unwrap_or(buffer.len());
            if (line.len() + length) as u64 > TEXT_BYTES {
                return Err(Limit::Text.into());
            }
            line.extend_from_slice(&buffer[..length]);
            self.after_cr = buffer.get(length) == Some(&b'\r');
            self.bytes.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(self.numbered(line)));
            }
        }
    }

    fn numbered(&mut self, line: Vec<u8>) -> Numbered {
        self.number += 1;
        let text = decode::text(line);
        let is_ascii = text.is_ascii();
        let text = if is_ascii { text } else { decode::plain(&text).into_owned() };
        Numbered { number: self.number, text, is_ascii }
    }
}
