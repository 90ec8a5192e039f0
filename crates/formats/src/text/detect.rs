//! Telling a format from the content.

use crate::text::around::line::Kind;
use crate::text::formats::digits::header;
use crate::text::formats::{bracketed, digits, life105, object, picture, rle};
use crate::text::scan::error::{Fault, Parsed, unexpected};
use crate::text::scan::lines::lines;
use crate::text::scan::marks;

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

impl Format {
    /// Whether its `#` lines may stand anywhere, so that its reader goes through them.
    pub(crate) fn has_tags(self) -> bool {
        matches!(self, Self::Rle | Self::Life105 | Self::Life106 | Self::Macrocell)
    }

    /// Whether a `line` that could stand around the cells is, in this format, likelier one of them.
    /// Its reader then reads it, or says what is wrong with it.
    pub(crate) fn claims(self, line: &str, sure: Sure<'_>) -> bool {
        let line = line.trim_ascii();
        match (self, Kind::of(line)) {
            (Self::Digits, Kind::Comment | Kind::Title) => digits::claims(line),
            (Self::Picture, Kind::Comment) => picture::claims_a_comment(line, sure.has_other_marks),
            (Self::Picture, Kind::Title | Kind::Ruler) => picture::claims(line),
            (Self::Bracketed, Kind::Title | Kind::Settings(_)) => {
                bracketed::claims(line, sure.first_line)
            }
            (Self::Rle, Kind::Title) => rle::claims(line, sure.first_line),
            _ => false,
        }
    }
}

/// What is known of the lines that are surely cells.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sure<'a> {
    pub(crate) first_line: &'a str,
    /// They are a picture whose live mark is not `#`, and the file has comments.
    pub(crate) has_other_marks: bool,
}

/// Whether `line` cannot stand above the cells, since it is the first line of some format.
pub(crate) fn starts_the_cells(line: &str) -> bool {
    let bare = line.trim_ascii();
    if bare.starts_with('#') {
        return life105::version(bare).is_some() || rle::starts(bare);
    }
    // A whole board may be on this line, so its start decides where it can.
    let opens_a_board = bare.starts_with(['[', '{']) && bracketed::starts(bare);
    opens_a_board
        || bare.starts_with('!')
        || bare.starts_with("[M2]")
        || rle::starts(bare)
        || match Kind::of(bare) {
            Kind::Settings(_) => bracketed::starts(bare),
            Kind::Title => bracketed::starts(bare) || digits::is_a_labeled_row(bare),
            Kind::MayBeRow => !header::is_one(line),
            _ => false,
        }
}

/// The format of `text`, which begins with a line that [starts the cells](starts_the_cells). A
/// damaged text gets the format that it most resembles, whose reader then says what is wrong.
/// `around` is what stands above it, and what stands below.
pub(crate) fn detect<'a>(text: &'a str, around: [&str; 2]) -> Parsed<'a, Format> {
    let first = lines(text).next().unwrap_or(text);
    Ok(match life105::version(first) {
        Some("1.05") => Format::Life105,
        Some("1.06") => Format::Life106,
        Some(other) => return Err(unexpected(other, "version 1.05 or 1.06")),
        _ if first.starts_with("[M2]") => Format::Macrocell,
        _ if first.starts_with('!') => Format::Picture,
        _ if rle::is_announced(first) => Format::Rle,
        _ if object::is_object(text) => Format::Object,
        _ if picture::is_whole(text) => Format::Picture,
        _ if !picture::is_a_row(first) && digits::is_whole(text) => Format::Digits,
        _ => return by_resemblance(text, first, around),
    })
}

/// The format of a `text` that neither its `first` line nor its characters alone tell.
fn by_resemblance<'a>(
    text: &'a str,
    first: &'a str,
    [above, below]: [&str; 2],
) -> Parsed<'a, Format> {
    let content = || lines(text).filter(|line| !line.starts_with(['#', '!']));
    let has_bracket = |text: &str| memchr::memchr2(b'[', b'{', text.as_bytes()).is_some();
    let closes_a_bracket = || memchr::memchr2(b']', b'}', text.as_bytes()).is_some();
    let has_rle_marks =
        || lines(text).any(|line| line == "!") || content().any(|line| line.contains(['$', '!']));
    // If one row has text on its line, whatever marks that has, a row beside it is still clean. One
    // such as `#..` or `---` is not surely cells, so it may be `above` the text or `below` it.
    let of_a_row = |line| match line {
        _ if picture::is_a_row(line) => Some(Format::Picture),
        _ => digits::is_a_row(line).then_some(Format::Digits),
    };
    let beside = [above.lines().next_back(), lines(below).next()].into_iter().flatten();
    let beside = beside.filter(|line| !["", "#"].contains(&line.trim_ascii()));
    let of_a_clean_row = lines(text).take(2).chain(beside).find_map(of_a_row);
    Ok(match of_a_clean_row {
        // What follows the `!` of an RLE is free text, and may look like anything.
        _ if rle::is_whole(text) && (of_a_clean_row.is_none() || rle::is_unlike_rows(text)) => {
            Format::Rle
        }
        _ if has_bracket(first) && (of_a_clean_row.is_none() || closes_a_bracket()) => {
            Format::Bracketed
        }
        _ if digits::is_a_labeled_row(first) => Format::Digits,
        Some(format) => format,
        _ if has_rle_marks() => Format::Rle,
        _ if marks::are_most_of(first) => Format::Picture,
        _ if content().take(2).any(digits::resembles) => Format::Digits,
        _ if has_bracket(text) => Format::Bracketed,
        _ => return Err(no_format(first)),
    })
}

pub(crate) fn no_format(line: &str) -> Fault<'_> {
    let formats = "a board or pattern: brackets, rows of 0 and 1, a picture of `.` and `O`, RLE, \
                   Life 1.05 or 1.06, or macrocell";
    unexpected(line, formats)
}
