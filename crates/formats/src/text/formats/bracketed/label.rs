//! What stands before a board in its own statement: a label, and the calls that only build it. Any
//! other code may change the board, so it is refused.

use super::tokens::{TokenKind, Tokens};
use crate::Cause;
use crate::text::scan::error::{Parsed, quote};
use crate::text::scan::lines::{before, from, past, through};
use crate::text::scan::rule;
use crate::text::scan::words::is_word;

/// The words of the calls that only build a board from its rows, and the marks between them.
const BUILDING: &str = "np numpy torch jnp tf pd array asarray matrix tensor constant DataFrame \
                        vec Vec from new int bool boolean byte char return mut ( . : &";
/// The marks in a declaration, such as `let board: &[[i32; 2]; 2]` or `>>> self.board`.
const DECLARING: &str = "< > [ ] , ; : . & * $";
/// A label has fewer tokens than this.
const MOST_TOKENS: usize = 10_000;

fn tokens_of(text: &str) -> Vec<&str> {
    let mut tokens = Tokens::new(text);
    let tokens = std::iter::from_fn(|| Some(tokens.next()).filter(|it| it.0 != TokenKind::End));
    tokens.map(|(_, token)| token).take(MOST_TOKENS).collect()
}

/// Whether the statement on `line` goes on in the next line.
pub(super) fn goes_on(line: &str) -> bool {
    let code = rule::without_comment(line);
    let ends_in_a_sign = |signs: &str| {
        let last = code.rsplit(' ').next().unwrap_or_default();
        is_among(last, signs) && !code.starts_with(last)
    };
    (code.ends_with('=') && !code.starts_with('='))
        || code.matches('(').count() > code.matches(')').count()
        || (code.ends_with(']') && code.contains("]["))
        || ends_in_a_sign("- + * ~ \\")
}

/// The end of `code`, from where its last statement begins.
pub(super) fn last_statement(code: &str) -> &str {
    let tokens = tokens_of(code);
    let last_that_names = tokens.iter().rposition(|token| !is_among(token, BUILDING));
    let (mut start, mut depth, mut has_a_value) = (code, 0_usize, false);
    for (index, token) in tokens.iter().enumerate() {
        depth += usize::from(is_among(token, "( [ { <"));
        depth = depth.saturating_sub(usize::from(is_among(token, ") ] } >")));
        has_a_value |= is_among(token, "= :");
        let rest = past(code, token);
        let gap = tokens.get(index + 1).map_or(rest, |next| before(rest, next));
        let next_line = gap.find('\n').filter(|_| *token != "=" && Some(index) < last_that_names);
        match (depth, *token, next_line) {
            (0, ";", _) => start = rest,
            (0, ",", _) if has_a_value => start = rest,
            (0, _, Some(line_end)) => start = &rest[line_end..],
            _ => {}
        }
    }
    start
}

/// Fails unless the `label` leaves the board as it is. `open` is the board's first bracket.
pub(super) fn check<'a>(label: &'a str, open: &str) -> Parsed<'a, ()> {
    let refuse = |tokens: &[&str]| {
        let code = match (tokens.first(), tokens.last()) {
            (Some(first), Some(last)) => from(through(label, last), first),
            _ => label,
        };
        Err(Cause::Code(quote(code)).at(code))
    };
    let tokens = tokens_of(label);
    let (labeled, call) = tokens.split_at(label_end(&tokens));
    let is_a_declaration = open == "{" && labeled.is_empty() && only_names(call);
    let only_builds = call.iter().all(|token| is_among(token, BUILDING));
    if !only_builds && !is_a_declaration && !is_a_heading(&tokens) {
        return refuse(call);
    }
    let name = labeled.split_last().map_or(&[][..], |(_, name)| name);
    if tokens.len() == MOST_TOKENS || !only_names(name) {
        return refuse(labeled);
    }
    Ok(())
}

fn is_among(token: &str, list: &str) -> bool {
    list.split(' ').any(|it| it == token)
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

/// Whether the tokens before an `=` only name what follows, as `let board: [[i32; 2]; 2]` does, and
/// `f(board`, `x -` and `board[1:3]` do not.
fn only_names(name: &[&str]) -> bool {
    let count = |marks: &[&str], mark| {
        marks.iter().skip_while(|it| **it == ">").filter(|it| **it == mark).count()
    };
    let is_in_an_index = |at: usize| count(&name[..at], "[") > count(&name[..at], "]");
    name.iter().all(|token| token.starts_with(is_word) || is_among(token, DECLARING))
        && name.last().is_none_or(|last| last.starts_with(is_word) || is_among(last, "] > :"))
        && count(name, "<") == count(name, ">")
        && !name.iter().rposition(|token| *token == ":").is_some_and(is_in_an_index)
}

/// Whether a line is one of those around an example on LeetCode's page.
fn is_a_heading(line: &[&str]) -> bool {
    let is_its_word =
        |token: &&str| ["example", "input", "示例", "输入"].contains(&&*token.to_lowercase());
    line.first().is_some_and(is_its_word)
        && line.iter().all(|it| is_its_word(it) || *it == ":" || it.parse::<u32>().is_ok())
}
