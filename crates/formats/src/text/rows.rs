//! Digit rows, one at a time.

use std::io::Read;

use crate::ReadError;
use crate::text::ahead::{Lines, Streamed};
use crate::text::around::keeper::Keeper;
use crate::text::around::line::{Kind, is_comment_or_fence, may_hold_cells};
use crate::text::around::{Surroundings, lost_row, walled};
use crate::text::detect::{Format, Sure, starts_the_cells};
use crate::text::formats::digits::header::Header;
use crate::text::formats::digits::indent;
use crate::text::formats::digits::rows::RowParser;
use crate::text::scan::error::{Parsed, unexpected};
use crate::text::scan::words::is_filler;

/// Reads rows of 0 and 1 as [`read`](crate::read()) does, in memory that depends only on their width.
///
/// It does not read past the row that it returns, unless that is the first and is indented. So a
/// fault that only the end can show, such as a wrong size line, comes after the last row.
pub struct RowReader<'a> {
    lines: Lines<'a>,
    rows: RowParser,
    around: Surroundings,
    place: Place,
    /// What is wrong if no row comes: the latest line of text.
    no_rows: Option<ReadError>,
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
        Ok(Self {
            lines: Lines::new(source)?,
            rows: RowParser::new(Header::default()),
            around: Surroundings::default(),
            place: Place::Above,
            no_rows: None,
        })
    }

    /// The next row, or `None` after the last.
    ///
    /// # Errors
    ///
    /// If the source fails, a line is not a row like those before it, or there are no rows.
    pub fn next_row(&mut self) -> Result<Option<&[u8]>, ReadError> {
        while let Some(line) = self.lines.next()? {
            let is_above = self.place == Place::Above;
            let is_in_doubt = is_above && indent::is_in_doubt(line.parts().rest);
            let below = is_in_doubt.then(|| self.lines.peek(&mut self.around)).transpose()?;
            let row = self.row_in(&line, below.as_deref()).map_err(|fault| line.locate(fault))?;
            let Some(row) = row else { continue };
            match self.rows.feed(row, line.number, &self.around) {
                Ok(true) => return Ok(Some(&self.rows.cells)),
                Ok(false) => {}
                Err(error) if is_above && Kind::of(row).has_a_word() => {
                    return Err(error.or_a_title_on(line.number));
                }
                Err(error) => return Err(error),
            }
        }
        if self.place == Place::Above {
            return Err(self.no_rows.take().unwrap_or(ReadError::Empty));
        }
        self.rows.finish(&self.around)?;
        self.around.check_shape(self.rows.shape()).map(|()| None)
    }

    /// Takes `line` if it stands around the rows, and otherwise returns it. If it has an indent,
    /// the line `below` it shows what that is.
    fn row_in<'l>(
        &mut self,
        line: &'l Streamed,
        below: Option<&str>,
    ) -> Parsed<'l, Option<&'l str>> {
        let Streamed { text, number, .. } = line;
        let is_claimed = |line| Format::Digits.claims(line, Sure::default());
        if self.place != Place::Above {
            if is_comment_or_fence(text) && !is_claimed(text) {
                if self.place == Place::AmongTheRows {
                    lost_row::check(text, self.rows.look())?;
                }
                walled::check(text, self.rows.shape().height)?;
                self.place = Place::Below;
            } else if self.place == Place::AmongTheRows {
                return Ok(Some(text));
            } else if !text.chars().all(is_filler) {
                return Err(unexpected(text, "no more rows, since a comment or a fence ends them"));
            }
        }
        let parts = line.parts();
        if self.place == Place::Above {
            let bare = below.map_or(parts.rest, |next| indent::remove_that_of(next, parts.rest));
            if starts_the_cells(bare) || is_claimed(parts.rest) {
                self.place = Place::AmongTheRows;
                return Ok(Some(parts.rest));
            }
            if may_hold_cells(parts.rest) {
                let fault = unexpected(parts.rest.trim_ascii(), "rows of 0 and 1");
                self.no_rows = Some(line.locate(fault));
            }
            if self.rows.header.takes(bare, *number, &mut self.around)? {
                return Ok(None);
            }
        }
        self.around.take(parts, *number, &mut Keeper::default()).map(|()| None)
    }
}
