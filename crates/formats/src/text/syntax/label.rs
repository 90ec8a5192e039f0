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

/// Fails unless `text`, which ends where `board` begins, leaves that as it is.
pub(super) fn check<'a>(text: &'a str, board: &Board, notes: &mut Keeper<'a>) -> Parsed<'a, ()> {
    let mut tokens = Tokens::new(text);
    let tokens = std::iter::from_fn(|| Some(tokens.next()).filter(|it| it.0 != TokenKind::End));
    let tokens = Vec::from_iter(tokens.map(|(_, token)| token).take(MOST_TOKENS));
    let code = Code { text };
    if tokens.len() == MOST_TOKENS {
        return Err(code.refuse(&tokens));
    }
    let (above, call) = tokens.split_at(label_end(&tokens));
    let mut statements = code.statements(above);
    let label = statements.pop().unwrap_or_default();
    for statement in statements {
        code.check_statement(statement, board, notes)?;
    }
    if !is_a_label(label) {
        return Err(code.refuse(label));
    }
    title::check_rule_in(code.as_written(label))?;

    let mut lines = Vec::from_iter(call.chunk_by(|a, b| code.is_on_one_line(a, b)));
    let only_builds = |line: &[&str]| line.iter().all(|token| is_among(token, BUILDING));
    let own_line = lines.pop_if(|line| !past(text, line[line.len() - 1]).contains('\n'));
    if let Some(line) = own_line.filter(|line| !only_builds(line) && !is_a_heading(line)) {
        return Err(code.refuse(line));
    }
    for line in lines.into_iter().filter(|line| !only_builds(line)) {
        // Between an `=` and the board, even a line of plain words is code.
        if label.last() == Some(&"=") {
            return Err(code.refuse(line));
        }
        code.statements(line)
            .into_iter()
            .try_for_each(|it| code.check_statement(it, board, notes))?;
    }
    let declaration = match label.first() {
        Some(first) => &text[before(text, first).len()..],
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

    /// Splits at line ends, at a `;` outside brackets, and at such a `,` after a value.
    fn statements<'t>(self, tokens: &'t [&'a str]) -> Vec<&'t [&'a str]> {
        let mut statements = Vec::new();
        for line in tokens.chunk_by(|a, b| self.is_on_one_line(a, b)) {
            let (mut depth, mut has_a_value) = (0, false);
            let parts = line.split(|token| {
                depth +=
                    i32::from(is_among(token, "( [ { <")) - i32::from(is_among(token, ") ] } >"));
                has_a_value |= is_among(token, "= :");
                depth <= 0 && (*token == ";" || (*token == "," && has_a_value))
            });
            statements.extend(parts.filter(|part| !part.is_empty()));
        }
        statements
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
            Some(name) if !value.is_empty() => {
                let unknown = settings::check(name, self.as_written(value), board, notes);
                unknown?.map_or(Ok(()), |_| Err(self.refuse(statement)))
            }
            _ if is_a_title(statement) => title::check_sets_nothing(self.as_written(statement)),
            _ => Err(self.refuse(statement)),
        }
    }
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

/// Whether a statement only names what follows, as `let board: [[i32; 2]; 2] =` does, and
/// `f(board =` or `x -=` do not.
fn is_a_label(statement: &[&str]) -> bool {
    let [name @ .., _] = statement else { return true };
    let count =
        |mark: &str| name.iter().skip_while(|it| **it == ">").filter(|it| **it == mark).count();
    name.iter().all(|token| token.starts_with(is_word) || is_among(token, DECLARING))
        && name.last().is_none_or(|last| last.starts_with(is_word) || is_among(last, "] > :"))
        && count("<") == count(">")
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
