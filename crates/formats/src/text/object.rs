//! The one board inside a JSON object, at any depth.

use crate::Cause;
use crate::text::error::{Parsed, quote, unexpected};
use crate::text::lines::{after_comments, before, end};
use crate::text::rule;
use crate::text::syntax::bracketed;

/// Whether `text` starts with an object's first key, maybe inside a list.
pub(crate) fn is_object(text: &str) -> bool {
    let object = after_comments(after_comments(text).trim_start_matches(['[', ' ', '\t', '\n']));
    let key = object.strip_prefix('{').map(after_comments);
    key.and_then(after_string).is_some_and(|rest| after_comments(rest).starts_with(':'))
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
    // The same for a rule that is a list or an object.
    let mut open_rule: Option<(usize, usize)> = None;
    while let Some(index) = rest.find(['"', '\'', '[', ']', '{', '}', '#', '/']) {
        let mark = &rest[index..];
        let start = text.len() - mark.len();
        rest = &mark[1..];
        match mark.as_bytes()[0] {
            b'[' if open.is_none() && after_comments(rest).starts_with('[') => {
                (open, depth) = (Some((start, depth)), depth + 1);
            }
            b'[' => depth += 1,
            b'#' | b'/' => rest = &rest[rest.len().saturating_sub(after_comments(mark).len())..],
            b'{' => (open, depth) = (None, depth + 1),
            b']' | b'}' => {
                depth = depth
                    .checked_sub(1)
                    .ok_or_else(|| unexpected(&mark[..1], "nothing after the object"))?;
                let closed = |open: &mut Option<(usize, usize)>| {
                    open.take_if(|open| open.1 == depth).map(|(first, _)| &text[first..=start])
                };
                tables.extend(closed(&mut open).filter(|_| open_rule.is_none()));
                closed(&mut open_rule).map_or(Ok(()), check_spelled_rule)?;
            }
            _ => {
                rest =
                    after_string(mark).ok_or_else(|| unexpected(end(text), "a closing quote"))?;
                if let Some(value) = after_comments(rest).strip_prefix(':').map(after_comments) {
                    let name = before(mark, rest).to_ascii_lowercase();
                    let name = name.replace(|c: char| !c.is_ascii_alphabetic(), "");
                    if name.starts_with("rule") && value.starts_with(['[', '{']) {
                        open_rule.get_or_insert((text.len() - value.len(), depth));
                    } else {
                        check_rule(&name, before(mark, rest), value)?;
                    }
                }
            }
        }
    }
    if depth == 0 { Ok(tables) } else { Err(unexpected(end(text), "a closing `}`")) }
}

/// Fails if the quoted `key`, whose letters are `name`, and the value at the start of `rest` state a
/// rule other than Life.
fn check_rule<'a>(name: &str, key: &'a str, rest: &'a str) -> Parsed<'a, ()> {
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
    match (name, string) {
        ("birth" | "born", _) => counts(["3"; 2]),
        ("survive" | "survival", _) => counts(["23", "32"]),
        _ if !name.starts_with("rule") || string == Some("") => Ok(()),
        (_, Some(rule)) => rule::parse(rule).map(drop),
        _ if rest.starts_with("null") || rest.starts_with("None") => Ok(()),
        _ => Err(unexpected(rest.split([',', '}', '\n']).next().unwrap_or(rest), LIFE)),
    }
}

const LIFE: &str = "the rule of Life, such as `\"B3/S23\"`";

/// Fails unless a list or an object is Life's rule: `{"b": [3], "s": [2, 3]}`, `["B3", "S23"]`, the
/// two lists of counts alone in either order, or a name with no counts.
fn check_spelled_rule(value: &str) -> Parsed<'_, ()> {
    let (mut spelling, mut word, mut letter) = (String::new(), String::new(), None);
    let mut rest = after_comments(value);
    while let Some(c) = rest.chars().next() {
        rest = after_comments(&rest[c.len_utf8()..]);
        if c.is_alphabetic() {
            word.push(c.to_ascii_lowercase());
            continue;
        }
        // A word says what the counts after it are for, and `?` stands for any other meaning.
        letter = match std::mem::take(&mut word).as_str() {
            "" => letter,
            "b" | "born" | "birth" | "births" => Some('b'),
            "s" | "stay" | "survive" | "survives" | "survival" => Some('s'),
            _ => Some('?'),
        };
        if c.is_ascii_digit() {
            spelling.extend(letter.take().into_iter().chain([c]));
        } else if c == ']' && !spelling.contains(['b', 's']) {
            spelling.push('/');
        }
    }
    let is_life = match spelling.trim_matches('/') {
        "" => value.split(['"', '\'']).any(|name| rule::parse(name).is_ok()),
        spelling => spelling == "3/23" || rule::parse(spelling).is_ok(),
    };
    let has_other_neighbors = ["neumann", "hex"].iter().any(|it| value.to_lowercase().contains(it));
    if is_life && !has_other_neighbors { Ok(()) } else { Err(unexpected(value, LIFE)) }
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
