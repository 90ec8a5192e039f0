//! Life 1.05: blocks of `.` and `*`, each under its `#P x y`.

use super::picture::Style;
use super::{Reading, tags};
use crate::World;
use crate::text::canvas::Canvas;
use crate::text::error::Parsed;
use crate::text::lines::{after, lines};

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'a>) -> Parsed<'a, World> {
    let board = tags::read(text, &mut reading.notes, |line, _| Ok(place(line).is_none()))?;
    Canvas::collect(text, board, reading.room(), |canvas| {
        let (mut left, mut y) = (0, 0);
        for line in lines(text) {
            match place(line) {
                Some("") => (left, y) = (0, 0),
                Some(place) => (left, y) = super::point(place)?,
                None if line.starts_with('#') => {}
                None => {
                    super::picture::draw_row(canvas, (left, y), line, Style::PLAIN)?;
                    y += 1;
                }
            }
        }
        Ok(())
    })
}

/// What follows the `#P` of a block.
fn place(line: &str) -> Option<&str> {
    after(line, "#P").filter(|place| !place.starts_with(char::is_alphabetic))
}
