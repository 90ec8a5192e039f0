//! `[[0,1],[1,1]]`, as it is copied from LeetCode's page or from code.

use super::tokens::{TokenKind, Tokens};
use super::{coordinates, label};
use crate::text::error::{Parsed, quote, unexpected};
use crate::text::lines::{before, lines};
use crate::{Board, Cause, World};

pub(crate) fn read<'a>(text: &'a str, warnings: &mut Vec<String>) -> Parsed<'a, World> {
    let mut tokens = after_label(Tokens::new(text));
    let open = loop {
        match tokens.next() {
            (TokenKind::Open, open) => break open,
            (TokenKind::Close | TokenKind::End, found) => {
                return Err(unexpected(found, "a board's `[`"));
            }
            _ => {}
        }
    };
    check_label(before(text, open), open)?;
    let (mut board, mut row, rows) = (Board::default(), Vec::new(), tokens);
    let cell = |token| {
        super::cell(token).map_err(|fault| match are_coordinates(rows) {
            true => Cause::Coordinates(quote(token)).at(token),
            false => fault,
        })
    };
    list(&mut tokens, open, |tokens, kind, open| {
        if kind != TokenKind::Open {
            return Err(unexpected(open, "a row's `[`"));
        }
        row.clear();
        list(tokens, open, |_, _, token| cell(token).map(|cell| row.push(cell)))?;
        board.push_row(&row).map_err(|cause| cause.at(open))
    })?;
    check_tail(tokens)?;
    warnings.extend(label::warning(before(text, open)));
    Ok(World::Board(board))
}

/// Whether the first rows are all pairs of whole numbers that are unlikely to be cells.
fn are_coordinates(mut tokens: Tokens<'_>) -> bool {
    use TokenKind::{Close, Comma, Open};
    let first = std::iter::repeat_with(|| tokens.next()).take(200).filter(|token| token.0 != Comma);
    let first = Vec::from_iter(first);
    let pair = |row: &[(TokenKind, &str)]| match row {
        [_, x, y, (Close, _)] => Some([x.1.parse::<i64>().ok()?, y.1.parse().ok()?]),
        _ => None,
    };
    let pairs: Option<Vec<_>> =
        first.chunks_exact(4).take_while(|row| row[0].0 == Open).map(pair).collect();
    pairs.is_some_and(|pairs| coordinates::are_likely(&pairs))
}

/// Skips to after the last `=` that comes before any cell, since a declaration may have brackets
/// of its own: `let board: [[i32; 2]; 2] =`.
fn after_label(mut tokens: Tokens<'_>) -> Tokens<'_> {
    let (mut start, mut depth) = (tokens, 0_i64);
    let mut previous = [TokenKind::End; 2];
    loop {
        let (kind, _) = tokens.next();
        match kind {
            // A board that is assigned is one, even if its first cell is bad.
            TokenKind::Open if previous == [TokenKind::Equals, TokenKind::Open] => return start,
            TokenKind::Close | TokenKind::Number if previous[1] == TokenKind::Open && depth > 1 => {
                return start;
            }
            TokenKind::Open => depth += 1,
            TokenKind::Close => depth -= 1,
            TokenKind::Equals => start = tokens,
            TokenKind::End => return start,
            _ => {}
        }
        previous = [previous[1], kind];
    }
}

/// A label may say anything, but a line of digit rows in it is a board that would be lost.
fn check_label<'a>(label: &str, open: &'a str) -> Parsed<'a, ()> {
    let is_row = |line: &str| {
        line.starts_with(['0', '1']) && line.bytes().all(|byte| b"01,; \t".contains(&byte))
    };
    if lines(label).any(is_row) { Err(Cause::SecondBoard.at(open)) } else { Ok(()) }
}

/// Reads items up to the bracket that matches `open`. Commas are optional, as in NumPy.
fn list<'a>(
    tokens: &mut Tokens<'a>,
    open: &str,
    mut item: impl FnMut(&mut Tokens<'a>, TokenKind, &'a str) -> Parsed<'a, ()>,
) -> Parsed<'a, ()> {
    let (close, expected) =
        if open == "[" { ("]", "a closing `]`") } else { ("}", "a closing `}`") };
    let mut after_item = false;
    loop {
        let (kind, token) = tokens.next();
        match kind {
            TokenKind::Close if token == close => return Ok(()),
            TokenKind::Close | TokenKind::End => return Err(unexpected(token, expected)),
            TokenKind::Comma if !after_item => return Err(Cause::EmptyCell.at(token)),
            TokenKind::Comma => {}
            _ => item(tokens, kind, token)?,
        }
        after_item = kind != TokenKind::Comma;
    }
}

/// Only the end of a statement may follow: `* 3` or `.T` would mean another board.
fn check_tail(mut tokens: Tokens<'_>) -> Parsed<'_, ()> {
    let mut in_dtype = false;
    let mut stray = None;
    loop {
        match tokens.next() {
            (TokenKind::Open, token) => return Err(Cause::SecondBoard.at(token)),
            (TokenKind::End, _) => break,
            (_, ")" | ";" | ",") => in_dtype = false,
            (_, "dtype") => in_dtype = true,
            (_, token) if !in_dtype => stray = stray.or(Some(token)),
            _ => {}
        }
    }
    stray.map_or(Ok(()), |token| Err(unexpected(token, "nothing after the board")))
}
