//! Named values beside a board: an object's keys, or variables in code. No list could hold every
//! way to change the rule or the edges, so this lists the names that cannot.

use crate::text::error::{Parsed, quote, unexpected};
use crate::text::json::{Member, for_each_member};
use crate::text::notes::{Keeper, Note};
use crate::text::rule;
use crate::text::syntax::fields::unquote;
use crate::{Board, Cause};

const LIFE: &str = "the rule of Life, such as `\"B3/S23\"`";

/// What a name stands for.
#[derive(Clone, Copy)]
enum Meaning {
    /// It only describes the board, maybe with a note that is worth keeping.
    Description(Option<Note>),
    Size(Side),
    Rule,
    /// One half of a rule, with Life's counts for it.
    Counts(&'static str),
}

/// What a size measures.
#[derive(Clone, Copy)]
pub(crate) enum Side {
    Width,
    Height,
    /// One of the two: people use `m` and `n` both ways.
    Either,
    /// Both, in any order.
    Both,
}

fn meaning(name: &str) -> Option<Meaning> {
    let mut name = name.to_ascii_lowercase();
    name.retain(|c| !"_- ".contains(c));
    Some(match name.as_str() {
        "name" | "title" => Meaning::Description(Some(Note::Name)),
        "author" => Meaning::Description(Some(Note::Author)),
        "description" | "comment" | "comments" => Meaning::Description(Some(Note::Comment)),
        "id" | "date" | "generation" | "gen" => Meaning::Description(None),
        "width" | "w" | "cols" | "columns" | "ncols" | "numcols" => Meaning::Size(Side::Width),
        "height" | "h" | "rows" | "nrows" | "numrows" => Meaning::Size(Side::Height),
        "m" | "n" => Meaning::Size(Side::Either),
        "size" | "shape" | "dimensions" => Meaning::Size(Side::Both),
        "b" | "born" | "birth" | "births" => Meaning::Counts("3"),
        "s" | "stay" | "survive" | "survives" | "survival" => Meaning::Counts("23"),
        _ if name.starts_with("rule") => Meaning::Rule,
        _ => return None,
    })
}

pub(crate) fn only_describes(name: &str) -> bool {
    matches!(meaning(name), Some(Meaning::Description(_)))
}

/// Whether lists of lists under this name are a rule, and no board.
pub(crate) fn is_a_rule(name: &str) -> bool {
    matches!(meaning(name), Some(Meaning::Rule))
}

/// Fails if the setting states another rule, or another size than that of `board`. Returns a name
/// that is not known, which is this one or one inside `value`.
pub(crate) fn check<'a>(
    name: &'a str,
    value: &'a str,
    board: &Board,
    notes: &mut Keeper<'a>,
) -> Parsed<'a, Option<&'a str>> {
    match meaning(name) {
        None => return Ok(Some(name)),
        Some(Meaning::Description(note)) => {
            note.into_iter().for_each(|it| notes.keep_value(it, value))
        }
        Some(Meaning::Size(Side::Both)) if value.starts_with('{') => {
            let mut unknown = None;
            for_each_member(value, |Member { key, value }| {
                let key = key.unwrap_or(value);
                match meaning(key) {
                    Some(Meaning::Size(side)) => check_size(key, value, side, board)?,
                    _ => unknown = unknown.or(Some(key)),
                }
                Ok(())
            })?;
            return Ok(unknown);
        }
        Some(Meaning::Size(side)) => check_size(name, value, side, board)?,
        Some(Meaning::Counts(_) | Meaning::Rule) if is_unset(value) => {}
        Some(Meaning::Counts(wanted)) => check_counts(name, value, wanted)?,
        Some(Meaning::Rule) if value.starts_with('{') => return check_rule_object(value, board),
        Some(Meaning::Rule) if value.starts_with('[') => check_rule_list(value)?,
        Some(Meaning::Rule) if unquote(value).is_empty() => {}
        Some(Meaning::Rule) => check_rule(unquote(value), board)?,
    }
    Ok(None)
}

