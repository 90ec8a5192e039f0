//! The one board inside a JSON object, at any depth.

use crate::Cause;
use crate::text::error::{Parsed, quote, unexpected};
use crate::text::lines::end;
use crate::text::syntax::bracketed;

/// Whether `text` starts with an object's first key, maybe inside a list.
pub(crate) fn is_object(text: &str) -> bool {
    let object = text.trim_start_matches(|c: char| c == '[' || c.is_ascii_whitespace());
    let key = object.strip_prefix('{').map(str::trim_ascii_start);
    key.and_then(after_string).is_some_and(|rest| rest.trim_ascii_start().starts_with(':'))
}

/// The slice that is its board.
pub(crate) fn board<'a>(text: &'a str, warnings: &mut Vec<String>) -> Parsed<'a, &'a str> {
    let tables = tables(text)?;
    let (boards, others): (Vec<&str>, Vec<&str>) = match tables[..] {
        [] => {
            return Err(unexpected(
                text.trim_ascii(),
                "an object with a board such as `[[0,1]]` in it",
            ));
        }
        [only] => return Ok(only),
        _ => tables.iter().partition(|table| bracketed::read(table).is_ok()),
    };
    match boards[..] {
        [] => Ok(others[0]),
        [only] => {
            warnings.push(format!("skipped {}, which is no board", quote(others[0])));
            Ok(only)
        }
        [_, second, ..] => Err(Cause::SecondBoard.at(second)),
    }
}

/// Every list of lists that holds no object and is in no other such list.
fn tables(text: &str) -> Parsed<'_, Vec<&str>> {
    let (mut tables, mut rest, mut depth) = (Vec::new(), text, 0_usize);
    // Where the table that is open starts, and the depth outside it.
    let mut open: Option<(usize, usize)> = None;
    while let Some(index) = rest.find(['"', '\'', '[', ']', '{', '}']) {
        let mark = &rest[index..];
        let start = text.len() - mark.len();
        rest = &mark[1..];
        match mark.as_bytes()[0] {
            b'[' if open.is_none() && rest.trim_ascii_start().starts_with('[') => {
                (open, depth) = (Some((start, depth)), depth + 1);
            }
            b'[' => depth += 1,
            b'{' => (open, depth) = (None, depth + 1),
            b']' | b'}' => {
                depth = depth
                    .checked_sub(1)
                    .ok_or_else(|| unexpected(&mark[..1], "nothing after the object"))?;
                tables.extend(
                    open.take_if(|open| open.1 == depth).map(|(first, _)| &text[first..=start]),
                );
            }
            _ => {
                rest = after_string(mark).ok_or_else(|| unexpected(end(text), "a closing quote"))?
            }
        }
    }
    if depth == 0 { Ok(tables) } else { Err(unexpected(end(text), "a closing `}`")) }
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
