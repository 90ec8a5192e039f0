//! Pictures of `.` and `O`, as in `.cells` files.

use crate::canvas::Canvas;
use crate::error::{Parsed, unexpected_char};
use crate::text::{after, marked_lines};
use crate::{World, rule};

fn is_live(symbol: u8) -> bool {
    matches!(symbol, b'O' | b'o' | b'*' | b'X' | b'x' | b'#')
}

fn is_symbol(symbol: u8) -> bool {
    symbol == b'.' || is_live(symbol)
}

/// Whether every line but the comments is picture characters. Spaces pass here, so that the
/// reader gets to refuse them by their place.
pub(crate) fn is_whole(text: &str) -> bool {
    let is_foreign = |byte| !is_symbol(byte) && !byte.is_ascii_whitespace();
    count_outside_comments(text, is_foreign) == 0
}

fn count_outside_comments(text: &str, counts: impl Fn(u8) -> bool) -> usize {
    let count = |text: &str| text.bytes().filter(|&byte| counts(byte)).count();
    count(text) - marked_lines(text, b'!').map(count).sum::<usize>()
}

/// Whether `line` is mostly a row.
pub(crate) fn resembles(line: &str) -> bool {
    2 * line.bytes().filter(|&byte| is_symbol(byte)).count() > line.len()
}

pub(crate) fn read(text: &str) -> Parsed<'_, World> {
    let comments = marked_lines(text, b'!').map(|line| &line[1..]);
    let mut rules = comments.filter_map(|comment| after(comment.trim_start(), "Rule:"));
    let board = rules.try_fold(None, |_, rule| rule::parse(rule))?;
    let (left, top) = board.map_or((0, 0), |board| (board.left, board.top));
    Canvas::foresee(text, board, || count_outside_comments(text, is_live))?;

    let rows = text.lines().map(str::trim_ascii_end);
    let rows = rows.filter(|row| !row.trim_ascii_start().starts_with('!'));
    let rows = rows.skip_while(|row| row.is_empty());
    let indents = rows.clone().filter(|row| !row.is_empty());
    let indents = indents.map(|row| &row[..row.len() - row.trim_ascii_start().len()]);
    let indent = indents.min_by_key(|indent| indent.len()).unwrap_or_default();

    Canvas::collect(text, board, |canvas| {
        let mut rows = (top..).zip(rows.clone());
        rows.try_for_each(|(y, row)| {
            draw_row(canvas, left, y, row.strip_prefix(indent).unwrap_or(row))
        })
    })
}

pub(super) fn draw_row<'a>(
    canvas: &mut Canvas,
    left: i128,
    y: i128,
    row: &'a str,
) -> Parsed<'a, ()> {
    let mut x = 0;
    for run in row.as_bytes().chunk_by(|a, b| a == b) {
        if is_live(run[0]) {
            canvas
                .run(left + x as i128, y, run.len() as u64)
                .map_err(|cause| cause.at(&row[x..]))?;
        } else if run[0] != b'.' {
            return Err(unexpected_char(
                &row[x..],
                "`.` for a dead cell, or `O` or `*` for a live one",
            ));
        }
        x += run.len();
    }
    Ok(())
}
