//! `life run`.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;

use anyhow::Result;
use clap::{CommandFactory, error::ErrorKind};
use life_formats::Form;

use crate::args::{Command, Run};
use crate::progress::with_progress;
use crate::{input, messages, output};

pub(crate) fn run(args: &Run) -> Result<()> {
    if args.source.board.is_none() && io::stdin().is_terminal() {
        let message = "give a BOARD, as in `life run glider`, or pipe one in";
        Command::command().error(ErrorKind::MissingRequiredArgument, message).exit();
    }
    let path = args.output.as_deref().filter(|path| path.as_os_str() != "-");
    path.map(output::check).transpose()?;
    let (world, like_input) = input::load(&args.source, "-")?;
    let form = args.to.or(path.and_then(output::form_of)).unwrap_or(like_input);
    let generations = args.count.generations;
    if generations == 0 {
        return output::send(path, |out| output::write_world(&world, form, out));
    }

    let best = life_catalog::best_for(&world);
    let approach = args.approach.unwrap_or(best);
    let failure = |error| messages::failure(approach, best, &error);
    let engine = with_progress(approach.name, generations, |report| {
        let mut engine = approach.start(&world, args.memory.max_memory)?;
        drop(world);
        engine.advance(generations, &mut |done| {
            report(done);
            ControlFlow::Continue(())
        })?;
        Ok(engine)
    });
    let engine = engine.map_err(failure)?;

    // An engine can count its cells without handing them over.
    if form == Form::Population {
        let population = engine.population().map_err(failure)?;
        return output::send(path, |out| Ok(writeln!(out, "{population}")?));
    }
    let world = engine.world().map_err(failure)?;
    drop(engine);
    output::send(path, |out| output::write_world(&world, form, out))
}
