//! No picture is lost to a number above it.
//!
//! A puzzle may give a count, or a height and a width, above a picture with a wall of `#`. If those
//! numbers are `10` or `1`, they look like rows of digits, and the picture looks like their comments.

use crate::text::scan::error::{Parsed, unexpected};
use crate::text::scan::lines::lines;
use crate::text::scan::marks::{is_dead, is_mark};

/// More lines of digits than this are taken for rows, whatever stands below them.
const MOST_NUMBERS: usize = 2;

/// Fails if the text `below` this many `rows` of digits has a row of such a picture.
pub(crate) fn check(below: &str, rows: usize) -> Parsed<'_, ()> {
    if rows > MOST_NUMBERS {
        return Ok(());
    }
    let expected = "`//` before this line, if it is a comment; if it is a row of a picture, remove \
                    the digits above that picture";
    lines(below).find(|line| is_a_row(line)).map_or(Ok(()), |row| Err(unexpected(row, expected)))
}

/// Whether `comment` draws dead cells, as `#..#`, `# . #` and `#  #` do. The rulers `####` and `#---`
/// do not, and neither do `# ...` and `# .O.`, which have a space after the `#` alone.
pub(crate) fn is_a_row(comment: &str) -> bool {
    let line = comment.trim_ascii();
    let is_spaced = || line.split(' ').all(|cell| cell.len() == 1);
    let draws_dead_cells = || match line.bytes().any(is_dead) {
        true => !line.contains(' ') || is_spaced(),
        false => line.contains("  "),
    };
    line.bytes().all(|byte| is_mark(byte) || byte == b' ')
        && (line.ends_with('#') || line.contains('.'))
        && draws_dead_cells()
}
