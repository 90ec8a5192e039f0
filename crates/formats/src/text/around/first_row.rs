//! Telling a title from a first row whose cells are damaged, once the rows' width is known.

use std::collections::HashSet;

use super::line::without_decoration;
use super::lost_row::Rows;
use crate::Cause;
use crate::text::scan::error::{Parsed, quote};
use crate::text::scan::marks;
use crate::text::scan::words::{are_names, cell, cells_in, words};

/// The cells in `word`, if it is nothing but a picture's marks.
fn marks_in(word: &str) -> Option<usize> {
    word.bytes().all(marks::is_mark).then_some(word.len())
}

/// Whether `value` is two cells or more, as in `Input: 010`.
pub(super) fn is_several_cells(value: &str) -> bool {
    let cells = |cells_in: fn(&str) -> _| words(value).map(cells_in).sum::<Option<usize>>();
    [cells_in, marks_in].into_iter().any(|it| cells(it) > Some(1))
}

/// Fails if `title` may be the first of these `rows`.
pub(super) fn check<'a>(title: &'a str, rows: Rows) -> Parsed<'a, ()> {
    let title = title.trim_ascii();
    let bare = without_decoration(title);
    let is_damaged = match rows {
        Rows::Digits(row) => is_damaged(bare, row.width, &['0', '1'], cells_in),
        Rows::Picture(drawing) => is_damaged(bare, drawing.cells(), &['.'], marks_in),
        Rows::Lists(_) | Rows::Runs => false,
    };
    if is_damaged { Err(Cause::MayBeRow(quote(title)).at(title)) } else { Ok(()) }
}

/// No word of a title is likely to have one of the `marks`.
fn is_damaged(
    title: &str,
    width: usize,
    marks: &[char],
    cells_in: fn(&str) -> Option<usize>,
) -> bool {
    let fields = Vec::from_iter(words(title).take(width + 1));
    match fields[..] {
        [only] if only.chars().count() == width => {
            only.contains(marks) || (width > 1 && HashSet::<_>::from_iter(only.chars()).len() <= 2)
        }
        _ => {
            let is_a_truth_value = |word: &&str| word.len() > 1 && cell(word).is_ok();
            let cells = fields.iter().filter(|word| cells_in(word) == Some(1)).count();
            fields.len() == width
                && (cells > 1
                    || fields.iter().any(is_a_truth_value)
                    || !are_names(fields.into_iter()))
        }
    }
}
