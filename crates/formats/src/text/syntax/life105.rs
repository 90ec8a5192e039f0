//! Life 1.05: blocks of `.` and `*`, each under its `#P x y`.

use super::Reading;
use super::picture::Style;
use crate::World;
use crate::text::canvas::Canvas;
use crate::text::error::Parsed;
use crate::text::lines::{after, lines};
use crate::text::rule;

pub(crate) fn read<'a>(text: &'a str, reading: &Reading) -> Parsed<'a, World> {
    Canvas::collect(text, rule::from_comments(text)?, reading.max_memory, |canvas| {
        let (mut left, mut y) = (0, 0);
        for line in lines(text) {
            match after(line, "#P") {
                Some("") => (left, y) = (0, 0),
                Some(place) if !place.starts_with(char::is_alphabetic) => {
                    (left, y) = super::point(place)?
                }
                _ if line.starts_with('#') => {}
                _ => {
                    super::picture::draw_row(canvas, (left, y), line, Style::PLAIN)?;
                    y += 1;
                }
            }
        }
        Ok(())
    })
}
