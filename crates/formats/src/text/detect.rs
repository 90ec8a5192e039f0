//! Telling a format from the content.

use crate::text::error::{Parsed, unexpected};
use crate::text::lines::{after, lines};
use crate::text::object;
use crate::text::syntax::{digits, picture, rle};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Format {
    Object,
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
    if let Some(format) = declared(text)? {
        return Ok(Some(format));
    }
    let first_uncommented = || lines(text).find(|line| !line.starts_with('!'));
    let Some(first_content) = content(text).next().or_else(first_uncommented) else {
        return Ok(None);
    };
    // A `!` before a picture's comment must not pass for the end of an RLE.
    let has_comments = text.trim_ascii_start().starts_with('!');
    let is_marked =
        |line: &str| line == "!" || !line.starts_with(['#', '!']) && line.contains(['$', '!']);
    Ok(Some(if picture::is_whole(text) {
        Format::Picture
    } else if digits::is_whole(text) {
        Format::Digits
    } else if !has_comments && lines(text).any(is_marked) {
        Format::Rle
    } else if has_comments || picture::resembles(first_content) {
        Format::Picture
    } else if content(text).take(2).any(digits::resembles) {
        Format::Digits
    } else {
        let formats = "a board or pattern: brackets, rows of 0 and 1, a picture of `.` and `O`, \
                       RLE, Life 1.05 or 1.06, or macrocell";
        return Err(unexpected(first_content, formats));
    }))
}

/// The format that `text` announces, with a first line or with marks that no other has.
pub(crate) fn declared(text: &str) -> Parsed<'_, Option<Format>> {
    let first = lines(text).next().unwrap_or_default();
    let top_comments = || lines(text).take_while(|line| line.starts_with('#'));
    let has_bracket = |text: &str| memchr::memchr2(b'[', b'{', text.as_bytes()).is_some();
    Ok(match after(first, "#Life").and_then(|rest| rest.split_whitespace().next()) {
        Some("1.05") => Some(Format::Life105),
        Some("1.06") => Some(Format::Life106),
        Some(other) if other.starts_with(|c: char| c.is_ascii_digit()) => {
            return Err(unexpected(other, "version 1.05 or 1.06"));
        }
        _ if first.starts_with("[M2]") => Some(Format::Macrocell),
        _ if object::is_object(text) => Some(Format::Object),
        _ if content(text).next().is_some_and(rle::is_header) => Some(Format::Rle),
        _ if top_comments().any(|line| line.starts_with("#CXRLE")) => Some(Format::Rle),
        // An RLE that is cut after the first letter of its header.
        _ if first.starts_with('#') && content(text).eq(["x"]) => Some(Format::Rle),
        // What follows the `!` of an RLE is free text, and may look like anything.
        _ if rle::is_whole(text) && !picture::is_whole(text) => {
            (!first.starts_with('!')).then_some(Format::Rle)
        }
        _ if has_bracket(text) && content(text).any(has_bracket) => Some(Format::Bracketed),
        _ => None,
    })
}

fn content(text: &str) -> impl Iterator<Item = &str> {
    lines(text).filter(|line| !line.starts_with(['#', '!']))
}
