//! Reading any format.

use std::borrow::Cow;
use std::io::Read;

use crate::model::limits::TEXT_BYTES;
use crate::text::around::keeper::Keeper;
use crate::text::around::line::{Blocks, Kind};
use crate::text::around::lost_row::{self, Rows};
use crate::text::around::settings::Shape;
use crate::text::around::{Surroundings, walled};
use crate::text::coordinates;
use crate::text::detect::Format;
use crate::text::formats::bracketed::FirstRow;
use crate::text::formats::digits::header::Header;
use crate::text::formats::digits::{Table, indent};
use crate::text::formats::picture::Picture;
use crate::text::formats::{bracketed, digits, life105, life106, macrocell, object, picture, rle};
use crate::text::reading::Reading;
use crate::text::scan::decode::{self, LINE_ENDS_OF_UNICODE};
use crate::text::scan::error::Fault;
use crate::text::scan::lines::{before, lines, past};
use crate::text::scan::rule::States;
use crate::text::split::{Parts, check_line_ends, no_cells, split};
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
    /// The text around the cells, if [`ReadOptions::keep_notes`] asked for it.
    pub notes: Notes,
}

/// How to read.
#[derive(Clone, Copy, Debug)]
pub struct ReadOptions {
    /// About the bytes that the text, the cells and the notes may take together.
    pub max_memory: usize,
    /// Whether to keep the text around the cells, so that it can be written again.
    pub keep_notes: bool,
}

impl ReadOptions {
    /// For the cells alone, in about `max_memory` bytes.
    pub fn within(max_memory: usize) -> Self {
        Self { max_memory, keep_notes: false }
    }
}

/// Reads a board or pattern in any known format, plain or gzipped.
///
/// # Errors
///
/// If `source` fails, is past a limit, or is not a valid board or pattern for Conway's Life.
pub fn read(source: impl Read) -> Result<Input, ReadError> {
    read_with(source, ReadOptions::within(usize::MAX))
}

/// [`read`], with these `options`.
///
/// # Errors
///
/// Also [`Limit::Memory`], if it needs more than they allow.
pub fn read_with(mut source: impl Read, options: ReadOptions) -> Result<Input, ReadError> {
    read_any(&mut source, options)
}

/// Not generic, so that it is compiled once, and not again for each kind of source.
fn read_any(source: &mut dyn Read, options: ReadOptions) -> Result<Input, ReadError> {
    let ReadOptions { max_memory, keep_notes } = options;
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
    let (is_ascii, mut typed) = (text.is_ascii(), None);
    if !is_ascii && let Cow::Owned(plain) = decode::plain(&text) {
        typed = Some(std::mem::replace(&mut text, plain)).filter(|_| keep_notes);
    }
    let room = max_memory.saturating_sub(text.len() + typed.as_ref().map_or(0, String::len));
    let keeper = match keep_notes {
        true => Keeper::new(typed.as_ref().unwrap_or(&text), &text, room),
        false => Keeper::default(),
    };
    let or_coordinates = |error| match (&error, coordinates::fault(&text)) {
        (ReadError::Invalid { .. }, Some(fault)) => fault.locate(&text, 1),
        _ => error,
    };
    let parts = split(&text);
    if !is_ascii && decode::beyond_ascii(&text).any(|c| LINE_ENDS_OF_UNICODE.contains(&c)) {
        check_line_ends(&text, parts.as_ref().ok())?;
    }
    let parts = parts.map_err(or_coordinates)?;
    let states = if parts.format == Format::Rle { States::History } else { States::Two };
    let reading =
        Reading { max_memory: room, around: Surroundings::new(states), keeper, drawn: None };
    let input = match parts.format {
        Format::Life106 => read_parts(&text, &parts, reading),
        _ => read_parts(&text, &parts, reading).map_err(or_coordinates),
    };
    let input = input.map_err(|error| match parts.line_in_doubt() {
        Some(number) => error.or_a_title_on(number),
        None => error,
    })?;
    if input.notes.bytes() > room { Err(Limit::Memory.into()) } else { Ok(input) }
}

