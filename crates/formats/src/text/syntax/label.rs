//! What stands before a bracketed board. A label is skipped in silence, and anything else is named, since it
//! may change the board or the rule.

use super::tokens::{TokenKind, Tokens};
use crate::text::error::quote_all;
use crate::text::lines::before;

/// The words of the calls that only build a board from its rows, and the marks between them.
const BUILDING: &str =
    "np numpy torch array asarray matrix tensor vec Vec from new int return ( . : &";

/// A warning that quotes the code in `text`, which ends where a board begins, if it has any besides a label.
pub(super) fn warning(text: &str) -> Option<String> {
    let mut tokens = Tokens::new(text);
    let tokens = std::iter::from_fn(|| Some(tokens.next()).filter(|it| it.0 != TokenKind::End));
    let tokens = Vec::from_iter(tokens.map(|(_, token)| token));
    let start = |token: &str| before(text, token).len();
    let is_on_one_line = |a: &&str, b: &&str| !text[start(a)..start(b)].contains('\n');

    let (above, call) = tokens.split_at(label_end(&tokens));
    let mut skipped = Vec::from_iter(above.chunk_by(is_on_one_line));
    skipped.pop_if(|line| is_a_label(line));
    skipped.retain(|line| !is_a_heading(line));
    let only_builds =
        |line: &&[&str]| line.iter().all(|token| BUILDING.split(' ').any(|it| it == *token));
    skipped.extend(
        call.chunk_by(is_on_one_line).filter(|line| !only_builds(line) && !is_a_heading(line)),
    );

    let as_written = |line: &&[&str]| {
        let last = line.last()?;
        let end = start(last) + last.len();
        // A closing quote is no token.
        Some(&text[start(line[0])..end + usize::from(text[end..].starts_with(['"', '\'']))])
    };
    let lines = Vec::from_iter(skipped.iter().filter_map(as_written));
    (!lines.is_empty()).then(|| format!("skipped {} before the board", quote_all(&lines)))
}

/// The number of tokens up to the last `=` or, with none, to the last `:` that is not in a `::`.
fn label_end(tokens: &[&str]) -> usize {
    let is_a_lone_colon = |&index: &usize| {
        tokens[index] == ":"
            && tokens.get(index + 1) != Some(&":")
            && !tokens[..index].ends_with(&[":"])
    };
    let equals = tokens.iter().rposition(|token| *token == "=");
    equals.or_else(|| (0..tokens.len()).rfind(is_a_lone_colon)).map_or(0, |index| index + 1)
}

/// Whether a line only names what follows, as `let board: [[i32; 2]; 2] =` does, and `f(board =` or `x -=` do not.
fn is_a_label(line: &[&str]) -> bool {
    let [name @ .., _] = line else { return true };
    let outside_its_type = name.iter().take_while(|token| **token != "[");
    !name.contains(&"=")
        && !name.contains(&"(")
        && !outside_its_type.clone().any(|token| *token == ";")
        && name.last().is_none_or(|last| !["+", "-", "*", "/", "^", "|", "&"].contains(last))
}

/// Whether a line is one of those around an example on LeetCode's page.
fn is_a_heading(line: &[&str]) -> bool {
    let is_its_word =
        |token: &&str| ["example", "input", "示例", "输入"].contains(&&*token.to_lowercase());
    line.first().is_some_and(is_its_word)
        && line.iter().all(|it| is_its_word(it) || *it == ":" || it.parse::<u32>().is_ok())
}
