//! `[[0,1],[1,1]]`, as it is copied from LeetCode's page or from code.

mod dimensions;
mod label;
mod tokens;

use crate::text::coordinates;
use crate::text::reading::Reading;
use crate::text::scan::error::{Parsed, quote, unexpected};
use crate::text::scan::json::Quotes;
use crate::text::scan::lines::{after_line, before, from, past, through};
use crate::text::scan::words::{cell, is_word};
use crate::{Board, Cause};
use tokens::{TokenKind, Tokens};

/// Whether `line` has a list inside a list, or leaves one open. A title may have `[one]`.
pub(crate) fn starts(line: &str) -> bool {
    let mut is_open = false;
    for byte in line.bytes() {
        match byte {
            b'[' | b'{' if is_open => return true,
            b'[' | b'{' => is_open = true,
            b']' | b'}' => is_open = false,
            _ => {}
        }
    }
    is_open
}

/// Whether `line` may be a part of the board's own statement, which surely holds `first_line`.
pub(crate) fn claims(line: &str, first_line: &str) -> bool {
    let list = line.split_once('[').map_or("", |(_, list)| list);
    let has_a_row = list.split(|c| !is_word(c)).any(|word| cell(word).is_ok());
    label::goes_on(line) || (has_a_row && !starts(first_line))
}

/// `text` from where the board's own statement begins.
pub(crate) fn own_statement(text: &str) -> &str {
    find_open(text).map_or(text, |(_, open)| from(text, label::last_statement(before(text, open))))
}

/// Reads the board's own statement. The text `above` it may define the names of its sizes.
pub(crate) fn read<'a>(
    text: &'a str,
    above: &'a str,
    reading: &mut Reading<'a>,
) -> Parsed<'a, Board> {
    let Table { board, cells } = read_table(text)?;
    let label = before(text, cells);
    label::check(label, cells, &board)?;
    dimensions::check(label, above, &board)?;
    reading.take_code(text, cells, &board, Quotes::Cells)?;
    Ok(board)
}

/// A board, and its text from the first bracket to the last.
pub(super) struct Table<'a> {
    pub(super) board: Board,
    cells: &'a str,
}

/// The board's first bracket, and the tokens from that on.
fn find_open(text: &str) -> Parsed<'_, (Tokens<'_>, &str)> {
    let mut tokens = after_label(Tokens::new(text));
    loop {
        match (tokens, tokens.next()) {
            (start, (TokenKind::Open, open)) => return Ok((start, open)),
            (_, (TokenKind::Close | TokenKind::End, found)) => {
                return Err(unexpected(found, "a board's `[`"));
            }
            _ => {}
        }
    }
}

pub(super) fn read_table<'a>(text: &'a str) -> Parsed<'a, Table<'a>> {
    let (from_the_open, open) = find_open(text)?;
    let mut tokens = from_the_open;
    tokens.next();
    let has_a_list_a_line = is_a_list_a_line(text, tokens);
    let (mut board, mut row) = (Board::default(), Vec::new());
    let rows = if has_a_list_a_line { from_the_open } else { tokens };
    let cell = |token| {
        cell(token).map_err(|fault| match are_coordinates(rows) {
            true => Cause::Coordinates(quote(token)).at(token),
            false => fault,
        })
    };
    let mut read_row = |tokens: &mut Tokens<'a>, kind, open| {
        if kind != TokenKind::Open {
            return Err(unexpected(open, "a row's `[`"));
        }
        row.clear();
        let close = list(tokens, open, |_, _, token| cell(token).map(|cell| row.push(cell)))?;
        board.push_row(&row).map_err(|error| Cause::from(error).at(open))?;
        Ok(close)
    };
    let close = if has_a_list_a_line {
        let mut close = read_row(&mut tokens, TokenKind::Open, open)?;
        while let Some(open) = next_line_s_list(text, close, &mut tokens)? {
            close = read_row(&mut tokens, TokenKind::Open, open)?;
        }
        close
    } else {
        list(&mut tokens, open, |tokens, kind, open| read_row(tokens, kind, open).map(drop))?
    };
    check_tail(tokens)?;
    Ok(Table { board, cells: from(through(text, close), open) })
}

/// Whether the list that has just opened is a row, and another starts on a later line. That is how
/// Python prints rows. One such list alone could be a whole board, flattened.
fn is_a_list_a_line<'a>(text: &'a str, mut tokens: Tokens<'a>) -> bool {
    loop {
        match tokens.next() {
            (TokenKind::Open | TokenKind::End, _) => return false,
            (TokenKind::Close, close) => {
                return !matches!(next_line_s_list(text, close, &mut tokens), Ok(None));
            }
            _ => {}
        }
    }
}

/// Takes the `[` that starts the line after that of `close`, if one does.
fn next_line_s_list<'a>(
    text: &'a str,
    close: &str,
    tokens: &mut Tokens<'a>,
) -> Parsed<'a, Option<&'a str>> {
    let mut ahead = *tokens;
    let next = Some(ahead.next()).filter(|it| it.0 != TokenKind::Comma);
    let (TokenKind::Open, open) = next.unwrap_or_else(|| ahead.next()) else { return Ok(None) };
    let between = before(past(text, close), open);
    match between.matches('\n').count() {
        0 => Ok(None),
        1 => {
            *tokens = ahead;
            Ok(Some(open))
        }
        // A gap may well divide two generations.
        _ => Err(Cause::EmptyRow.at(&after_line(between)[1..])),
    }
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

/// Reads items up to the bracket that matches `open`, and returns that. Commas are optional, as in NumPy.
fn list<'a>(
    tokens: &mut Tokens<'a>,
    open: &str,
    mut item: impl FnMut(&mut Tokens<'a>, TokenKind, &'a str) -> Parsed<'a, ()>,
) -> Parsed<'a, &'a str> {
    let (close, expected) =
        if open == "[" { ("]", "a closing `]`") } else { ("}", "a closing `}`") };
    let mut after_item = false;
    loop {
        let (kind, token) = tokens.next();
        match kind {
            TokenKind::Close if token == close => return Ok(token),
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
    let (mut stray, mut previous) = (None, "");
    loop {
        let (kind, token) = tokens.next();
        // As in `, dtype=np.int8)`.
        let is_in_a_dtype = stray.is_none()
            && match (previous, token) {
                (_, "dtype") | ("dtype", "=") | ("np" | "numpy" | "torch", ".") => true,
                _ => ["=", "."].contains(&previous) && token.starts_with(char::is_alphabetic),
            };
        match kind {
            TokenKind::Open => return Err(Cause::SecondBoard.at(token)),
            TokenKind::End => break,
            _ if is_in_a_dtype || [")", ";", ","].contains(&token) => {}
            _ => stray = stray.or(Some(token)),
        }
        previous = token;
    }
    stray.map_or(Ok(()), |token| Err(unexpected(token, "nothing after the board")))
}