fn is_unset(value: &str) -> bool {
    ["null", "None"].contains(&value)
}

/// Fails unless the numbers in `value`, which is called `name`, are that side of `board`.
pub(crate) fn check_size<'a>(
    name: &'a str,
    value: &str,
    side: Side,
    board: &Board,
) -> Parsed<'a, ()> {
    let (width, height) = (board.width(), board.height());
    let numbers = value.split(|c: char| c.is_whitespace() || "\"'[](),x×".contains(c));
    let numbers: Option<Vec<usize>> =
        numbers.filter(|word| !word.is_empty()).take(3).map(|word| word.parse().ok()).collect();
    let matches = match (side, numbers.as_deref()) {
        (Side::Width, Some(&[only])) => only == width,
        (Side::Height, Some(&[only])) => only == height,
        (Side::Either, Some(&[only])) => only == width || only == height,
        (Side::Both, Some(&[only])) => [only; 2] == [width, height],
        (Side::Both, Some(&[a, b])) => [[a, b], [b, a]].contains(&[width, height]),
        _ => false,
    };
    let cause = || Cause::DeclaredSize { size: quote(name), rows: height, columns: width };
    if matches { Ok(()) } else { Err(cause().at(name)) }
}

/// Fails unless `rule` is Life and, if it has a `:P`, that is the size of `board`.
pub(crate) fn check_rule<'a>(rule: &'a str, board: &Board) -> Parsed<'a, ()> {
    let Some(frame) = rule::parse(rule)? else { return Ok(()) };
    check_size(rule, &frame.width.to_string(), Side::Width, board)?;
    check_size(rule, &frame.height.to_string(), Side::Height, board)
}

/// Counts may be a list, a string or a number.
fn check_counts<'a>(name: &'a str, value: &str, wanted: &str) -> Parsed<'a, ()> {
    let counts = value.replace(|c: char| c.is_ascii_whitespace() || "[],\"'bBsS".contains(c), "");
    if counts.replace("32", "23") == wanted {
        return Ok(());
    }
    let value = unquote(value).trim_matches(['[', ']']);
    Err(Cause::Rule(quote(&format!("{name} {value}"))).at(name))
}

/// `["B3", "S23"]`, or the two lists of counts alone, in either order.
fn check_rule_list(list: &str) -> Parsed<'_, ()> {
    let mut parts = Vec::new();
    let only_counts = |c: char| c.is_ascii_whitespace() || "[],\"'".contains(c);
    for_each_member(list, |item| {
        parts.push(item.value.replace(only_counts, ""));
        if parts.len() > 2 { Err(unexpected(list, LIFE)) } else { Ok(()) }
    })?;
    let spelling = parts.join("/").replace("32", "23");
    let is_life = spelling == "3/23" || matches!(rule::parse(&spelling), Ok(None));
    if is_life { Ok(()) } else { Err(unexpected(list, LIFE)) }
}

/// `{"b": [3], "s": [2, 3]}`, or Life by its name. Returns a key that is not known.
fn check_rule_object<'a>(object: &'a str, board: &Board) -> Parsed<'a, Option<&'a str>> {
    let (mut has_births, mut has_survivals, mut is_named, mut unknown) =
        (false, false, false, None);
    for_each_member(object, |Member { key, value }| {
        let key = key.unwrap_or(value);
        match meaning(key) {
            Some(Meaning::Counts(wanted)) => {
                check_counts(key, value, wanted)?;
                *(if wanted == "3" { &mut has_births } else { &mut has_survivals }) = true;
            }
            Some(Meaning::Rule) => {
                check_rule(unquote(value), board)?;
                is_named = true;
            }
            Some(Meaning::Description(_)) => {
                is_named |= matches!(rule::parse(unquote(value)), Ok(None))
            }
            _ => unknown = unknown.or(Some(key)),
        }
        Ok(())
    })?;
    let is_stated = is_named || (has_births && has_survivals);
    if is_stated || unknown.is_some() { Ok(unknown) } else { Err(unexpected(object, LIFE)) }
}
