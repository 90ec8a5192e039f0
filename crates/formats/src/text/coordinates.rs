//! Pairs of `x y`. A bare list of them is no format. Nothing says which of the two numbers is the
//! row, or whether the first line is a size, so it is refused, with the way to make it Life 1.06.

use std::num::IntErrorKind::{NegOverflow, PosOverflow};

use crate::text::around::line::Kind;
use crate::text::scan::error::{Fault, Parsed, quote, unexpected};
use crate::text::scan::lines::{end, lines};
use crate::{Cause, Limit};

pub(crate) fn coordinate(token: &str) -> Parsed<'_, i128> {
    token.parse::<i64>().map(i128::from).map_err(|error| match error.kind() {
        PosOverflow | NegOverflow => Cause::from(Limit::Plane).at(token),
        _ => unexpected(token, "a whole number"),
    })
}

/// `x y`, and nothing after it.
pub(crate) fn point(text: &str) -> Parsed<'_, (i128, i128)> {
    let mut words = text.split_ascii_whitespace();
    let mut next = || coordinate(words.next().unwrap_or(end(text)));
    let point = (next()?, next()?);
    words.next().map_or(Ok(point), |extra| Err(unexpected(extra, "only x and y on the line")))
}

/// Whether these are too many or too large to be a small board that was left with the markers -1 and 2.
pub(crate) fn are_likely(pairs: &[[i64; 2]]) -> bool {
    pairs.len() > 2 || pairs.concat().iter().any(|number| !(-1..=2).contains(number))
}

/// For a text that could not be read: the fault, if its first rows have two numbers each, maybe
/// under a count.
pub(crate) fn fault(text: &str) -> Option<Fault<'_>> {
    fn words(line: &str) -> Vec<&str> {
        line.split([' ', '\t', ',', ';', '(', ')'])
            .filter(|word| !word.is_empty())
            .take(3)
            .collect()
    }
    let is_a_row = |line: &&str| matches!(Kind::of(line), Kind::Size(_) | Kind::MayBeRow);
    let mut rows = lines(text).filter(is_a_row).take(50).map(words).peekable();
    while rows.next_if(|row| matches!(row[..], [count] if count.parse::<u64>().is_ok())).is_some() {
    }
    let rows = Vec::from_iter(rows);
    let pair = |row: &Vec<&str>| match row[..] {
        [x, y] => Some([x.parse().ok()?, y.parse().ok()?]),
        _ => None,
    };
    // The first of them may be the size of a board.
    let pairs = rows.iter().map(pair).collect::<Option<Vec<_>>>()?;
    let word = rows.iter().skip(1).flatten().find(|word| !["0", "1"].contains(word))?;
    are_likely(&pairs).then(|| Cause::Coordinates(quote(word)).at(word))
}
