//! Life 1.06: `x y` per live cell.

use std::io::{self, Write};

use super::{Reading, tags};
use crate::text::canvas::Canvas;
use crate::text::error::Parsed;
use crate::text::lines::lines;
use crate::text::syntax::Out;
use crate::{Form, Notes, World};

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'a>) -> Parsed<'a, World> {
    let board = tags::read(text, &mut reading.notes, |_, _| Ok(true))?;
    let cells = || lines(text).filter(|line| !line.starts_with('#'));
    Canvas::foresee(text, board, || cells().count())?;
    Canvas::collect(text, board, reading.room(), |canvas| {
        cells().try_for_each(|line| {
            let (x, y) = super::point(line)?;
            canvas.run(x, y, 1).map_err(|cause| cause.at(line))
        })
    })
}

pub(crate) fn write(world: &World, notes: &Notes, out: &mut Out<'_>) -> io::Result<()> {
    out.write_all(b"#Life 1.06\n")?;
    notes.write(Form::Life106, out)?;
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
