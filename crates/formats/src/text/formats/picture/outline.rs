//! The shape that the lines of a picture make, whatever marks they have.

use crate::Cause;
use crate::text::around::Surroundings;
use crate::text::scan::error::{Parsed, quote};
use crate::text::scan::marks::is_live;

/// The shape of a picture's rows, in characters and lines.
pub(super) struct Outline<'a> {
    pub(super) width: usize,
    /// Up to the last row that is not blank.
    pub(super) height: usize,
    /// Whether the rows that are not blank differ in length.
    pub(super) is_ragged: bool,
    /// The first blank line between rows.
    pub(super) first_gap: Option<&'a str>,
    /// Whether a blank line follows every row. After the third, the last one may be missing.
    pub(super) is_double_spaced: bool,
}

impl<'a> Outline<'a> {
    pub(super) fn of(rows: impl Iterator<Item = &'a str>) -> Self {
        let (mut width, mut height, mut filled, mut lines) = (0, 0, 0, 0);
        let (mut is_ragged, mut alternates, mut blank, mut first_gap) = (false, true, None, None);
        for row in rows {
            lines += 1;
            if row.is_empty() {
                blank = blank.or(Some(row));
                continue;
            }
            is_ragged |= filled > 0 && row.len() != width;
            alternates &= lines == 2 * filled + 1;
            (width, height, filled, first_gap) = (width.max(row.len()), lines, filled + 1, blank);
        }
        let is_double_spaced = alternates && (filled > 2 || lines > height);
        Self { width, height, is_ragged, first_gap, is_double_spaced }
    }
}

/// Fails if the first or the last of the `rows` may be a ruler, an underline, a frame or an empty comment.
pub(super) fn check_has_no_ruler<'a>(
    rows: impl DoubleEndedIterator<Item = &'a str> + Clone,
    around: &Surroundings,
) -> Parsed<'a, ()> {
    let rows = rows.filter(|row| !row.is_empty());
    let (mut below_first, mut above_last) = (rows.clone(), rows.rev());
    let (Some(first), Some(last)) = (below_first.next(), above_last.next()) else { return Ok(()) };
    let is_an_underline = may_be_an_underline(first, below_first.clone(), around);
    let doubts = [
        (first, if is_an_underline { Doubt::Strong } else { doubt(first, below_first, around) }),
        (last, doubt(last, above_last, around)),
    ];
    let worst = [Doubt::Strong, Doubt::Some]
        .into_iter()
        .find_map(|it| doubts.iter().find(|row| row.1 == it));
    worst.map_or(Ok(()), |(row, _)| Err(Cause::Ruler(quote(row.trim_ascii())).at(row)))
}

/// Whether the `first` row may underline a title, above the `others`.
fn may_be_an_underline<'a>(
    first: &str,
    mut others: impl Iterator<Item = &'a str> + Clone,
    around: &Surroundings,
) -> bool {
    let count = others.clone().take(2).count();
    let mut is_the_longest = || count > 0 && others.all(|row| row.len() < first.len());
    let is_made_of = |mark| first.trim_ascii().bytes().all(|byte| byte == mark);
    if is_made_of(b'-') || is_made_of(b'_') {
        let has_a_title = around.has_title || around.title_just_above.is_some();
        around.title_just_above == Some(first.trim_ascii().len())
            || (has_a_title && is_the_longest())
    } else {
        around.has_title
            && matches!(only_mark(first), Some(b'*' | b'#'))
            && count > 1
            && is_the_longest()
    }
}

/// How likely it is that a row at the top or the bottom is none.
#[derive(Clone, Copy, PartialEq)]
enum Doubt {
    None,
    /// Other rows have its mark, but they have another live mark too.
    Some,
    Strong,
}

/// `others` are the other rows, the nearest first.
fn doubt<'a>(
    row: &str,
    others: impl Iterator<Item = &'a str> + Clone,
    around: &Surroundings,
) -> Doubt {
    let Some(mark) = only_mark(row) else { return Doubt::None };
    let live = || others.clone().flat_map(str::bytes).filter(|&other| is_live(other));
    let is_only_hashes = row.bytes().all(|byte| byte == b'#');
    let has_another_length = others.clone().next().is_some_and(|next| next.len() != row.len());
    let others_draw_more = || others.clone().any(|other| other.contains(|c| !"# ".contains(c)));
    let may_be_a_comment =
        is_only_hashes && around.has_comments && has_another_length && others_draw_more();
    if may_be_a_comment {
        Doubt::Strong
    } else if live().all(|other| other == mark) {
        Doubt::None
    } else if live().any(|other| other == mark) {
        Doubt::Some
    } else {
        Doubt::Strong
    }
}

/// The live mark that `row` is made of, if it has nothing else but spaces.
fn only_mark(row: &str) -> Option<u8> {
    let mut marks = row.bytes().filter(|&mark| mark != b' ');
    marks.next().filter(|&first| is_live(first) && marks.all(|mark| mark == first))
}
