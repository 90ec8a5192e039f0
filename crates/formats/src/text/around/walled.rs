//! No picture is lost to a number above it.
//!
//! A puzzle may give a count, or a height and a width, above a picture with a wall of `#`. If those
//! numbers are `10` or `1`, they look like rows of digits, and the picture looks like their comments.

use crate::text::scan::error::{Parsed, unexpected};
use crate::text::scan::lines::lines;
use crate::text::scan::marks::{is_dead, is_mark};

/// More lines of digits than this are taken for rows, whatever stands below them.
const MOST_NUMBERS: usize = 2;

/// What a comment could also be.
#[derive(PartialEq)]
pub(crate) enum Likeness {
    None,
    /// `#----#` and `#    #` are a ruler or a part of a frame, or else an empty row of a picture.
    EmptyRow,
    Row,
}

/// Fails if the text `below` this many `rows` of digits has a row of such a picture.
pub(crate) fn check(below: &str, rows: usize) -> Parsed<'_, ()> {
    if rows > MOST_NUMBERS {
        return Ok(());
    }
    let is_in_doubt = |line: &&str| match Likeness::of(line) {
        Likeness::None => false,
        Likeness::EmptyRow => rows == 1,
        Likeness::Row => true,
    };
    let expected = "`//` before this line, if it is a comment; if it is a row of a picture, remove \
                    the digits above that picture";
    lines(below).find(is_in_doubt).map_or(Ok(()), |row| Err(unexpected(row, expected)))
}

impl Likeness {
    pub(crate) fn of(comment: &str) -> Self {
        let line = comment.trim_ascii();
        let inside = line.strip_prefix('#').and_then(|rest| rest.strip_suffix('#'));
        let is_all =
            |mark| inside.is_some_and(|it| !it.is_empty() && it.chars().all(|c| c == mark));
        // A maze may have other characters too, as in `#S..#`.
        let is_a_maze = inside.is_some_and(|it| it.contains('.') && !it.contains(' '));
        if ['-', '_', ' '].into_iter().any(is_all) {
            Self::EmptyRow
        } else if is_a_maze || draws_dead_cells(line) {
            Self::Row
        } else {
            Self::None
        }
    }
}

/// `#..`, `# . #` and `## #` do. The rulers `####`, `# # #` and `#---` do not, and neither do `# ...`
/// and `# .O.`, which have a space after the `#` alone.
fn draws_dead_cells(line: &str) -> bool {
    let is_spaced = || line.split(' ').all(|cell| cell.len() == 1);
    let has_dead_cells = || match line.bytes().any(is_dead) {
        true => !line.contains(' ') || is_spaced(),
        false => line.contains(' ') && !is_spaced(),
    };
    line.bytes().all(|byte| is_mark(byte) || byte == b' ')
        && (line.ends_with('#') || line.contains('.'))
        && has_dead_cells()
}
