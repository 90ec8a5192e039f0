//! Rows of 0 and 1, run together or separated as a spreadsheet saves them.

use crate::error::{Parsed, quote, unexpected_char};
use crate::text::lines;
use crate::{Board, Cause, ReadError, World};

const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub(crate) fn read(text: &str, warnings: &mut Vec<String>) -> Result<World, ReadError> {
    let (mut rows, mut board) = (Rows::default(), Board::default());
    for line in text.lines() {
        if rows.feed(line)? {
            board.push_row(&rows.cells).map_err(|cause| cause.at(line).locate(line, rows.line))?;
        }
    }
    rows.finish()?;
    warnings.extend(rows.warning);
    Ok(World::Board(board))
}

/// Whether there are rows, and apart from a title nothing but numbers and separators.
pub(crate) fn resembles(text: &str) -> bool {
    let mut lines = lines(text).filter(|line| !is_empty_row(line)).peekable();
    lines.next_if(|line| is_title(line));
    let belongs = |byte: u8| byte.is_ascii_digit() || b",; \t\"'.-+eE".contains(&byte);
    lines.peek().is_some() && lines.all(|line| line.bytes().all(belongs) && !line.starts_with('.'))
}

fn is_empty_row(line: &str) -> bool {
    line.bytes().all(|byte| byte.is_ascii_whitespace() || b",;\"".contains(&byte))
}

/// A title holds a word. `O10` and `lO1` are mistyped rows, which must not be skipped.
fn is_title(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '"', '\'']);
    let is_word = |letters: &str| {
        let is_long = letters.chars().count() > 1 || !line.contains(['0', '1']);
        is_long && letters.contains(|c| !"OolI".contains(c))
    };
    !line.starts_with(|c: char| c.is_ascii_digit())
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
        if is_empty_row(line) {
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
        self.parse(line.trim_ascii()).map_err(|fault| fault.locate(line, self.line))?;
        Ok(true)
    }

    pub(crate) fn finish(&self) -> Result<(), ReadError> {
        if self.count == 0 { Err(ReadError::Empty) } else { Ok(()) }
    }

    fn parse<'a>(&mut self, line: &'a str) -> Parsed<'a, ()> {
        let expected = self.cells.len();
        self.cells.clear();
        let bare = unquote(line);
        // A fold, unlike `all`, has no early exit to keep it from being vectorized.
        if !bare.is_empty() && bare.bytes().fold(true, |all, byte| all & (byte | 1 == b'1')) {
            self.cells.extend(bare.bytes().map(|byte| byte & 1));
        } else if line.contains([',', ';', '\t', ' ', '.']) {
            // Tabs are only padding where commas or semicolons separate.
            let separators = if line.contains([',', ';']) { &SEPARATORS[..2] } else { &SEPARATORS };
            for field in line.split(separators) {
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