fn read_parts<'a>(
    text: &'a str,
    &Parts { above, cells, below, format }: &Parts<'a>,
    mut reading: Reading<'a>,
) -> Result<Input, ReadError> {
    let locate = |fault: Fault<'_>| fault.locate(text, 1);
    let line_of = |part| 1 + memchr::memchr_iter(b'\n', before(text, part).as_bytes()).count();
    let may_have_a_header = matches!(format, Format::Digits | Format::Picture);
    let (mut blocks, mut header) = (Blocks::default(), Header::default());
    for (number, line) in (1..).zip(above.lines()) {
        let line = blocks.split(line);
        let bare = indent::remove(line.rest, past(text, line.rest));
        if !(may_have_a_header
            && header.takes(bare, number, &mut reading.around).map_err(locate)?)
        {
            reading.around.take(line, number, &mut reading.keeper).map_err(locate)?;
        }
    }
    reading.around.has_comments |= below.contains('#');

    // A row with text on its line would be the nearest line above the rows, or the nearest below.
    let check_below = |rows| lines(below).take(1).try_for_each(|line| lost_row::check(line, rows));
    let (world, form) = match format {
        Format::Object => (object::read(cells, &mut reading).map(World::Board), Form::Json),
        Format::Bracketed => {
            if let Some(FirstRow { label, cells }) = bracketed::first_row(cells) {
                let rows = Rows::Lists(cells);
                reading.around.check_first_row(rows)?;
                lines(label).try_for_each(|line| lost_row::check(line, rows)).map_err(locate)?;
            }
            (bracketed::read(cells, above, &mut reading).map(World::Board), Form::Json)
        }
        Format::Digits => {
            let Table { board, look } = digits::read(cells, header, line_of(cells), &mut reading)?;
            check_below(look).map_err(locate)?;
            walled::check(below, board.height()).map_err(locate)?;
            (Ok(World::Board(board)), Form::Grid)
        }
        Format::Picture if !picture::has_rows(cells) => return Err(no_cells(text)),
        Format::Picture => {
            let picture = Picture::measure(cells, &reading.around);
            let rows = Rows::Picture(picture.drawing);
            reading.around.check_first_row(rows)?;
            // Only a picture has rows that begin as a comment does.
            let nearest = above.trim_ascii_end().rsplit('\n').next();
            let comment = nearest.filter(|line| matches!(Kind::of(line), Kind::Comment));
            comment.map_or(Ok(()), |line| lost_row::check(line, rows)).map_err(locate)?;
            check_below(rows).map_err(locate)?;
            let world = picture.read(&mut reading).map_err(locate)?;
            let Rect { width, height, .. } = reading.drawn.unwrap_or_default();
            header.check_columns(height as usize, width as usize)?;
            (Ok(world), Form::Cells)
        }
        Format::Rle => {
            if !above.is_empty() && !rle::has_a_header(cells) {
                reading.around.check_first_row(Rows::Runs)?;
            }
            (rle::read(cells, &mut reading), Form::Rle)
        }
        Format::Life105 => (life105::read(cells, &mut reading), Form::Life106),
        Format::Life106 => (life106::read(cells, &mut reading), Form::Life106),
        Format::Macrocell => (macrocell::read(cells, &mut reading), Form::Macrocell),
    };
    let world = world.map_err(locate)?;
    let first_below = if below.trim_ascii().is_empty() { 0 } else { line_of(below) };
    for (number, line) in (first_below..).zip(below.lines()) {
        reading
            .around
            .take(Blocks::default().split(line), number, &mut reading.keeper)
            .map_err(locate)?;
    }
    let has_edges = matches!(world, World::Board(_));
    let drawn = reading.drawn.filter(|_| !has_edges);
    let Rect { width, height, .. } = drawn.unwrap_or_else(|| world.frame());
    let shape = Shape { width: width as usize, height: height as usize, has_edges };
    reading.around.check_shape(shape)?;
    Ok(Input { world, form, drawn, notes: reading.keeper.finish() })
}
