//! Telling an indent from a table's empty first field. Either can be a tab.

use crate::text::around::line::is_comment_or_fence;
use crate::text::scan::lines::before;
use crate::text::scan::words::is_filler;

/// The spaces and tabs at the start of `line`.
pub(crate) fn of(line: &str) -> &str {
    before(line, line.trim_start_matches([' ', '\t']))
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
/// line of the text `below` it. A tab that is left at its start stays only as an empty field, over
/// the first field of that line. So a row of a picture is never a header, and neither is an
/// indented title.
pub(crate) fn remove<'a>(line: &'a str, below: &str) -> &'a str {
    if !is_in_doubt(line) {
        return line;
    }
    let next = below.lines().find(|line| shows_the_indent(line)).unwrap_or_default();
    let line = line.strip_prefix(of(next)).unwrap_or(line.trim_ascii_start());
    let tabs = |line: &str| line.matches('\t').count();
    let has_the_same_fields = tabs(line.trim_ascii_end()) == tabs(next.trim_ascii());
    if of(line).contains('\t') && !has_the_same_fields { line.trim_ascii_start() } else { line }
}
