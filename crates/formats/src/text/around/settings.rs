//! Named values beside the cells: an object's keys, or the settings in a line. No list could hold
//! every way to change the rule or the edges, so this lists the names that cannot.

use super::keeper::Keeper;
use crate::text::notes::Note;
use crate::text::scan::error::{Parsed, quote, unexpected};
use crate::text::scan::json::{Member, for_each_member};
use crate::text::scan::rule::{self, Rule, States};
use crate::text::scan::words::{is_word, unquote};
use crate::{Board, Cause};

const LIFE: &str = "the rule of Life, such as `\"B3/S23\"`";

/// What a name stands for.
#[derive(Clone, Copy)]
pub(crate) enum Meaning {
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

/// What the sizes and the rules are compared with.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Whether the cells are a board, and no pattern.
    pub(crate) has_edges: bool,
}

impl Shape {
    pub(crate) fn of(board: &Board) -> Self {
        Self { width: board.width(), height: board.height(), has_edges: true }
    }
}

impl Meaning {
    pub(crate) fn of(name: &str) -> Option<Self> {
        let mut name = name.to_ascii_lowercase();
        name.retain(|c| !"_- ".contains(c));
        Some(match name.as_str() {
            "name" | "title" => Self::Description(Some(Note::Name)),
            "author" => Self::Description(Some(Note::Author)),
            "description" | "comment" | "comments" | "note" => {
                Self::Description(Some(Note::Comment))
            }
            "id" | "date" | "timestamp" | "generation" | "gen" | "step" | "population" => {
                Self::Description(None)
            }
            "pattern" | "category" | "period" | "source" | "url" | "$schema" => {
                Self::Description(None)
            }
            "width" | "w" | "cols" | "columns" | "ncols" | "numcols" => Self::Size(Side::Width),
            "height" | "h" | "rows" | "nrows" | "numrows" => Self::Size(Side::Height),
            "m" | "n" => Self::Size(Side::Either),
            "size" | "shape" | "dimensions" => Self::Size(Side::Both),
            "b" | "born" | "birth" | "births" => Self::Counts("3"),
            "s" | "stay" | "survive" | "survives" | "survival" => Self::Counts("23"),
            _ if name.starts_with("rule") => Self::Rule,
            _ => return None,
        })
    }

    /// In a line, the name may also be the last of several words, as in `const int ROWS`.
    pub(super) fn of_words(name: &str) -> Option<Self> {
        Self::of(name).or_else(|| Self::of(name.rsplit(|c| !is_word(c)).next()?))
    }
}

/// Whether `name` can only change the run, as `Neighborhood`, `grid edges` and `Boundary condition` do.
pub(super) fn changes_the_run(name: &str) -> bool {
    #[rustfmt::skip]
    const NAMES: &[&str] = &[
        "boundary", "boundaries", "border", "borders", "edge", "edges", "topology",
        "wrap", "wraps", "wrapping", "wraparound",
        "neighborhood", "neighborhoods", "neighbourhood", "neighbourhoods",
    ];
    const AFTER_THEM: &[&str] =
        &["around", "condition", "conditions", "type", "mode", "behavior", "behaviour", "handling"];
    let is_among = |word: &str, list: &[&str]| list.iter().any(|it| word.eq_ignore_ascii_case(it));
    let mut words =
        name.rsplit(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).peekable();
    words.next_if(|word| is_among(word, AFTER_THEM));
    // More words than that are prose, as in `Life on the edge: a glider`.
    words.next().is_some_and(|word| is_among(word, NAMES)) && words.nth(1).is_none()
}

/// Keeps `value`, if `name` says that it is the name, the author or a comment.
pub(crate) fn keep<'a>(name: &str, value: &'a str, keeper: &mut Keeper<'a>) {
    if let Some(Meaning::Description(Some(note))) = Meaning::of(name) {
        keeper.keep_value(note, value);
    }
}

