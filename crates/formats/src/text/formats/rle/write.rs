//! Writing RLE.

use std::io::{self, Write};

use crate::text::form::Out;
use crate::text::scan::rule;
use crate::{Form, Notes, Rect, World};

const COLUMNS: usize = 70;

pub(crate) fn write(world: &World, notes: &Notes, out: &mut Out<'_>) -> io::Result<()> {
    let Rect { left, top, width, height } = world.frame();
    if let World::Pattern(_) = world {
        writeln!(out, "#CXRLE Pos={left},{top}")?;
    }
    // Golly looks for the position only above all comments.
    notes.write(Form::Rle, out)?;
    writeln!(out, "x = {width}, y = {height}, rule = {}", rule::of(world))?;

    let mut runs = Runs { out, column: 0 };
    // The live cells up to `(x, y)` are held back, since the next may continue their run.
    let (mut x, mut y, mut live) = (left, top, 0);
    world.try_for_each_strip(|strip| {
        strip.cells().try_for_each(|(next_x, next_y)| {
            let next = (i128::from(next_x), i128::from(next_y));
            if next != (x, y) {
                runs.write(std::mem::take(&mut live), b'o')?;
                runs.write(next.1 - y, b'$')?;
                runs.write(next.0 - if next.1 == y { x } else { left }, b'b')?;
            }
            (x, y, live) = (next.0 + 1, next.1, live + 1);
            Ok::<_, io::Error>(())
        })
    })?;
    runs.write(live, b'o')?;
    runs.write(1, b'!')?;
    out.write_all(b"\n")
}

/// Writes counts with their tags, and breaks lines between them.
struct Runs<'a, 'b> {
    out: &'a mut Out<'b>,
    column: usize,
}

impl Runs<'_, '_> {
    fn write(&mut self, length: i128, tag: u8) -> io::Result<()> {
        let mut number = itoa::Buffer::new();
        let count = match length {
            0 => return Ok(()),
            1 => "",
            _ => number.format(length as u64),
        };
        if self.column + count.len() + 1 > COLUMNS {
            self.out.write_all(b"\n")?;
            self.column = 0;
        }
        self.column += count.len() + 1;
        self.out.write_all(count.as_bytes())?;
        self.out.write_all(&[tag])
    }
}
