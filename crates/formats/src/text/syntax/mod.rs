//! One file per format. Each reader takes plain text, as `decode` gives it.

pub(crate) mod bracketed;
pub(crate) mod coordinates;
pub(crate) mod digits;
mod dimensions;
pub(crate) mod fields;
mod label;
pub(crate) mod life105;
pub(crate) mod life106;
pub(crate) mod macrocell;
pub(crate) mod picture;
pub(crate) mod rle;
mod tags;
mod tokens;

use std::io::{BufWriter, Write};
use std::num::IntErrorKind::{NegOverflow, PosOverflow};

use crate::text::error::{Parsed, unexpected};
use crate::text::lines::end;
use crate::text::notes::Keeper;
use crate::{Board, Cause, Limit, Rect};

/// The buffered destination of every writer.
pub(crate) type Out<'a> = BufWriter<&'a mut dyn Write>;

/// What a reader may take, and what it finds besides the cells.
pub(crate) struct Reading<'a> {
    /// The bytes that the cells and the notes may take.
    pub(crate) max_memory: usize,
    pub(crate) notes: Keeper<'a>,
    /// The rectangle that a pattern's text draws or declares, dead cells too.
    pub(crate) drawn: Option<Rect>,
}

impl Reading<'_> {
    /// The bytes that are left for the cells.
    fn room(&self) -> usize {
        self.max_memory.saturating_sub(self.notes.bytes())
    }

    /// Fails unless a board of this size is within the limits.
    fn check_board(&self, width: usize, height: usize) -> Result<(), Limit> {
        let frame = Rect { width: width as i128, height: height as i128, ..Rect::default() };
        Board::check_frame(frame)?;
        if 8 * width.div_ceil(64) * height > self.room() { Err(Limit::Memory) } else { Ok(()) }
    }
}

/// A cell written as `0` or `1`, as a float that is exactly one of them, or as `false` or `true`.
pub(crate) fn cell(token: &str) -> Parsed<'_, u8> {
    let (whole, rest) = token.split_at_checked(1).unwrap_or_default();
    let only_zeros = |digits: &str| digits.bytes().all(|digit| digit == b'0');
    let is_exact = rest.is_empty() || {
        let (fraction, exponent) = rest.split_once(['e', 'E']).unwrap_or((rest, "0"));
        let exponent = exponent.strip_prefix('+').unwrap_or(exponent);
        (fraction.is_empty() || fraction.strip_prefix(['.', ',']).is_some_and(only_zeros))
            && (!exponent.is_empty() && only_zeros(exponent))
    };
    match whole {
        "0" if is_exact => Ok(0),
        "1" if is_exact => Ok(1),
        _ if token.eq_ignore_ascii_case("false") => Ok(0),
        _ if token.eq_ignore_ascii_case("true") => Ok(1),
        _ => Err(unexpected(token, "0 or 1")),
    }
}

fn coordinate(token: &str) -> Parsed<'_, i128> {
    token.parse::<i64>().map(i128::from).map_err(|error| match error.kind() {
        PosOverflow | NegOverflow => Cause::from(Limit::Plane).at(token),
        _ => unexpected(token, "a whole number"),
    })
}

/// `x y`, and nothing after it.
fn point(text: &str) -> Parsed<'_, (i128, i128)> {
    let mut words = text.split_ascii_whitespace();
    let mut next = || coordinate(words.next().unwrap_or(end(text)));
    let point = (next()?, next()?);
    words.next().map_or(Ok(point), |extra| Err(unexpected(extra, "only x and y on the line")))
}
