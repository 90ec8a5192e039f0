//! The one board inside a JSON object, at any depth.

use super::bracketed;
use crate::text::around::keeper::Keeper;
use crate::text::around::settings::{self, Meaning, Shape};
use crate::text::reading::Reading;
use crate::text::scan::error::{Parsed, quote, unexpected, unexpected_char};
use crate::text::scan::json::{self, Member, Quotes, for_each_member};
use crate::text::scan::lines::{after_comments, holds};
use crate::{Board, Cause};

/// A limit keeps the stack small, and the time linear.
const DEEPEST: usize = 32;

/// Whether `text` starts with an object's first key, maybe inside a list.
pub(crate) fn is_object(text: &str) -> bool {
    let object = after_comments(after_comments(text).trim_start_matches(['[', ' ', '\t', '\n']));
    object.strip_prefix('{').map(after_comments).is_some_and(json::starts_with_a_key)
}

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'a>) -> Parsed<'a, Board> {
    let (object, rest) = json::split_value(after_comments(text))?;
    let rest = after_comments(after_comments(rest).trim_start_matches([';', ',']));
    if rest.starts_with(['[', '{']) {
        return Err(Cause::SecondBoard.at(rest));
    } else if !rest.is_empty() {
        return Err(unexpected_char(rest, "nothing after the object"));
    }
    let mut found = None;
    find(object, &mut Vec::new(), &mut found)?;
    let expected = "an object with a board such as `[[0,1]]` in it";
    let table = found.ok_or_else(|| unexpected(object, expected))?;
    let board = bracketed::read_table(table.text)?.board;
    reading.take_code(text, table.text, &board, Quotes::Strings)?;
    table.check_the_rest(object, Shape::of(&board), &mut reading.keeper)?;
    Ok(board)
}

/// A list of lists.
struct Table<'a> {
    text: &'a str,
    /// The way to it, as `jq` takes one, if its keys are plain words.
    path: Option<String>,
}

/// Looks for the first table that may hold only 0 and 1, or else for the first of any. `path` has
/// the steps to `value`.
fn find<'a>(
    value: &'a str,
    path: &mut Vec<Option<String>>,
    found: &mut Option<Table<'a>>,
) -> Parsed<'a, ()> {
    if is_table(value) {
        let may_be_a_board = |table: &str| !table.bytes().any(|byte| matches!(byte, b'2'..=b'9'));
        match found.as_ref().map(|first| [first.text, value].map(may_be_a_board)) {
            Some([true, true]) => return Err(Cause::SecondBoard.at(value)),
            Some([_, false]) => {}
            _ => *found = Some(Table { text: value, path: path.iter().cloned().collect() }),
        }
        return Ok(());
    }
    if path.len() > DEEPEST {
        return Err(unexpected_char(value, "at most 32 levels of objects and lists"));
    }
    let mut indices = 0..;
    for_each_member(value, |Member { key, value }| {
        let index: usize = indices.next().unwrap_or_default();
        let is_a_rule = matches!(key.and_then(Meaning::of), Some(Meaning::Rule));
        if is_a_rule || !value.starts_with(['[', '{']) {
            return Ok(());
        }
        let is_plain = |key: &str| {
            key.starts_with(char::is_alphabetic)
                && key.len() <= 40
                && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        };
        path.push(match key {
            Some(key) => is_plain(key).then(|| format!(".{key}")),
            None => Some(format!("{}[{index}]", if path.is_empty() { "." } else { "" })),
        });
        find(value, path, found)?;
        path.pop();
        Ok(())
    })
}

fn is_table(value: &str) -> bool {
    let inside = |list| str::strip_prefix(list, '[').map(after_comments);
    inside(value).and_then(inside).is_some_and(|first| !first.starts_with('{'))
}

impl<'a> Table<'a> {
    /// Fails unless each member of `value` leads to this table, or is known to be harmless.
    fn check_the_rest(
        &self,
        value: &'a str,
        shape: Shape,
        keeper: &mut Keeper<'a>,
    ) -> Parsed<'a, ()> {
        for_each_member(value, |Member { key, value }| {
            if value.as_ptr() == self.text.as_ptr() {
                return Ok(());
            }
            if holds(value, self.text) {
                return self.check_the_rest(value, shape, keeper);
            }
            let unknown = match key.zip(key.and_then(Meaning::of)) {
                Some((key, meaning)) => {
                    settings::keep(key, value, keeper);
                    settings::check(meaning, key, value, Some(shape))?
                }
                None => Some(key.unwrap_or(value)),
            };
            unknown.map_or(Ok(()), |key| {
                Err(Cause::Key { key: quote(key), path: self.path.clone() }.at(key))
            })
        })
    }
}
