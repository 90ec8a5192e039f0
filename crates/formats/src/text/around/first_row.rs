//! Telling a title from a first row that is damaged or has a label, once the rows' width is known.

use std::collections::HashSet;

use crate::Cause;
use crate::text::scan::error::{Parsed, quote};
use crate::text::scan::lines::before;
use crate::text::scan::marks;
use crate::text::scan::words::{are_names, cell, is_filler, words};

/// What the rows under a title are made of.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rows {
    Digits,
    Picture,
}

impl Rows {
    /// The cells in `word`, if it is nothing else.
    fn cells_in(self, word: &str) -> Option<usize> {
        match self {
            Self::Digits if cell(word).is_ok() => Some(1),
            Self::Digits => word.bytes().all(|byte| byte | 1 == b'1').then_some(word.len()),
            Self::Picture => word.bytes().all(marks::is_mark).then_some(word.len()),
        }
    }
}

/// Whether `value` is two cells or more, as in `Input: 010`.
pub(super) fn is_several_cells(value: &str) -> bool {
    let cells = |rows: Rows| words(value).map(|word| rows.cells_in(word)).sum::<Option<usize>>();
    [Rows::Digits, Rows::Picture].into_iter().any(|rows| cells(rows) > Some(1))
}

/// Fails if `title` may be the first of these `rows`, which have that `width`.
pub(super) fn check(title: &str, rows: Rows, width: usize) -> Parsed<'_, ()> {
    let title = title.trim_ascii();
    if has_a_label(title, rows, width) || is_damaged(title, rows, width) {
        return Err(Cause::MayBeRow(quote(title)).at(title));
    }
    Ok(())
}

fn has_a_label(title: &str, rows: Rows, width: usize) -> bool {
    // The marks at both ends of `--- Title ---` only decorate it.
    let decoration = before(title, title.trim_start_matches(['-', '_', '*']));
    let title = title.strip_suffix(decoration).unwrap_or(title);
    let parts =
        title.rsplit(|c| is_filler(c) || ":=>|".contains(c)).filter(|part| !part.is_empty());
    let mut cells_at_the_end = parts.map_while(|part| rows.cells_in(part)).scan(0, |sum, cells| {
        *sum += cells;
        Some(*sum)
    });
    // The rows of a picture may be short.
    cells_at_the_end
        .any(|cells| cells == width || (rows == Rows::Picture && (2..width).contains(&cells)))
}

fn is_damaged(title: &str, rows: Rows, width: usize) -> bool {
    let fields = Vec::from_iter(words(title).take(width + 1));
    match fields[..] {
        [only] if only.chars().count() == width => {
            let marks = if rows == Rows::Picture { &['.'][..] } else { &['0', '1'] };
            only.contains(marks) || (width > 1 && HashSet::<_>::from_iter(only.chars()).len() <= 2)
        }
        _ => {
            let is_a_truth_value = |word: &&str| word.len() > 1 && cell(word).is_ok();
            let cells = fields.iter().filter(|word| rows.cells_in(word) == Some(1)).count();
            fields.len() == width
                && (cells > 1
                    || fields.iter().any(is_a_truth_value)
                    || !are_names(fields.into_iter()))
        }
    }
}
