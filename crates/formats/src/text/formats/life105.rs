//! Life 1.05: blocks of `.` and `*`, each under its `#P x y`.

use super::picture::{Style, draw_row};
use crate::World;
use crate::text::canvas::Canvas;
use crate::text::coordinates::point;
use crate::text::reading::Reading;
use crate::text::scan::error::Parsed;
use crate::text::scan::lines::{after, lines, through};

/// The number in a line such as `#Life 1.05`.
pub(crate) fn version(line: &str) -> Option<&str> {
    let word = after(line, "#Life")?.split_whitespace().next()?;
    word.starts_with(|c: char| c.is_ascii_digit()).then_some(word)
}

/// `text` up to the end of its [`version`].
pub(super) fn signature(text: &str) -> &str {
    through(text, version(text.trim_ascii_start()).unwrap_or(&text[..0]))
}

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'a>) -> Parsed<'a, World> {
    reading.take_tags(text, signature(text), |keeper, line| {
        Ok(place(line).inspect(|_| keeper.used(line)).is_some())
    })?;
    Canvas::collect(text, reading.around.rule.board, reading.room(), |canvas| {
        let (mut left, mut y) = (0, 0);
        for line in lines(text) {
            match place(line) {
                Some("") => (left, y) = (0, 0),
                Some(place) => (left, y) = point(place)?,
                None if line.starts_with('#') => {}
                None => {
                    draw_row(canvas, (left, y), line, Style::PLAIN)?;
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
