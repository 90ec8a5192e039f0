//! `life play`.

mod controls;
mod picture;
mod player;
mod screen;

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use life_catalog::Error;
use life_catalog::choice::{self, Known};
use life_catalog::memory::Size;
use life_formats::{ReadOptions, World};

use crate::args::PlayArgs;
use crate::input::{self, Purpose};
use crate::messages;
use player::Player;
use screen::Screen;

pub(crate) fn play(args: &PlayArgs) -> Result<()> {
    let max_memory = args.memory.max_memory;
    let options = ReadOptions::within(max_memory);
    let world = input::load(&args.source, "-", Purpose::Run(args.approach), options)?.world;
    ensure!(
        io::stdout().is_terminal(),
        "`life play` needs a terminal; `life run` prints a generation"
    );
    let approaches =
        args.approach.map_or_else(|| choice::in_turn(&world, max_memory), |it| vec![it]);
    let mut starts =
        approaches.iter().map(|approach| (approach, approach.start(&world, max_memory)));
    let first = starts.next().expect("there is at least one approach");
    let (approach, engine) = match first {
        (_, Err(Error::Memory(_))) => starts.find(|(_, engine)| engine.is_ok()).unwrap_or(first),
        _ => first,
    };
    let size = if let World::Board(board) = &world { Some(Size::of(board)) } else { None };
    // A pattern may grow without end, so no other approach is sure to play it.
    let known = Known { size, world: None, generations: 1, max_memory };
    let failure = |error: &Error| messages::failure(&[approach.name], error, &known);

    let engine = engine.map_err(|error| failure(&error))?;
    let mut player = Player::new(engine, approach.name, world.frame(), args.paused);
    drop(world);
    player
        .run(&mut Screen::open()?)
        .map_err(|error| error.downcast_ref().map(failure).unwrap_or(error))
}
