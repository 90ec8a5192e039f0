//! The `#` lines of Life 1.05, Life 1.06 and macrocell.

use crate::text::error::Parsed;
use crate::text::lines::{after, lines, marked_lines, past};
use crate::text::notes::Keeper;
use crate::text::rule;
use crate::{Cause, Rect};

/// Checks every rule, keeps the comments, and returns the board of the last rule. `is_comment` gets
/// to see any other line first.
pub(super) fn read<'a>(
    text: &'a str,
    notes: &mut Keeper<'a>,
    mut is_comment: impl FnMut(&'a str, &mut Keeper<'a>) -> Parsed<'a, bool>,
) -> Parsed<'a, Option<Rect>> {
    let first_line = lines(text).next().unwrap_or(text);
    let mut board = None;
    for line in marked_lines(past(text, first_line), b'#') {
        let with_no_space = line.strip_prefix("#R").filter(|rule| !rule.contains(' '));
        if let Some(rule) = rule::in_comment(line).or(with_no_space) {
            board = rule::parse(rule)?;
        } else if after(line, "#Life 1.0").is_some() {
            return Err(Cause::SecondPattern.at(line));
        } else if is_comment(line, notes)? {
            notes.keep_line(line);
        }
    }
    Ok(board)
}
