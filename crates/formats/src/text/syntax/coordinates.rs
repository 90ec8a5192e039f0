//! Lists of `x y`, which are no format of their own. Nothing says which of the two numbers is the row, or
//! whether the first line is a size, so they are refused, with the format to use instead.

use crate::Cause;
use crate::text::error::{Fault, quote};
use crate::text::lines::lines;

/// Whether these are too many or too large to be a small board that was left with the markers -1 and 2.
pub(super) fn are_likely(pairs: &[[i64; 2]]) -> bool {
    pairs.len() > 2 || pairs.concat().iter().any(|number| !(-1..=2).contains(number))
}

/// For a text that could not be read: the fault, if its first lines have two numbers each, maybe under a count.
pub(crate) fn fault(text: &str) -> Option<Fault<'_>> {
    fn words(line: &str) -> Vec<&str> {
        line.split([' ', '\t', ',', ';', '(', ')'])
            .filter(|word| !word.is_empty())
            .take(3)
            .collect()
    }
    let mut rows = lines(text).take(50).map(words).peekable();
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
