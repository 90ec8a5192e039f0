//! The one board inside a JSON object, at any depth.

use crate::Cause;
use crate::text::error::{Parsed, quote, unexpected};
use crate::text::lines::{before, end};
use crate::text::rule;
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

/// Every list of lists that holds no object and is in no other such list. On the way, it checks
/// any rule.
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
                rest =
                    after_string(mark).ok_or_else(|| unexpected(end(text), "a closing quote"))?;
                if let Some(value) = rest.trim_ascii_start().strip_prefix(':') {
                    check_rule(before(mark, rest), value.trim_ascii_start())?;
                }
            }
        }
    }
    if depth == 0 { Ok(tables) } else { Err(unexpected(end(text), "a closing `}`")) }
}

/// Fails if the quoted `key`, and the value at the start of `rest`, state a rule other than Life.
fn check_rule<'a>(key: &'a str, rest: &'a str) -> Parsed<'a, ()> {
    let name = key.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
    let string = after_string(rest).map(|after| &rest[1..rest.len() - after.len() - 1]);
    let counts = |wanted: [&str; 2]| {
        let list = rest.strip_prefix('[').and_then(|list| Some(list.split_once(']')?.0));
        let Some(value) = string.or(list) else { return Ok(()) };
        let is_life = wanted.contains(&&*value.replace(|c: char| !c.is_ascii_digit(), ""));
        // Anything else, such as a list of cells that were born, is no rule.
        let is_counts = value.chars().all(|c| c.is_ascii_whitespace() || "012345678,".contains(c));
        let rule = quote(&format!("{name} {value}"));
        if is_life || !is_counts { Ok(()) } else { Err(Cause::Rule(rule).at(key)) }
    };
    match (name.as_str(), string) {
        ("rule" | "rules" | "rulestring", Some(rule)) if !rule.is_empty() => {
            rule::parse(rule).map(drop)
        }
        ("birth" | "born", _) => counts(["3"; 2]),
        ("survive" | "survival", _) => counts(["23", "32"]),
        _ => Ok(()),
    }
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
