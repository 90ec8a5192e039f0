//! Life 1.05: blocks of `.` and `*`, each under its `#P x y`.

use crate::canvas::Canvas;
use crate::error::Parsed;
use crate::text::{after, lines};
use crate::{World, rule};

pub(crate) fn read(text: &str) -> Parsed<'_, World> {
    Canvas::collect(text, rule::from_comments(text)?, |canvas| {
        let (mut left, mut y) = (0, 0);
        for line in lines(text) {
            match after(line, "#P") {
                Some("") => (left, y) = (0, 0),
                Some(place) if !place.starts_with(char::is_alphabetic) => {
                    (left, y) = super::point(place)?
                }
                _ if line.starts_with('#') => {}
                _ => {
                    super::picture::draw_row(canvas, left, y, line)?;
                    y += 1;
                }
            }
        }
        Ok(())
    })
}
