//! Rows of 0 and 1, run together or separated.

mod fields;
pub(crate) mod header;
pub(crate) mod indent;
pub(crate) mod rows;
mod short_table;

use crate::text::around::lost_row::Rows;
use crate::text::reading::Reading;
use crate::text::scan::lines::{lines, whole_lines};
use crate::text::scan::words::{SEPARATORS, cell, cells_in, is_filler, is_missing, unquote, words};
use crate::{Board, Cause, Limit, ReadError};
use header::Header;
use rows::RowParser;

/// The rows that were read.
pub(crate) struct Table {
    pub(crate) board: Board,
    /// What the last one looks like.
    pub(crate) look: Rows,
}

/// Reads the rows under a `header`. The first of them is on the line with this number.
pub(crate) fn read<'a>(
    text: &'a str,
    header: Header,
    first_line: usize,
    reading: &mut Reading<'a>,
) -> Result<Table, ReadError> {
    reading.keeper.used(text);
    let (mut rows, mut board) = (RowParser::new(header), Board::default());
    for (number, line) in (first_line..).zip(whole_lines(text)) {
        if !rows.feed(line, number, &reading.around)? {
            continue;
        }
        let fits =
            if board.height() == 0 { foresee(text, rows.cells.len(), reading) } else { Ok(()) };
        let pushed = fits.map_err(Into::into).and_then(|()| board.push_row(&rows.cells));
        pushed.map_err(|error| Cause::from(error).at(line).locate(line, number))?;
    }
    rows.finish(&reading.around)?;
    if rows.has_labels {
        reading.keeper.cannot_keep("the labels of its rows");
    }
    Ok(Table { board, look: rows.look() })
}

/// The first row shows how large the board would be.
fn foresee(text: &str, width: usize, reading: &Reading<'_>) -> Result<(), Limit> {
    let check = |height| reading.check_board(width, height);
    // Line ends are much quicker to count than rows.
    let text = text.trim_end_matches(is_filler);
    let most_rows = 1 + memchr::memchr_iter(b'\n', text.as_bytes()).count();
    let has_gaps = || text.lines().nth(1).is_some_and(|line| line.trim_ascii().is_empty());
    check(most_rows)
        .or_else(|limit| if has_gaps() { check(lines(text).count()) } else { Err(limit) })
}

/// Whether there are rows, and nothing but numbers and separators.
pub(crate) fn is_whole(text: &str) -> bool {
    let rows = text.trim_start_matches(is_filler);
    // A table, since a board at the limit has hundreds of megabytes to look through.
    let belongs: [bool; 256] = std::array::from_fn(|byte| {
        let c = char::from(byte as u8);
        is_filler(c) || c.is_ascii_digit() || "'.-+eE".contains(c)
    });
    !rows.is_empty() && rows.bytes().all(|byte| belongs[usize::from(byte)])
}

/// Whether `line` has cells, and nothing else.
pub(crate) fn is_a_row(line: &str) -> bool {
    words(line).next().is_some() && words(line).all(|word| cells_in(unquote(word)).is_some())
}

/// Whether `line` is mostly a row.
pub(crate) fn resembles(line: &str) -> bool {
    let in_cells = |word: &str| match cell(unquote(word)) {
        Ok(_) => word.len(),
        Err(_) => word.matches(['0', '1']).count(),
    };
    let (good, all) =
        words(line).fold((0, 0), |(good, all), word| (good + in_cells(word), all + word.len()));
    good > 0 && 2 * good >= all
}

/// Whether `line` is a label and then cells, with separators between them, as in `top,0,1`.
pub(crate) fn is_a_labeled_row(line: &str) -> bool {
    line.contains(SEPARATORS) && fields(line).skip(1).all(|field| cell(field).is_ok())
}

/// Whether `line`, which could be a title or a comment, has enough of a row to be a damaged one.
pub(crate) fn claims(line: &str) -> bool {
    let has_a_cell =
        line.contains(SEPARATORS) && fields(line).any(|it| cell(it).is_ok() || is_missing(it));
    if line.starts_with(['#', '/']) {
        return has_a_cell && !line.starts_with("# ") && !line.starts_with("//");
    }
    // `Example 1` is still a title.
    let later_words = || words(line).skip(1);
    let is_spaced_row = later_words().count() > 1 && later_words().all(|word| cell(word).is_ok());
    // It may have lost cells too, so that it is shorter than the other rows.
    let is_cells = |word: &str| word.chars().all(|c| "01.".contains(c)) && !word.ends_with('.');
    let starts_with_cells =
        line.starts_with(['0', '1']) && (resembles(line) || words(line).take(1).all(is_cells));
    (has_a_cell || is_spaced_row || starts_with_cells) && !header::is_one(line)
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(SEPARATORS).map(|field| unquote(field.trim_ascii()))
}
