//! What follows the `!` of an RLE: comments, unless another pattern starts there.

use super::header::is_whole_header;
use crate::text::around::settings::{Shape, check_edges};
use crate::text::reading::Reading;
use crate::text::scan::error::Parsed;
use crate::text::scan::lines::{after, lines};
use crate::text::scan::rule;
use crate::{Cause, Rect};

pub(super) fn check<'a>(tail: &'a str, reading: &mut Reading<'a>) -> Parsed<'a, ()> {
    let board = reading.around.rule.board;
    let Rect { width, height, .. } = board.unwrap_or_default();
    let shape =
        Shape { width: width as usize, height: height as usize, has_edges: board.is_some() };
    lines(tail).try_for_each(|line| {
        if starts_a_pattern(line) {
            return Err(Cause::SecondPattern.at(line));
        }
        reading.take_comment(line)?;
        // The cells have ended, so a rule here comes too late to give them edges.
        rule::in_comment(line).map_or(Ok(()), |stated| check_edges(stated, shape))
    })
}

/// Whether `byte` is a tag, a part of a count, or a space between them.
pub(super) fn belongs(byte: &u8) -> bool {
    byte.is_ascii_digit() || b"b.oAxyz$ \t".contains(byte)
}

/// Whether `line` is the first of a file, or a row of cells in some format.
fn starts_a_pattern(line: &str) -> bool {
    let runs = line.split('!').next().unwrap_or_default();
    let is_bare_rle = runs.bytes().all(|byte| belongs(&byte))
        && runs.contains('o')
        && (runs.contains('$') || runs.len() < line.len());
    let is_a_row_of = |dead: char, live: &[char], others: &str| {
        line.contains(dead)
            && line.contains(live)
            && line.chars().all(|c| c == dead || live.contains(&c) || others.contains(c))
    };
    is_whole_header(line)
        || is_bare_rle
        || ["#Life 1.0", "[M2]", "!Name:"].iter().any(|start| after(line, start).is_some())
        || is_a_row_of('.', &['O', '*', '#'], "")
        || is_a_row_of('0', &['1'], "[], ")
}
