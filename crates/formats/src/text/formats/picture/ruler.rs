//! A picture's first or last row may be none: a ruler, an underline, a frame or an empty comment.

use crate::Cause;
use crate::text::around::Surroundings;
use crate::text::scan::error::{Parsed, quote};
use crate::text::scan::marks::{is_dead, is_live};

/// The rows of a picture that are not blank.
pub(super) trait FilledRows<'a>: DoubleEndedIterator<Item = &'a str> + Clone {}

impl<'a, T: DoubleEndedIterator<Item = &'a str> + Clone> FilledRows<'a> for T {}

/// Fails if the first or the last row is all one mark, and the others make a rectangle without it.
pub(super) fn check_length<'a>(mut rows: impl FilledRows<'a>) -> Parsed<'a, ()> {
    let (Some(first), Some(last)) = (rows.next(), rows.next_back()) else { return Ok(()) };
    let Some(width) = rows.clone().next().map(str::len) else { return Ok(()) };
    let is_a_ruler = |row: &str| row.len() != width && is_all_one_of(b"-_*#", row);
    let Some(ruler) = [first, last].into_iter().find(|row| is_a_ruler(row)) else { return Ok(()) };
    let mut others = [first, last].into_iter().filter(|row| !is_a_ruler(row)).chain(rows);
    let make_a_rectangle =
        others.clone().nth(1).is_some() && others.clone().all(|row| row.len() == width);
    let draw_its_edges = make_a_rectangle && others.any(|row| row.bytes().any(is_dead));
    refuse(draw_its_edges.then_some(ruler))
}

/// Fails if the first or the last row is in doubt for another reason than its length alone.
pub(super) fn check_marks<'a>(rows: impl FilledRows<'a>, around: &Surroundings) -> Parsed<'a, ()> {
    let (mut below_first, mut above_last) = (rows.clone(), rows.rev());
    let (Some(first), Some(last)) = (below_first.next(), above_last.next()) else { return Ok(()) };
    let is_an_underline = may_be_an_underline(first, below_first.clone(), around);
    let doubts = [
        (first, if is_an_underline { Doubt::Strong } else { doubt(first, below_first, around) }),
        (last, doubt(last, above_last, around)),
    ];
    let has = |doubt| doubts.iter().find(|row| row.1 == doubt).map(|row| row.0);
    refuse(has(Doubt::Strong).or(has(Doubt::Some)))
}

fn refuse(ruler: Option<&str>) -> Parsed<'_, ()> {
    ruler.map_or(Ok(()), |row| Err(Cause::Ruler(quote(row.trim_ascii())).at(row)))
}

fn is_all_one_of(marks: &[u8], row: &str) -> bool {
    marks.iter().any(|&mark| row.trim_ascii().bytes().all(|byte| byte == mark))
}

/// Whether the `first` row may underline a title, above `others` that need be no rectangle.
fn may_be_an_underline<'a>(
    first: &str,
    mut others: impl FilledRows<'a>,
    around: &Surroundings,
) -> bool {
    let count = others.clone().take(2).count();
    let mut is_the_longest = || count > 0 && others.all(|row| row.len() < first.len());
    if is_all_one_of(b"-_", first) {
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
fn doubt<'a>(row: &str, others: impl FilledRows<'a>, around: &Surroundings) -> Doubt {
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
