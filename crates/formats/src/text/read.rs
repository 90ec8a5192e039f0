//! Reading any format.

use std::io::Read;

use crate::model::limits::TEXT_BYTES;
use crate::text::decode::{self, Warning};
use crate::text::detect::Format;
use crate::text::error::Fault;
use crate::text::lines::before;
use crate::text::syntax::{
    Reading, bracketed, coordinates, digits, life105, life106, macrocell, picture, rle,
};
use crate::text::wrapper::{Peeled, peel};
use crate::{Form, Limit, ReadError, Rect, World};

/// What [`read`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Input {
    /// The board or pattern.
    pub world: World,
    /// The output form that is closest to the input's format.
    pub form: Form,
    /// What the user should be told, such as that a title was skipped.
    pub warnings: Vec<String>,
    /// For a pattern, the rectangle that its text draws, dead cells too: a picture's rows and
    /// columns, or the size in an RLE's header, which may be wrong.
    pub drawn: Option<Rect>,
    /// Whether it is a pattern drawn with `#`, which in most puzzles means a board.
    pub suggests_board: bool,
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
    read_any(&mut source, max_memory)
}

/// Not generic, so that it is compiled once, and not again for each kind of source.
fn read_any(source: &mut dyn Read, max_memory: usize) -> Result<Input, ReadError> {
    let (mut bytes, warning) = (Vec::new(), Warning::default());
    let mut source = decode::decoded(source, warning.clone())?;
    let most = TEXT_BYTES.min(max_memory as u64);
    // In one call, `read_to_end` would clear ever more of the spare capacity, which then takes memory.
    const PIECE: u64 = 1 << 20;
    while source.by_ref().take(PIECE.min(most - bytes.len() as u64)).read_to_end(&mut bytes)? > 0 {}
    if source.read(&mut [0])? > 0 {
        return Err(if most == TEXT_BYTES { Limit::Text } else { Limit::Memory }.into());
    }
    let text = &decode::normalize(bytes);
    let input = parse(text, warning.take(), max_memory.saturating_sub(text.len()));
    input.map_err(|error| match (&error, coordinates::fault(text)) {
        (ReadError::Invalid { .. }, Some(fault)) => fault.locate(text, 1),
        _ => error,
    })
}

/// `max_memory` is for the cells.
fn parse(text: &str, warning: Option<String>, max_memory: usize) -> Result<Input, ReadError> {
    let locate = |fault: Fault<'_>| fault.locate(text, 1);
    let Peeled { body, format, mut heading } = peel(text)?;
    let mut reading = Reading { max_memory, ..Reading::default() };
    reading.warnings.extend(warning.into_iter().chain(heading.warnings.drain(..)));
    let (world, form) = match format {
        Format::Bracketed => (bracketed::read(body, &mut reading.warnings), Form::Json),
        Format::Digits => {
            let lines_before = before(text, body).matches('\n').count();
            (Ok(digits::read(body, (heading.clone(), lines_before), &mut reading)?), Form::Grid)
        }
        Format::Picture => (picture::read(body, &mut reading), Form::Cells),
        Format::Rle => (rle::read(body, &mut reading), Form::Rle),
        Format::Life105 => (life105::read(body, &reading), Form::Life106),
        Format::Life106 => (life106::read(body, &reading), Form::Life106),
        Format::Macrocell => (macrocell::read(body, &mut reading), Form::Macrocell),
    };
    let mut world = world.map_err(locate)?;
    if let (World::Pattern(pattern), Some(drawn), true) =
        (&world, reading.drawn, heading.has_size())
    {
        heading.check(drawn.height as usize, drawn.width as usize)?;
        world = World::Board(pattern.to_board(drawn)?);
    }
    let is_pattern = matches!(world, World::Pattern(_));
    let (drawn, suggests_board) =
        (reading.drawn.filter(|_| is_pattern), reading.suggests_board && is_pattern);
    Ok(Input { world, form, warnings: reading.warnings, drawn, suggests_board })
}
