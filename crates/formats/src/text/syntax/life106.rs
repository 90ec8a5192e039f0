//! Life 1.06: `x y` per live cell.

use std::io::{self, Write};

use super::Reading;
use crate::World;
use crate::text::canvas::Canvas;
use crate::text::error::Parsed;
use crate::text::lines::lines;
use crate::text::rule;
use crate::text::syntax::Out;

pub(crate) fn read<'a>(text: &'a str, reading: &Reading) -> Parsed<'a, World> {
    let board = rule::from_comments(text)?;
    let cells = || lines(text).filter(|line| !line.starts_with('#'));
    Canvas::foresee(text, board, || cells().count())?;
    Canvas::collect(text, board, reading.max_memory, |canvas| {
        cells().try_for_each(|line| {
            let (x, y) = super::point(line)?;
            canvas.run(x, y, 1).map_err(|cause| cause.at(line))
        })
    })
}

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
