//! The three line ends that Unicode adds. Some editors break the line there and others do not, so
//! nothing says which rows their author saw.

use super::assignments::comment_in;
use super::line::is_comment;
use crate::Cause;
use crate::text::scan::decode::LINE_ENDS_OF_UNICODE;
use crate::text::scan::error::Parsed;
use crate::text::scan::lines::after;
use crate::text::scan::marks::is_mark;

/// Fails if `line` has one of them outside a comment.
pub(crate) fn check(line: &str) -> Parsed<'_, ()> {
    let Some((start, _)) = line.split_once(LINE_ENDS_OF_UNICODE) else { return Ok(()) };
    let start = start.trim_ascii_start();
    // A signature and a row of a picture may begin as a comment does.
    let has_a_meaning =
        after(start, "#Life 1.0").is_some() || start.bytes().all(|it| is_mark(it) || it == b' ');
    let is_in_a_comment = (is_comment(start) && !has_a_meaning)
        || start.starts_with('!')
        || !comment_in(start).is_empty();
    if is_in_a_comment { Ok(()) } else { check_comments_too(line) }
}

/// Fails if `text` has one of them anywhere.
pub(crate) fn check_comments_too(text: &str) -> Parsed<'_, ()> {
    let Some((at, end)) = text.char_indices().find(|(_, c)| LINE_ENDS_OF_UNICODE.contains(c))
    else {
        return Ok(());
    };
    let expected = "an ordinary line end, or a space";
    let found = format!("U+{:04X}, which only some programs take for a line end", u32::from(end));
    Err(Cause::Unexpected { expected, found }.at(&text[at..]))
}
