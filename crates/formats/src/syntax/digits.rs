//! Rows of 0 and 1, run together or separated as a spreadsheet saves them.

use crate::error::{Parsed, quote, unexpected_char};
use crate::{Board, Cause, ReadError, Rect, World};

const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub(crate) fn read(text: &str, warnings: &mut Vec<String>) -> Result<World, ReadError> {
    let (mut rows, mut board) = (Rows::default(), Board::default());
    let last_line =
        1 + memchr::memchr_iter(b'\n', text.trim_end_matches(is_filler).as_bytes()).count();
    for line in text.lines() {
        if !rows.feed(line)? {
            continue;
        }
        // The first row shows how large the board would be.
        let height = (board.height() + 1 + last_line - rows.line) as i128;
        let frame = Rect { width: rows.cells.len() as i128, height, ..Rect::default() };
        let pushed = Board::check_frame(frame)
            .map_err(Cause::from)
            .and_then(|()| board.push_row(&rows.cells));
        pushed.map_err(|cause| cause.at(line).locate(line, rows.line))?;
    }
    rows.finish()?;
    warnings.extend(rows.warning);
    Ok(World::Board(board))
}

/// Whether there are rows, and apart from a title nothing but numbers and separators.
pub(crate) fn resembles(text: &str) -> bool {
    let text = text.trim_start_matches(is_filler);
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let rows = if is_title(first) { rest.trim_start_matches(is_filler) } else { text };
    // A table, since a board at the limit has hundreds of megabytes to look through.
    let belongs: [bool; 256] = std::array::from_fn(|byte| {
        let c = char::from(byte as u8);
        is_filler(c) || c.is_ascii_digit() || "'.-+eE".contains(c)
    });
    !rows.is_empty()
        && !rows.starts_with('.')
        && rows.bytes().all(|byte| belongs[usize::from(byte)])
}

/// What an empty row is made of.
fn is_filler(c: char) -> bool {
    c.is_ascii_whitespace() || matches!(c, ',' | ';' | '"')
}

/// A title holds a word. `O10`, `lO1` and `NaN,1,0` are damaged rows, which must not be skipped.
fn is_title(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '"', '\'']);
    let is_word = |letters: &str| {
        let is_long = letters.chars().count() > 1 || !line.contains(['0', '1']);
        is_long && letters.contains(|c| !"OolI".contains(c))
    };
    // `Example 1` is still a title.
    let (separators, fewest) =
        if line.contains(SEPARATORS) { (&SEPARATORS[..], 1) } else { (&[' '][..], 2) };
    let others = || line.trim_ascii_end().split(separators).skip(1);
    let is_cell = |field: &str| super::cell(unquote(field.trim_ascii())).is_ok();
    let is_row = others().count() >= fewest && others().all(is_cell);
    !line.starts_with(|c: char| c.is_ascii_digit())
        && !is_row
        && line.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// Takes a text line by line, and picks out its rows.
#[derive(Default)]
pub(crate) struct Rows {
    /// The latest row.
    pub(crate) cells: Vec<u8>,
    pub(crate) warning: Option<String>,
    line: usize,
    count: usize,
    started: bool,
    /// The first empty line after a row, which is an error once another row follows.
    gap: Option<usize>,
}

impl Rows {
    /// Whether `line` is a row, which is then in `cells`.
    pub(crate) fn feed(&mut self, line: &str) -> Result<bool, ReadError> {
        self.line += 1;
        if line.chars().all(is_filler) {
            self.gap = self.gap.or((self.count > 0).then_some(self.line));
            return Ok(false);
        }
        if !std::mem::replace(&mut self.started, true) && is_title(line) {
            let title = quote(line.trim());
            self.warning = Some(format!("line {}: skipped the title {title}", self.line));
            return Ok(false);
        }
        if let Some(gap) = self.gap {
            return Err(Cause::EmptyRow.at(line).locate(line, gap));
        }
        self.parse(line).map_err(|fault| fault.locate(line, self.line))?;
        Ok(true)
    }

    pub(crate) fn finish(&self) -> Result<(), ReadError> {
        if self.count == 0 { Err(ReadError::Empty) } else { Ok(()) }
    }

    fn parse<'a>(&mut self, line: &'a str) -> Parsed<'a, ()> {
        let expected = self.cells.len();
        self.cells.clear();
        let (padded, line) = (line, line.trim_ascii());
        let bare = unquote(line);
        // A fold, unlike `all`, has no early exit to keep it from being vectorized.
        if !bare.is_empty() && bare.bytes().fold(true, |all, byte| all & (byte | 1 == b'1')) {
            self.cells.extend(bare.bytes().map(|byte| byte & 1));
        } else if line.contains([',', ';', '\t', ' ', '.']) {
            // Tabs are only padding unless they separate. Then one at either end is an empty cell.
            let fields = match (line.contains([',', ';']), line.contains('\t')) {
                (false, true) => padded.split(&SEPARATORS[..]),
                _ => line.split(&SEPARATORS[..2]),
            };
            for field in fields {
                if unquote(field.trim_ascii()).is_empty() {
                    return Err(Cause::EmptyCell.at(field));
                }
                for token in field.split_ascii_whitespace() {
                    self.cells.push(super::cell(unquote(token))?);
                }
            }
        } else {
            return Err(unexpected_char(bare.trim_start_matches(['0', '1']), "0 or 1"));
        }
        self.count += 1;
        if self.count > 1 && self.cells.len() != expected {
            return Err(
                Cause::Ragged { row: self.count, found: self.cells.len(), expected }.at(line)
            );
        }
        Ok(())
    }
}

fn unquote(token: &str) -> &str {
    let inside = |quote| token.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(token)
}
