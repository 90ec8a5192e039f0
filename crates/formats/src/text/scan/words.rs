//! The words of a line, and the values that they stand for.

use std::collections::HashSet;

use super::error::{Parsed, unexpected};

pub(crate) const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// What programs write for a value that they do not have.
const MISSING: [&str; 7] = ["na", "nan", "n/a", "<na>", "null", "none", "nil"];

/// What an empty row is made of.
pub(crate) fn is_filler(c: char) -> bool {
    c.is_ascii_whitespace() || matches!(c, ',' | ';' | '"')
}

/// What a name in code is made of.
pub(crate) fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// What stands between any separators, quotes and spaces.
pub(crate) fn words(line: &str) -> impl DoubleEndedIterator<Item = &str> {
    line.split(is_filler).filter(|word| !word.is_empty())
}

pub(crate) fn unquote(token: &str) -> &str {
    let inside = |quote| token.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(token)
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

/// The cells in `word`, if it is one cell, or a row of 0 and 1 run together.
pub(crate) fn cells_in(word: &str) -> Option<usize> {
    let are_run_together = || word.bytes().all(|byte| byte | 1 == b'1');
    if cell(word).is_ok() { Some(1) } else { are_run_together().then_some(word.len()) }
}

/// A spreadsheet's errors, such as `#N/A` and `#REF!`, are missing values too.
pub(crate) fn is_missing(word: &str) -> bool {
    let is_an_error = word.starts_with('#') && word.ends_with(['!', '?']) && !word.contains(' ');
    is_an_error || MISSING.iter().any(|it| word.trim_start_matches('#').eq_ignore_ascii_case(it))
}

/// Whether these could name the columns of a table: no two are the same.
pub(crate) fn are_names<'a>(mut names: impl Iterator<Item = &'a str>) -> bool {
    let mut seen = HashSet::new();
    names.all(|name| !is_missing(name) && seen.insert(name))
}
