//! `life run`.

use std::borrow::Cow;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Result, anyhow};
use clap::{CommandFactory, error::ErrorKind};
use life_catalog::choice::Known;
use life_catalog::memory::{SLACK, Size, check_conversion};
use life_catalog::{DEFAULT_MEMORY, Engine, Error, RunnerUp};
use life_formats::{Board, Form, Notes, Pattern, ReadOptions, World};
use life_input::{MORE_MEMORY, Opened};

use crate::advance::{Finished, advance};
use crate::args::{Command, RunArgs};
use crate::input::{self, Purpose};
use crate::progress::with_progress;
use crate::{destination, messages, output};

pub(crate) fn run(args: &RunArgs) -> Result<()> {
    if args.source.board.is_none() && io::stdin().is_terminal() {
        let message = "give a BOARD, as in `life run glider`, or pipe one in";
        Command::command().error(ErrorKind::MissingRequiredArgument, message).exit();
    }
    let path = args.output.as_deref().filter(|path| path.as_os_str() != "-");
    let form =
        args.to.map_or_else(|| path.map_or(Ok(None), output::form_of), |form| Ok(Some(form)))?;
    path.map(destination::check).transpose()?;
    let (generations, max_memory) = (args.count.generations, args.memory.max_memory);
    // This can cost a fifth of the speed, and what it saves matters only under a low limit.
    if max_memory < DEFAULT_MEMORY {
        life_measure::heap::return_large_blocks();
    }
    let Loaded { world, notes, form } = load(args, path, form)?;
    let too_many_comments =
        || anyhow!("keeping the comments {}; {MORE_MEMORY}", Error::Memory(max_memory));
    let max_memory = max_memory.checked_sub(notes.bytes()).ok_or_else(too_many_comments)?;
    if generations == 0 {
        check_form(&world, form, max_memory)?;
        return send(&world, &notes, form, path);
    }

    // A small input is kept, so that after a failure another approach can be tried before it is advised.
    let size = if let World::Board(board) = &world { Some(Size::of(board)) } else { None };
    let (kept, (names, finished)) = if world.bytes() <= SLACK / 4 {
        (Some(&world), advance(Cow::Borrowed(&world), args, max_memory))
    } else {
        (None, advance(Cow::Owned(world), args, max_memory))
    };
    let known = Known { size, world: kept, generations, max_memory };
    let failure = |error| messages::failure(&names, &error, &known);
    let Finished { mut engine, runner_up } = finished.map_err(failure)?;

    // An engine can count its cells without handing them over.
    if form == Form::Population {
        let population = engine.population().map_err(failure)?;
        return destination::send(path, |out| Ok(writeln!(out, "{population}")?));
    }
    // A large input would take the room of a result that fits.
    let runner_up = runner_up.filter(|it| it.is_small() || engine.make_room_for_a_copy().is_err());
    let result = |mut engine: Engine| {
        engine.make_room_for_a_copy().map_err(|error| no_room("the result", error))?;
        let world = engine.world().map_err(failure)?;
        drop(engine);
        check_form(&world, form, max_memory).map(|()| world)
    };
    let world = result(engine).or_else(|error| {
        let second_try = |other: RunnerUp| {
            with_progress("the other approach", generations, |report| other.run(report)).ok()
        };
        runner_up.and_then(second_try).and_then(|engine| result(engine).ok()).ok_or(error)
    })?;
    send(&world, &notes, form, path)
}

/// The input, and how its result is to be written.
struct Loaded {
    world: World,
    /// Those that will be written.
    notes: Notes,
    form: Form,
}

/// `path` and `form` are those of the result, if the user has named them.
fn load(args: &RunArgs, path: Option<&Path>, form: Option<Form>) -> Result<Loaded> {
    let purpose =
        if args.count.generations == 0 { Purpose::Convert } else { Purpose::Run(args.approach) };
    let board = args.source.board.as_deref().unwrap_or("-".as_ref());
    let own_input = path.filter(|path| destination::replaces(path, board));
    let keep_notes = own_input.is_some() || (path.is_some() && form.is_none_or(Form::has_comments));
    let options = ReadOptions { max_memory: args.memory.max_memory, keep_notes };
    let Opened { world, form: like_input, mut notes, .. } =
        input::load(&args.source, "-", purpose, options)?;
    let form = form.unwrap_or_else(|| like_input.fitted_to(&world));
    if let Some(path) = own_input {
        output::check_loses_nothing(path, &world, &notes, like_input, form)?;
    }
    if !form.has_comments() {
        notes = Notes::default();
    }
    Ok(Loaded { world, notes, form })
}

fn send(world: &World, notes: &Notes, form: Form, path: Option<&Path>) -> Result<()> {
    destination::send(path, |out| output::write_world(world, notes, form, out))?;
    output::warning(world, form).inspect(|warning| messages::say("warning", warning));
    Ok(())
}

/// Checks that there is room to write `world` in this form.
fn check_form(world: &World, form: Form, max_memory: usize) -> Result<()> {
    match (form, world) {
        (Form::Macrocell, _) => {
            check_tree(world, max_memory).map_err(|error| no_room("macrocell", error))
        }
        (Form::Json | Form::Grid | Form::Csv | Form::Cells, World::Pattern(pattern)) => {
            check_box(pattern, max_memory).map_err(|error| no_room("the result's box", error))
        }
        _ => Ok(()),
    }
}

fn no_room(what: &str, error: Error) -> anyhow::Error {
    anyhow!("{what} {error}; use `--to population`, or {MORE_MEMORY}")
}

/// These forms draw a pattern on a board first. Only its pages that get a live cell take memory.
fn check_box(pattern: &Pattern, max_memory: usize) -> Result<(), Error> {
    const PAGE: u128 = 4096;
    let frame = pattern.bounds();
    // The writer has a better message for a box that no board can hold.
    let Ok(()) = Board::check_frame(frame) else { return Ok(()) };
    let board = Size::of_soup(frame.width as u64, frame.height as u64).bytes;
    let touched = board.min(pattern.population() * PAGE);
    check_conversion(&[pattern.bytes() as u128, touched], max_memory).map(drop)
}

/// Macrocell can need far more memory than the cells do, so it is rehearsed.
fn check_tree(world: &World, max_memory: usize) -> Result<(), Error> {
    let check = |pattern: &Pattern, held: u128| {
        let room = check_conversion(&[held, pattern.bytes() as u128], max_memory)?;
        // No word of cells grows into more than 70 nodes, of 60 bytes each.
        let may_not_fit = pattern.bytes().saturating_mul(200) > room;
        if may_not_fit && pattern.to_nodes_within(room).is_err() {
            Err(Error::Memory(max_memory))
        } else {
            Ok(())
        }
    };
    match world {
        World::Pattern(pattern) => check(pattern, 0),
        World::Board(board) => {
            let size = Size::of(board);
            check_conversion(
                &[size.bytes, size.pattern_bytes(), size.pattern_bytes()],
                max_memory,
            )?;
            check(&board.to_pattern(0, 0)?, size.bytes)
        }
    }
}
