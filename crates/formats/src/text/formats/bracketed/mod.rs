//! `[[0,1],[1,1]]`, as it is copied from LeetCode's page or from code.

mod dimensions;
mod label;
mod tokens;

use crate::text::around::settings::{Shape, check_edges};
use crate::text::coordinates;
use crate::text::reading::Reading;
use crate::text::scan::error::{Parsed, quote, unexpected};
use crate::text::scan::json::Quotes;
use crate::text::scan::lines::{after_line, before, from, lines, past, through};
use crate::text::scan::rule;
use crate::text::scan::words::{are_names, cell, is_word, words};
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
    let has_a_cell = list.split(|c| !is_word(c)).any(|word| cell(word).is_ok());
    // `[nan, nan]` and `[dead, dead]` are damaged rows, but `[x, y]` may name the columns.
    let items = line.trim_end_matches(',').strip_prefix('[').and_then(|it| it.strip_suffix(']'));
    let has_a_row = has_a_cell || items.is_some_and(|items| !are_names(words(items)));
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
    let (_, open) = find_open(text)?;
    let label = before(text, open);
    label::check(label, open)?;
    let Table { board, cells } = read_table(text)?;
    rule::spelled_in(rule::without_comment(label))
        .try_for_each(|stated| check_edges(stated, Shape::of(&board)))?;
    dimensions::check(label, above, &board)?;
    reading.take_code(text, cells, &board, Quotes::Cells)?;
    Ok(board)
}

/// The first list of a text, where each line has one list.
pub(crate) struct FirstRow<'a> {
    /// What stands before it.
    pub(crate) label: &'a str,
    pub(crate) cells: usize,
}

/// The first list of `text`, if that is a row.
pub(crate) fn first_row(text: &str) -> Option<FirstRow<'_>> {
    let (mut tokens, open) = find_open(text).ok()?;
    let inside = std::iter::repeat_with(|| tokens.next().0).skip(1);
    let items = inside.filter(|&kind| kind != TokenKind::Comma);
    let cells = items.take_while(|&kind| kind == TokenKind::Number).count();
    (cells > 0).then(|| FirstRow { label: before(text, open), cells })
}

/// A board, and its text from the first bracket to the last.
pub(super) struct Table<'a> {
    pub(super) board: Board,
    cells: &'a str,
}

/// The board's first bracket, and the tokens from that on.
fn find_open(text: &str) -> Parsed<'_, (Tokens<'_>, &str)> {
    let mut tokens = after_label(text);
    loop {
        match (tokens, tokens.next()) {
            (start, (TokenKind::Open, open)) => return Ok((start, open)),
            (_, (TokenKind::Close, found)) => return Err(unexpected(found, "a board's `[`")),
            (_, (TokenKind::End, _)) => {
                let first_line = lines(text).next().unwrap_or(text);
                return Err(unexpected(
                    first_line,
                    "a board in brackets, on this line or below it",
                ));
            }
            _ => {}
        }
    }
}

pub(super) fn read_table<'a>(text: &'a str) -> Parsed<'a, Table<'a>> {
    let (from_the_open, open) = find_open(text)?;
    let mut tokens = from_the_open;
    tokens.next();
    let has_a_list_a_line = is_a_list_a_line(text, from_the_open);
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

/// Whether the list that `tokens` begin with is a row, and another starts on a later line. That is
/// how Python prints rows. One such list alone could be a whole board, flattened.
fn is_a_list_a_line<'a>(text: &'a str, mut tokens: Tokens<'a>) -> bool {
    tokens.next();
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

/// Takes the `[` that starts the line after that of `close`, if a later line has one.
fn next_line_s_list<'a>(
    text: &'a str,
    close: &str,
    tokens: &mut Tokens<'a>,
) -> Parsed<'a, Option<&'a str>> {
    let mut ahead = *tokens;
    let next = Some(ahead.next()).filter(|it| it.0 != TokenKind::Comma);
    let (kind, next) = next.unwrap_or_else(|| ahead.next());
    let rest = past(text, close);
    let between = before(rest, next);
    match (kind, between.matches('\n').count()) {
        (TokenKind::Open, 1) => {
            *tokens = ahead;
            Ok(Some(next))
        }
        // A gap may well divide two generations.
        (TokenKind::Open, 2..) => Err(Cause::EmptyRow.at(&after_line(between)[1..])),
        (TokenKind::End, _) => check_hides_no_rows(rest).map(|()| None),
        _ if !after_line(rest).contains(['[', '{']) => Ok(None),
        _ if ends_a_statement(next) && ahead.next().0 == TokenKind::End => {
            check_hides_no_rows(rest).map(|()| None)
        }
        _ => Err(unexpected(next, "only a row's list on this line")),
    }
}

/// Fails if the `rest` of a text has a `/*` that never ends, with a list below it.
fn check_hides_no_rows(rest: &str) -> Parsed<'_, ()> {
    match rest.rfind("/*").map(|at| &rest[at..]) {
        Some(comment) if !comment.contains("*/") && after_line(comment).contains('[') => {
            Err(unexpected(comment, "a `*/`, since this comment hides the rows below it"))
        }
        _ => Ok(()),
    }
}

fn ends_a_statement(token: &str) -> bool {
    [")", ";", ","].contains(&token)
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
fn after_label(text: &str) -> Tokens<'_> {
    let mut tokens = Tokens::new(text);
    let begins_a_line = |open| {
        let above = before(text, open).trim_end_matches([' ', '\t']);
        above.is_empty() || above.ends_with('\n')
    };
    let mut is_in_a_row = false;
    let (mut start, mut depth) = (tokens, 0_i64);
    let mut previous = [TokenKind::End; 2];
    loop {
        let (kind, token) = tokens.next();
        match kind {
            // A board that is assigned is one, even if its first cell is bad.
            TokenKind::Open if previous == [TokenKind::Equals, TokenKind::Open] => return start,
            TokenKind::Close | TokenKind::Number if previous[1] == TokenKind::Open && depth > 1 => {
                return start;
            }
            // No declaration has a list at the start of a line.
            TokenKind::Number if is_in_a_row => return start,
            TokenKind::Open => depth += 1,
            TokenKind::Close => depth -= 1,
            TokenKind::Equals => start = tokens,
            TokenKind::End => return start,
            _ => {}
        }
        previous = [previous[1], kind];
        is_in_a_row = kind == TokenKind::Open && begins_a_line(token);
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
            _ if is_in_a_dtype || ends_a_statement(token) => {}
            _ => stray = stray.or(Some(token)),
        }
        previous = token;
    }
    stray.map_or(Ok(()), |token| Err(unexpected(token, "nothing after the board")))
}
