//! Life 1.06: `x y` per live cell.

use std::io::{self, Write};

use super::life105::signature;
use crate::World;
use crate::text::canvas::Canvas;
use crate::text::coordinates::point;
use crate::text::form::Out;
use crate::text::reading::Reading;
use crate::text::scan::error::Parsed;
use crate::text::scan::lines::lines;

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'a>) -> Parsed<'a, World> {
    reading.take_tags(text, signature(text), |_, _| Ok(false))?;
    let board = reading.around.rule.board;
    let cells = || lines(text).filter(|line| !line.starts_with('#'));
    Canvas::foresee(text, board, || cells().count())?;
    Canvas::collect(text, board, reading.room(), |canvas| {
        cells().try_for_each(|line| {
            let (x, y) = point(line)?;
            canvas.run(x, y, 1).map_err(|cause| cause.at(line))
        })
    })
}

/// The format has no comments. LifeViewer would take the digits in one for coordinates.
pub(crate) fn write(world: &World, out: &mut Out<'_>) -> io::Result<()> {
    out.write_all(b"#Life 1.06\n")?;
    let mut number = itoa::Buffer::new();
    world.try_for_each_strip(|strip| {
        strip.cells().try_for_each(|(x, y)| {
            out.write_all(number.format(x).as_bytes())?;
            out.write_all(b" ")?;
            out.write_all(number.format(y).as_bytes())?;
            out.write_all(b"\n")
        })
    })
}
