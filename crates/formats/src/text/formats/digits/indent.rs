//! Telling an indent from a table's empty first field. Either can be a tab.

use crate::text::around::line::{is_comment_or_fence, outside_blocks};
use crate::text::scan::lines::before;
use crate::text::scan::words::is_filler;

/// The spaces and tabs at the start of `line`.
pub(super) fn of(line: &str) -> &str {
    before(line, line.trim_start_matches([' ', '\t']))
}

/// The indent of `row` without the spaces at its end, which may only pad the first field.
pub(super) fn up_to_its_last_tab(row: &str) -> &str {
    of(row).trim_end_matches(' ')
}

/// Whether `line` is text with an indent, so that [`remove`] needs the lines below it.
pub(crate) fn is_in_doubt(line: &str) -> bool {
    !of(line).is_empty() && shows_the_indent(line)
}

/// Whether `line` is neither blank nor a comment.
pub(crate) fn shows_the_indent(line: &str) -> bool {
    !is_comment_or_fence(line) && !line.chars().all(is_filler)
}

/// `line`, which is above a table's rows or is the first of them, without the indent of the next
/// line of the text `below` it.
pub(crate) fn remove<'a>(line: &'a str, below: &str) -> &'a str {
    if !is_in_doubt(line) {
        return line;
    }
    let next = outside_blocks(below).find(|line| shows_the_indent(line));
    remove_that_of(next.unwrap_or_default(), line)
}

/// `line` without the indent of the `next`. A tab that is left at its start stays only as an empty
/// field, over the first field of that line. So a row of a picture is never a header, and neither is
/// an indented title.
pub(crate) fn remove_that_of<'a>(next: &str, line: &'a str) -> &'a str {
    let tabs = |line: &str| line.matches('\t').count();
    let has_an_empty_first_field = |rest: &&str| {
        rest.starts_with('\t') && tabs(rest.trim_ascii_end()) == tabs(next.trim_ascii())
    };
    let among_tabs =
        line.strip_prefix(up_to_its_last_tab(next)).map(|it| it.trim_start_matches(' '));
    // The spaces that are left show where pandas has put the names.
    let among_spaces = line.strip_prefix(of(next)).filter(|rest| !of(rest).contains('\t'));
    among_tabs.filter(has_an_empty_first_field).or(among_spaces).unwrap_or(line.trim_ascii_start())
}
