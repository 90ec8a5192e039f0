//! Reading any format.

use std::borrow::Cow;
use std::io::Read;

use crate::model::limits::TEXT_BYTES;
use crate::text::detect::Format;
use crate::text::error::Fault;
use crate::text::lines::{before, past};
use crate::text::notes::Keeper;
use crate::text::syntax::{
    Reading, bracketed, coordinates, digits, life105, life106, macrocell, picture, rle,
};
use crate::text::wrapper::{Peeled, peel};
use crate::text::{decode, object};
use crate::{Form, Limit, Notes, ReadError, Rect, World};

/// What [`read`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Input {
    /// The board or pattern.
    pub world: World,
    /// The output form that is closest to the input's format.
    pub form: Form,
    /// For a pattern, the rectangle that its text draws, dead cells too: a picture's rows and
    /// columns, or the size in an RLE's header, which may be wrong.
    pub drawn: Option<Rect>,
}

/// Reads a board or pattern in any known format, plain or gzipped.
///
/// # Errors
///
/// If `source` fails, is past a limit, or is not a valid board or pattern for Conway's Life.
pub fn read(source: impl Read) -> Result<Input, ReadError> {
    read_within(source, usize::MAX)
}

/// [`read`], with about `max_memory` bytes for the text and the cells together.
///
/// # Errors
///
/// Also [`Limit::Memory`], if they need more.
pub fn read_within(mut source: impl Read, max_memory: usize) -> Result<Input, ReadError> {
    read_any(&mut source, max_memory, false).map(|(input, _)| input)
}

/// [`read_within`], and the file's name, author and comments too. They count toward `max_memory`.
///
/// # Errors
///
/// As for [`read_within`].
pub fn read_with_notes(
    mut source: impl Read,
    max_memory: usize,
) -> Result<(Input, Notes), ReadError> {
    read_any(&mut source, max_memory, true)
}

/// Not generic, so that it is compiled once, and not again for each kind of source.
fn read_any(
    source: &mut dyn Read,
    max_memory: usize,
    wants_notes: bool,
) -> Result<(Input, Notes), ReadError> {
    let (mut bytes, mut source) = (Vec::new(), decode::decoded(source)?);
    let most = TEXT_BYTES.min(max_memory as u64);
    // In one call, `read_to_end` would clear ever more of the spare capacity, which then takes memory.
    const PIECE: u64 = 1 << 20;
    while source.by_ref().take(PIECE.min(most - bytes.len() as u64)).read_to_end(&mut bytes)? > 0 {}
    if source.read(&mut [0])? > 0 {
        return Err(if most == TEXT_BYTES { Limit::Text } else { Limit::Memory }.into());
    }
    // Only notes need the text as it was typed.
    let mut text = decode::text(bytes);
    let mut typed = None;
    if let Cow::Owned(plain) = decode::plain(&text) {
        typed = Some(std::mem::replace(&mut text, plain)).filter(|_| wants_notes);
    }
    let room = max_memory.saturating_sub(text.len() + typed.as_ref().map_or(0, String::len));
    let notes = match wants_notes {
        true => Keeper::new(typed.as_ref().unwrap_or(&text), &text, room),
        false => Keeper::default(),
    };
    let mut reading = Reading { max_memory: room, notes, drawn: None };
    let input =
        parse(&text, &mut reading).map_err(|error| match (&error, coordinates::fault(&text)) {
            (ReadError::Invalid { .. }, Some(fault)) => fault.locate(&text, 1),
            _ => error,
        })?;
    if reading.notes.bytes() > room {
        return Err(Limit::Memory.into());
    }
    Ok((input, reading.notes.finish()))
}

fn parse<'a>(text: &'a str, reading: &mut Reading<'a>) -> Result<Input, ReadError> {
    let locate = |fault: Fault<'_>| fault.locate(text, 1);
    let Peeled { body, format, mut heading } = peel(text)?;
    heading.keep_notes(before(text, body), &mut reading.notes);
    reading.notes.cannot_keep(past(text, body));
    let (world, form) = match format {
        Format::Object => (object::read(body, &mut reading.notes).map(World::Board), Form::Json),
        Format::Bracketed => {
            (bracketed::read(body, &mut reading.notes).map(World::Board), Form::Json)
        }
        Format::Digits => {
            let lines_before = before(text, body).matches('\n').count();
            (Ok(digits::read(body, heading, lines_before, reading)?), Form::Grid)
        }
        Format::Picture => {
            let world = picture::read(body, heading.has_size(), reading).map_err(locate)?;
            let Rect { width, height, .. } = reading.drawn.unwrap_or_default();
            heading.check_start(width as usize, None)?;
            heading.check_size(height as usize, width as usize)?;
            (Ok(world), Form::Cells)
        }
        Format::Rle => (rle::read(body, reading), Form::Rle),
        Format::Life105 => (life105::read(body, reading), Form::Life106),
        Format::Life106 => (life106::read(body, reading), Form::Life106),
        Format::Macrocell => (macrocell::read(body, reading), Form::Macrocell),
    };
    let world = world.map_err(locate)?;
    let drawn = reading.drawn.filter(|_| matches!(world, World::Pattern(_)));
    Ok(Input { world, form, drawn })
}
