//! What people put around their cells, peeled off before the format is told: a code fence, and a
//! heading.

use crate::ReadError;
use crate::text::detect::{Format, declared, detect};
use crate::text::error::Fault;
use crate::text::heading::{Heading, is_fence};
use crate::text::lines::{before, end, lines, past};
use crate::text::title::Rows;

pub(crate) struct Peeled<'a> {
    /// The slice that holds the cells.
    pub(crate) body: &'a str,
    pub(crate) format: Format,
    pub(crate) heading: Heading,
}

pub(crate) fn peel(text: &str) -> Result<Peeled<'_>, ReadError> {
    let locate = |fault: Fault<'_>| fault.locate(text, 1);
    let unfenced = unfence(text);
    if let Some(format) = declared(unfenced).map_err(locate)? {
        return Ok(Peeled { body: unfenced, format, heading: Heading::default() });
    }

    // Only rows of digits and pictures have a heading. In anything else, a line that looks like a
    // title is a comment or a damaged row.
    let first_line = 1 + before(text, unfenced).matches('\n').count();
    for (rows, format) in [(Rows::Digits, Format::Digits), (Rows::Picture, Format::Picture)] {
        let mut heading = Heading::above(rows);
        let mut numbered = (first_line..).zip(unfenced.lines());
        let first_row = numbered.find(|&(number, line)| !heading.takes(line, number));
        let body =
            first_row.map_or(end(unfenced), |(_, line)| &unfenced[before(unfenced, line).len()..]);
        if detect(body).is_ok_and(|found| found == Some(format)) {
            return Ok(Peeled { body, format, heading });
        }
    }
    let format = detect(unfenced).map_err(locate)?.ok_or(ReadError::Empty)?;
    Ok(Peeled { body: unfenced, format, heading: Heading::default() })
}

/// Drops a fence from the first line, and one from the last.
fn unfence(mut text: &str) -> &str {
    if let Some(first) = lines(text).next().filter(|line| is_fence(line)) {
        text = past(text, first);
    }
    let last = text.trim_ascii_end().rsplit('\n').next().filter(|line| is_fence(line));
    last.map_or(text, |last| before(text, last))
}