/// Fails if the setting states another rule, or another `shape`, where that is known. Returns a
/// name inside `value` that is not understood.
pub(crate) fn check<'a>(
    meaning: Meaning,
    name: &'a str,
    value: &'a str,
    shape: Option<Shape>,
) -> Parsed<'a, Option<&'a str>> {
    let check_size =
        |name, value, side| shape.map_or(Ok(()), |it| check_size(name, value, side, it));
    match meaning {
        Meaning::Description(_) => {}
        Meaning::Size(Side::Both) if value.starts_with('{') => {
            let mut unknown = None;
            for_each_member(value, |Member { key, value }| {
                let key = key.unwrap_or(value);
                match Meaning::of(key) {
                    Some(Meaning::Size(side)) => check_size(key, value, side)?,
                    _ => unknown = unknown.or(Some(key)),
                }
                Ok(())
            })?;
            return Ok(unknown);
        }
        Meaning::Size(side) => check_size(name, value, side)?,
        Meaning::Counts(_) | Meaning::Rule if is_unset(value) => {}
        Meaning::Counts(wanted) => check_counts(name, value, wanted)?,
        Meaning::Rule if value.starts_with('{') => return check_rule_object(value, shape),
        Meaning::Rule if value.starts_with('[') => check_rule_list(value)?,
        Meaning::Rule if unquote(value).is_empty() => {}
        Meaning::Rule => check_rule(unquote(value), shape)?,
    }
    Ok(None)
}

fn is_unset(value: &str) -> bool {
    ["null", "None"].contains(&value)
}

/// Fails unless the numbers in `value`, which is called `name`, are that side of the cells.
pub(crate) fn check_size<'a>(
    name: &'a str,
    value: &str,
    side: Side,
    Shape { width, height, .. }: Shape,
) -> Parsed<'a, ()> {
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

fn check_rule(stated: &str, shape: Option<Shape>) -> Parsed<'_, ()> {
    rule::parse(stated, States::Two)?;
    shape.map_or(Ok(()), |shape| check_edges(stated, shape))
}

/// Fails if the rule has a `:P`, and the cells are not a board of that size.
pub(crate) fn check_edges(stated: &str, shape: Shape) -> Parsed<'_, ()> {
    let Some(frame) = rule::parse(stated, States::History)?.board else { return Ok(()) };
    if !shape.has_edges {
        return Err(Cause::Edges(quote(stated)).at(stated));
    }
    check_size(stated, &frame.width.to_string(), Side::Width, shape)?;
    check_size(stated, &frame.height.to_string(), Side::Height, shape)
}

fn is_plain_life(stated: &str) -> bool {
    matches!(rule::parse(stated, States::Two), Ok(Rule { board: None, .. }))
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
    let is_life = spelling == "3/23" || is_plain_life(&spelling);
    if is_life { Ok(()) } else { Err(unexpected(list, LIFE)) }
}

/// `{"b": [3], "s": [2, 3]}`, or Life by its name. Returns a key that is not known.
fn check_rule_object(object: &str, shape: Option<Shape>) -> Parsed<'_, Option<&str>> {
    let (mut has_births, mut has_survivals, mut is_named, mut unknown) =
        (false, false, false, None);
    for_each_member(object, |Member { key, value }| {
        let key = key.unwrap_or(value);
        match Meaning::of(key) {
            Some(Meaning::Counts(wanted)) => {
                check_counts(key, value, wanted)?;
                *(if wanted == "3" { &mut has_births } else { &mut has_survivals }) = true;
            }
            Some(Meaning::Rule) => {
                check_rule(unquote(value), shape)?;
                is_named = true;
            }
            Some(Meaning::Description(_)) => is_named |= is_plain_life(unquote(value)),
            _ => unknown = unknown.or(Some(key)),
        }
        Ok(())
    })?;
    let is_stated = is_named || (has_births && has_survivals);
    if is_stated || unknown.is_some() { Ok(unknown) } else { Err(unexpected(object, LIFE)) }
}
