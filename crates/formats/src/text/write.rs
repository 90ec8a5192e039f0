//! Writing any form, but never cells that could not be read back.

use std::borrow::Cow;
use std::io::{self, Write};

use crate::model::limits::{LISTED_CELLS, TEXT_BYTES};
use crate::text::form::{Form, Out};
use crate::text::formats::{life106, macrocell, rle};
use crate::{Board, Limit, Notes, World, WriteError};

/// Writes `world` to `out`, through a buffer.
///
/// # Errors
///
/// If `out` fails or, before anything is written, if the text would be past a limit of [`read`].
///
/// [`read`]: crate::read()
pub fn write(world: &World, form: Form, out: impl Write) -> Result<(), WriteError> {
    write_with_notes(world, &Notes::default(), form, out)
}

/// [`write()`], with `notes` as comments if the form [has those](Form::has_comments).
///
/// # Errors
///
/// As for [`write()`].
pub fn write_with_notes(
    world: &World,
    notes: &Notes,
    form: Form,
    out: impl Write,
) -> Result<(), WriteError> {
    let notes = if form.has_comments() { notes } else { &Notes::default() };
    let room = TEXT_BYTES.saturating_sub(notes.most_written());
    let (frame, population) = (world.frame(), world.population());
    let is_board = matches!(world, World::Board(_));
    let is_list = matches!(form, Form::Cells | Form::Life106) || (form == Form::Rle && !is_board);
    if is_list && population > LISTED_CELLS {
        return Err(Limit::List.into());
    }
    // The text of a sparse form takes a rehearsal to measure. No live cell needs 64 bytes of it.
    let may_be_long = population >= u128::from(room / 64);
    match form {
        Form::Json | Form::Grid | Form::Csv | Form::Cells => {
            Board::check_frame(frame)?;
            let row_bytes = match form {
                Form::Json => 2 * frame.width + 2,
                Form::Csv => 2 * frame.width,
                _ => frame.width + 1,
            };
            if row_bytes * frame.height + 2 > room.into() {
                return Err(Limit::Text.into());
            }
            let board = match world {
                World::Board(board) => Cow::Borrowed(board),
                World::Pattern(_) => Cow::Owned(world.to_board(frame)?),
            };
            emit(out, false, |out| {
                notes.write(form, out)?;
                write_rows(&board, form, out)
            })
        }
        Form::Rle => emit(out, may_be_long, |out| rle::write(world, notes, out)),
        Form::Life106 => emit(out, may_be_long, |out| life106::write(world, out)),
        Form::Macrocell => {
            let file = macrocell::File::new(world)?;
            emit(out, file.nodes() as u64 >= room / 80, |out| file.write(notes, out))
        }
        Form::Population => emit(out, false, |out| writeln!(out, "{population}")),
    }
}

fn emit(
    mut out: impl Write,
    rehearse: bool,
    writer: impl Fn(&mut Out<'_>) -> io::Result<()>,
) -> Result<(), WriteError> {
    let run = |out: &mut dyn Write| {
        let mut out = Out::with_capacity(1 << 16, out);
        writer(&mut out)?;
        out.flush()
    };
    if rehearse {
        run(&mut Allowance(TEXT_BYTES)).map_err(|_| Limit::Text)?;
    }
    Ok(run(&mut out)?)
}

/// Swallows this many bytes, then fails.
struct Allowance(u64);

impl Write for Allowance {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 = self.0.checked_sub(bytes.len() as u64).ok_or(io::ErrorKind::FileTooLarge)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The forms that show every cell.
fn write_rows(board: &Board, form: Form, out: &mut Out<'_>) -> io::Result<()> {
    let symbols = if form == Form::Cells { b".O" } else { b"01" };
    // In parts, since one row may be the whole board.
    let write_row = |y, out: &mut Out<'_>| {
        (0..board.width()).step_by(1 << 16).try_for_each(|left| {
            let part = left..board.width().min(left + (1 << 16));
            let cells = part.map(|x| symbols[usize::from(board.is_live(x, y))]);
            out.write_all(&match form {
                Form::Json | Form::Csv => {
                    cells.flat_map(|cell| [b',', cell]).skip(usize::from(left == 0)).collect()
                }
                _ => Vec::from_iter(cells),
            })
        })
    };
    if form == Form::Json {
        out.write_all(b"[")?;
        for y in 0..board.height() {
            out.write_all(if y == 0 { b"[" } else { b",[" })?;
            write_row(y, out)?;
            out.write_all(b"]")?;
        }
        return out.write_all(b"]\n");
    }
    if board.width() == 0 || board.height() == 0 {
        return out.write_all(&[symbols[0], b'\n']);
    }
    (0..board.height()).try_for_each(|y| write_row(y, out).and_then(|()| out.write_all(b"\n")))
}
