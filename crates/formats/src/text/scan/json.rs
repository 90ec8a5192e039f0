//! Splitting JSON into slices. Python's quotes, comments and trailing commas are allowed too.

use crate::text::scan::error::{Parsed, unexpected, unexpected_char};
use crate::text::scan::lines::{after_comments, after_line, before, end};

/// A member of an object, or an item of a list.
#[derive(Clone, Copy)]
pub(crate) struct Member<'a> {
    /// Without its quotes. An item of a list has none.
    pub(crate) key: Option<&'a str>,
    /// As it is written.
    pub(crate) value: &'a str,
}

/// Whether `text` starts with a quoted key and its colon.
pub(crate) fn starts_with_a_key(text: &str) -> bool {
    after_string(text).is_some_and(|rest| after_comments(rest).starts_with(':'))
}

/// Visits the members of an object or the items of a list, as [`split_value`] gave it. Any other
/// value has none.
pub(crate) fn for_each_member<'a>(
    value: &'a str,
    mut visit: impl FnMut(Member<'a>) -> Parsed<'a, ()>,
) -> Parsed<'a, ()> {
    let Some(inside) = value.strip_prefix(['[', '{']) else { return Ok(()) };
    let mut rest = after_comments(&inside[..inside.len() - 1]);
    while !rest.is_empty() {
        let mut key = None;
        if value.starts_with('{') {
            let after_key = after_string(rest).ok_or_else(|| unexpected_char(rest, "a key"))?;
            key = Some(&rest[1..before(rest, after_key).len() - 1]);
            let colon = after_comments(after_key);
            let after_colon =
                colon.strip_prefix(':').ok_or_else(|| unexpected_char(colon, "`:`"))?;
            rest = after_comments(after_colon);
        }
        let (value, after_value) = split_value(rest)?;
        visit(Member { key, value })?;
        rest = after_comments(after_value);
        rest = rest.strip_prefix(',').map_or(rest, after_comments);
    }
    Ok(())
}

/// The value at the start of `text`, and what follows it.
pub(crate) fn split_value(text: &str) -> Parsed<'_, (&str, &str)> {
    let skip_string = |at| after_string(at).ok_or_else(|| unexpected(end(text), "a closing quote"));
    if !text.starts_with(['[', '{']) {
        let rest = if text.starts_with(['"', '\'']) {
            skip_string(text)?
        } else {
            text.trim_start_matches(|c: char| c.is_alphanumeric() || "+-._".contains(c))
        };
        let value = before(text, rest);
        return if value.is_empty() {
            Err(unexpected_char(text, "a value"))
        } else {
            Ok((value, rest))
        };
    }
    let (mut rest, mut depth) = (text, 0_usize);
    while let Some(index) = rest.bytes().position(|byte| b"\"'[]{}#/".contains(&byte)) {
        let mark = &rest[index..];
        rest = &mark[1..];
        match mark.as_bytes()[0] {
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth == 1 => return Ok((before(text, rest), rest)),
            b']' | b'}' => depth -= 1,
            b'#' | b'/' => rest = &rest[rest.len().saturating_sub(after_comments(mark).len())..],
            _ => rest = skip_string(mark)?,
        }
    }
    Err(unexpected(
        end(text),
        if text.starts_with('{') { "a closing `}`" } else { "a closing `]`" },
    ))
}

/// What the quotes in some code stand around.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Quotes {
    /// Strings, in which a `#` is text.
    Strings,
    /// Cells or a whole board, so they hide no comment.
    Cells,
}

/// The `#`, `//` and `/* */` comments in `code`, each with its marks.
pub(crate) fn comments(code: &str, quotes: Quotes) -> impl Iterator<Item = &str> {
    let has_any = memchr::memchr2(b'#', b'/', code.as_bytes()).is_some();
    let mut rest = if has_any { code } else { end(code) };
    std::iter::from_fn(move || {
        loop {
            let start = &rest
                [rest.bytes().position(|byte| matches!(byte, b'#' | b'/' | b'"' | b'\''))?..];
            if let Some(block) = start.strip_prefix("/*") {
                rest = block.split_once("*/").map_or(end(block), |(_, after)| after);
            } else if start.starts_with('#') || start.starts_with("//") {
                rest = after_line(start);
            } else {
                let string = (quotes == Quotes::Strings).then(|| after_string(start));
                rest = string.flatten().unwrap_or(&start[1..]);
                continue;
            }
            return Some(before(start, rest).trim_ascii_end());
        }
    })
}

/// What follows the quoted string at the start of `text`.
fn after_string(text: &str) -> Option<&str> {
    let quote = text.chars().next().filter(|c| "\"'".contains(*c))?;
    let mut is_escaped = false;
    let length = text[1..].find(|c| {
        let is_end = c == quote && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        is_end
    })?;
    Some(&text[length + 2..])
}
