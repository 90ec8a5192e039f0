//! One file per format. Each reader takes normalized text.

pub(crate) mod bracketed;
pub(crate) mod digits;
pub(crate) mod life105;
pub(crate) mod life106;
pub(crate) mod macrocell;
pub(crate) mod picture;
pub(crate) mod rle;
mod tokens;

use std::num::IntErrorKind::{NegOverflow, PosOverflow};

use crate::error::{Parsed, unexpected};
use crate::{Cause, Limit, text};

/// A cell written as a number: `0`, `1`, or a float that is exactly one of them.
fn cell(token: &str) -> Parsed<'_, u8> {
    let (whole, rest) = token.split_at_checked(1).unwrap_or_default();
    let only_zeros = |digits: &str| digits.bytes().all(|digit| digit == b'0');
    let is_exact = rest.is_empty() || {
        let (fraction, exponent) = rest.split_once(['e', 'E']).unwrap_or((rest, "0"));
        let exponent = exponent.strip_prefix('+').unwrap_or(exponent);
        (fraction.is_empty() || fraction.strip_prefix('.').is_some_and(only_zeros))
            && (!exponent.is_empty() && only_zeros(exponent))
    };
    match whole {
        "0" if is_exact => Ok(0),
        "1" if is_exact => Ok(1),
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
    let mut next = || coordinate(words.next().unwrap_or(text::end(text)));
    let point = (next()?, next()?);
    words.next().map_or(Ok(point), |extra| Err(unexpected(extra, "only x and y on the line")))
}
