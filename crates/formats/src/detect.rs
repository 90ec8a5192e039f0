//! Telling a format from the content.

use crate::error::{Parsed, unexpected};
use crate::syntax::{digits, picture, rle};
use crate::text::{after, lines};

#[derive(Clone, Copy)]
pub(crate) enum Format {
    Bracketed,
    Digits,
    Picture,
    Rle,
    Life105,
    Life106,
    Macrocell,
}

/// The format of `text`, or `None` if it has nothing to read. A damaged text gets the format
/// that it most resembles, whose reader then says what is wrong.
pub(crate) fn detect(text: &str) -> Parsed<'_, Option<Format>> {
    let Some(first) = lines(text).next() else { return Ok(None) };
    if first.starts_with("[M2]") {
        return Ok(Some(Format::Macrocell));
    }
    match after(first, "#Life").and_then(|rest| rest.split_whitespace().next()) {
        Some("1.05") => return Ok(Some(Format::Life105)),
        Some("1.06") => return Ok(Some(Format::Life106)),
        Some(other) if other.starts_with(|c: char| c.is_ascii_digit()) => {
            return Err(unexpected(other, "version 1.05 or 1.06"));
        }
        _ => {}
    }

    let content = lines(text).filter(|line| !line.starts_with(['#', '!']));
    let first_uncommented = || lines(text).find(|line| !line.starts_with('!'));
    let Some(first_content) = content.clone().next().or_else(first_uncommented) else {
        return Ok(None);
    };
    // What follows the `!` of an RLE is free text, and may look like anything.
    let is_whole_rle = rle::is_whole(text);
    // A `!` before a picture's comment must not pass for the end of an RLE.
    let has_rle_marks = || {
        let is_marked =
            |line: &str| line == "!" || !line.starts_with(['#', '!']) && line.contains(['$', '!']);
        !first.starts_with('!') && lines(text).any(is_marked)
    };
    let has_bracket = |text: &str| memchr::memchr2(b'[', b'{', text.as_bytes()).is_some();
    Ok(Some(if rle::is_header(first_content) {
        Format::Rle
    } else if !is_whole_rle && has_bracket(text) && content.clone().any(has_bracket) {
        Format::Bracketed
    } else if picture::is_whole(text) {
        Format::Picture
    } else if !is_whole_rle && digits::resembles(text) {
        Format::Digits
    } else if has_rle_marks() {
        Format::Rle
    } else if first.starts_with('!') || picture::resembles(first_content) {
        Format::Picture
    } else if content.clone().take(2).any(|line| line.contains(['0', '1'])) {
        Format::Digits
    } else {
        let formats = "a board or pattern: brackets, rows of 0 and 1, a picture of `.` and `O`, \
                       RLE, Life 1.05 or 1.06, or macrocell";
        return Err(unexpected(first_content, formats));
    }))
}
