//! What stands before a bracketed board: a label, and maybe a title, imports and settings. Any
//! other code may change the board or the rule, so it is refused.

use super::dimensions;
use super::tokens::{TokenKind, Tokens, is_word};
use crate::text::error::{Fault, Parsed, quote};
use crate::text::lines::{before, past};
use crate::text::notes::Keeper;
use crate::text::{settings, title};
use crate::{Board, Cause};

/// The words of the calls that only build a board from its rows, and the marks between them.
const BUILDING: &str = "np numpy torch jnp tf pd array asarray matrix tensor constant DataFrame \
                        vec Vec from new int bool boolean byte char return mut ( . : &";
/// The first words of a line that only makes names known.
const IMPORTS: [&str; 5] = ["import", "from", "use", "using", "package"];
/// The marks in a declaration, such as `let board: &[[i32; 2]; 2]` or `>>> self.board`.
const DECLARING: &str = "< > [ ] , ; : . & * $";
/// A label has fewer tokens than this, with all that stands above it.
const MOST_TOKENS: usize = 10_000;

/// Fails unless `text`, which ends where `board` begins with the bracket `open`, leaves that as it is.
pub(super) fn check<'a>(
    text: &'a str,
    open: &str,
    board: &Board,
    notes: &mut Keeper<'a>,
) -> Parsed<'a, ()> {
    let mut tokens = Tokens::new(text);
    let tokens = std::iter::from_fn(|| Some(tokens.next()).filter(|it| it.0 != TokenKind::End));
    let tokens = Vec::from_iter(tokens.map(|(_, token)| token).take(MOST_TOKENS));
    let code = Code { text };
    if tokens.len() == MOST_TOKENS {
        return Err(code.refuse(&tokens));
    }
    let only_builds = |line: &[&str]| line.iter().all(|token| is_among(token, BUILDING));
    let mut lines = Vec::from_iter(tokens.chunk_by(|a, b| code.is_on_one_line(a, b)));
    while lines.pop_if(|line| only_builds(line)).is_some() {}

    // The last line that is left ends in the label, unless it is a title or a setting of its own.
    let last = lines.pop().unwrap_or_default();
    let (labeled, call) = last.split_at(label_end(last));
    let is_on_the_board_s_line = last.last().is_some_and(|token| !past(text, token).contains('\n'));
    let is_a_declaration = open == "{" && labeled.is_empty() && only_names(call);
    let mut statements = Vec::from_iter(lines.into_iter().flat_map(statements_in));
    let label = if only_builds(call) {
        statements.extend(statements_in(labeled));
        statements.pop().unwrap_or_default()
    } else if is_a_declaration {
        call
    } else if is_on_the_board_s_line && !is_a_heading(last) {
        return Err(code.refuse(call));
    } else {
        statements.extend(statements_in(last));
        &[]
    };
    for statement in statements {
        code.check_statement(statement, board, notes)?;
    }
    if !is_a_declaration && !only_names(label.split_last().map_or(&[], |(_, name)| name)) {
        return Err(code.refuse(label));
    }
    title::check_rule_in(code.as_written(label))?;
    let declaration = match label.first() {
        Some(first) => &text[code.start(first)..],
        None => &text[text.rfind('\n').unwrap_or(0)..],
    };
    dimensions::check(declaration, text, board)
}

/// The text that the tokens are slices of.
#[derive(Clone, Copy)]
struct Code<'a> {
    text: &'a str,
}

impl<'a> Code<'a> {
    fn start(self, token: &str) -> usize {
        before(self.text, token).len()
    }

    fn is_on_one_line(self, first: &str, second: &str) -> bool {
        !self.text[self.start(first)..self.start(second)].contains('\n')
    }

    fn as_written(self, tokens: &[&str]) -> &'a str {
        let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else {
            return &self.text[..0];
        };
        &self.text[self.start(first)..self.start(last) + last.len()]
    }

    fn refuse(self, tokens: &[&str]) -> Fault<'a> {
        let code = self.as_written(tokens);
        Cause::Setting(quote(code)).at(code)
    }

    /// Fails unless it is an import, a title, or a setting that is known to be harmless.
    fn check_statement(
        self,
        statement: &[&'a str],
        board: &Board,
        notes: &mut Keeper<'a>,
    ) -> Parsed<'a, ()> {
        let statement = &statement[statement.iter().take_while(|it| **it == ">").count()..];
        let Some(first) = statement.first() else { return Ok(()) };
        if is_a_heading(statement) || (IMPORTS.contains(first) && !statement.contains(&"=")) {
            return Ok(());
        }
        let (name, value) = statement.split_at(label_end(statement));
        // In `let rows: usize =`, the name stands before the type.
        let name = name.split(|token| is_among(token, ": =")).rfind(|part| !part.is_empty());
        let typed_name =
            statement.split(|token| *token == ":").next().filter(|it| !it.contains(&"="));
        let name = if is_among(first, "let const var val") { typed_name.or(name) } else { name };
        match name.and_then(<[_]>::last) {
            // In code, `b` and `s` are variables, and no halves of a rule.
            Some(&"b" | &"s") => Err(self.refuse(statement)),
            Some(name) if !value.is_empty() => {
                let unknown = settings::check(name, self.as_written(value), board, notes);
                unknown?.map_or(Ok(()), |_| Err(self.refuse(statement)))
            }
            _ if is_a_title(statement) => title::check_sets_nothing(self.as_written(statement)),
            _ => Err(self.refuse(statement)),
        }
    }
}

/// Splits a line at a `;` outside brackets, and at such a `,` after a value.
fn statements_in<'t, 'a>(line: &'t [&'a str]) -> Vec<&'t [&'a str]> {
    let (mut depth, mut has_a_value) = (0, false);
    let parts = line.split(|token| {
        depth += i32::from(is_among(token, "( [ { <")) - i32::from(is_among(token, ") ] } >"));
        has_a_value |= is_among(token, "= :");
        depth <= 0 && (*token == ";" || (*token == "," && has_a_value))
    });
    parts.filter(|part| !part.is_empty()).collect()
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

/// Whether a line is words, with no mark that only code has.
fn is_a_title(line: &[&str]) -> bool {
    let is_prose = |token: &str| token.starts_with(is_word) || is_among(token, ". : ! ?");
    line[0].starts_with(char::is_alphabetic)
        && line.last().is_some_and(|last| is_prose(last))
        && line.iter().all(|token| is_prose(token) || token.starts_with([',', '-', '/', '–', '—']))
}

/// Whether a line is one of those around an example on LeetCode's page.
fn is_a_heading(line: &[&str]) -> bool {
    let is_its_word =
        |token: &&str| ["example", "input", "示例", "输入"].contains(&&*token.to_lowercase());
    line.first().is_some_and(is_its_word)
        && line.iter().all(|it| is_its_word(it) || *it == ":" || it.parse::<u32>().is_ok())
}
