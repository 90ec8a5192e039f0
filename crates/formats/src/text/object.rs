//! The one board inside a JSON object, at any depth.

use std::ops::Range;

use crate::Cause;
use crate::text::error::{Parsed, quote, quote_all, unexpected};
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
    let Contents { tables, keys } = contents(text)?;
    let is_a_board =
        |table: &&str| tables.len() == 1 || bracketed::read(table, &mut Vec::new()).is_ok();
    let (boards, others): (Vec<&str>, Vec<&str>) = tables.iter().copied().partition(is_a_board);
    let board = match (&boards[..], others.first()) {
        ([only], _) | ([], Some(only)) => *only,
        ([_, second, ..], _) => return Err(Cause::SecondBoard.at(second)),
        ([], None) => {
            return Err(unexpected(
                text.trim_ascii(),
                "an object with a board such as `[[0,1]]` in it",
            ));
        }
    };
    // No list of keys could hold every way to change the rule or the edges, so all that is not used is named.
    let start = |part: &str| before(text, part).len();
    let mut unused = Vec::from_iter(keys.iter().filter(|key| !key.span.contains(&start(board))));
    let mut end = 0;
    unused.retain(|key| {
        let is_inside_the_last = key.span.start < end;
        end = end.max(key.span.end);
        !is_inside_the_last
    });
    let has_no_key = |table: &&str| unused.is_empty() && *table != board;
    let mut skipped =
        Vec::from_iter(unused.iter().filter(|key| !key.is_a_rule).map(|key| key.name));
    skipped.extend(others.iter().copied().filter(has_no_key));
    if !skipped.is_empty() {
        warnings.push(format!("skipped {} in the object", quote_all(&skipped)));
    }
    Ok(board)
}

#[derive(Default)]
struct Contents<'a> {
    /// Every list of lists that holds no object and is in no other such list.
    tables: Vec<&'a str>,
    keys: Vec<Key<'a>>,
}

struct Key<'a> {
    name: &'a str,
    /// From the key to the end of its value.
    span: Range<usize>,
    /// The brackets that are open around it.
    depth: usize,
    /// Whether its value has been checked to be Life.
    is_a_rule: bool,
}

/// On the way, it checks any rule.
fn contents(text: &str) -> Parsed<'_, Contents<'_>> {
    let (Contents { mut tables, mut keys }, mut rest, mut depth) =
        (Contents::default(), text, 0_usize);
    // The indices of the keys whose values have not ended.
    let mut open_keys: Vec<usize> = Vec::new();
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
                end_keys(&mut keys, &mut open_keys, depth, start);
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
                    end_keys(&mut keys, &mut open_keys, depth, start);
                    open_keys.push(keys.len());
                    keys.push(Key {
                        name: before(mark, rest).trim_matches(['"', '\'']),
                        span: start..text.len(),
                        depth,
                        is_a_rule: name.starts_with("rule") || counts_for(&name).is_some(),
                    });
                    if name.starts_with("rule") && value.starts_with(['[', '{']) {
                        open_rule.get_or_insert((text.len() - value.len(), depth));
                    } else {
                        check_rule(&name, before(mark, rest), value)?;
                    }
                }
            }
        }
    }
    if depth == 0 {
        Ok(Contents { tables, keys })
    } else {
        Err(unexpected(end(text), "a closing `}`"))
    }
}

/// Ends, at this `offset`, the `open` keys that have at least this `depth`.
fn end_keys(keys: &mut [Key<'_>], open: &mut Vec<usize>, depth: usize, offset: usize) {
    while let Some(index) = open.pop_if(|index| keys[*index].depth >= depth) {
        keys[index].span.end = offset;
    }
}

/// For the key of one half of a rule: Life's counts, in each order.
fn counts_for(name: &str) -> Option<[&'static str; 2]> {
    match name {
        "birth" | "born" => Some(["3"; 2]),
        "survive" | "survival" => Some(["23", "32"]),
        _ => None,
    }
}

/// Fails if the quoted `key`, whose letters are `name`, and the value at the start of `rest` state a
/// rule other than Life.
fn check_rule<'a>(name: &str, key: &'a str, rest: &'a str) -> Parsed<'a, ()> {
    let string = after_string(rest).map(|after| &rest[1..rest.len() - after.len() - 1]);
    let plain = rest.split([',', '}', '\n']).next().unwrap_or(rest).trim_end();
    let is_unset = string == Some("") || rest.starts_with("null") || rest.starts_with("None");
    match (counts_for(name), string) {
        (Some(wanted), _) => {
            let list = rest.strip_prefix('[').and_then(|list| Some(list.split_once(']')?.0));
            let value = string.or(list).unwrap_or(plain);
            let counts =
                value.replace(|c: char| c.is_ascii_whitespace() || ",\"'bBsS".contains(c), "");
            let is_life = wanted.contains(&&*counts) || (is_unset && string.is_none());
            if is_life {
                Ok(())
            } else {
                Err(Cause::Rule(quote(&format!("{name} {value}"))).at(key))
            }
        }
        _ if !name.starts_with("rule") || is_unset => Ok(()),
        (_, Some(rule)) => rule::parse(rule).map(drop),
        _ => Err(unexpected(plain, LIFE)),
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
