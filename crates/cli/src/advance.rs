//! Taking a world to its last generation, with the approach that was named or with those that suit it.

use std::borrow::Cow;
use std::ops::ControlFlow;

use life_catalog::{Approach, Engine, Error, RIVALS, RunnerUp, Winner, choice};
use life_formats::World;

use crate::args::RunArgs;
use crate::progress::with_progress;

/// An engine that has reached the last generation.
pub(crate) struct Finished {
    pub(crate) engine: Engine,
    /// After a race: the other engine, whose result may take less memory.
    pub(crate) runner_up: Option<RunnerUp>,
}

/// The approaches that were used, and what came of them.
pub(crate) fn advance(
    world: Cow<'_, World>,
    args: &RunArgs,
    max_memory: usize,
) -> (Vec<&'static str>, Result<Finished, Error>) {
    let generations = args.count.generations;
    if let (None, World::Pattern(_)) = (args.approach, &*world) {
        let World::Pattern(pattern) = world.into_owned() else { unreachable!("it is a pattern") };
        let race = |report: &dyn Fn(u64)| {
            let Winner { engine, runner_up } =
                life_catalog::fastest(pattern, generations, max_memory, report)?;
            Ok(Finished { engine, runner_up: Some(runner_up) })
        };
        return (RIVALS.into(), with_progress(&RIVALS.join(" or "), generations, race));
    }
    let approaches =
        args.approach.map_or_else(|| choice::in_turn(&world, max_memory), |it| vec![it]);
    let (mut input, mut tried) = (Some(world), Vec::new());
    let mut finished = Err(Error::Memory(max_memory));
    for approach in approaches {
        let Some(world) = &input else { break };
        tried.push(approach.name);
        finished = approach.start(world, max_memory).and_then(|engine| {
            // Only a small input is borrowed. A large one would take the room of the run.
            input.take_if(|world| matches!(world, Cow::Owned(_)));
            let chosen = args.approach.is_none().then_some(approach);
            with_progress(approach.name, generations, |report| {
                run_engine(engine, chosen, generations, max_memory, report)
            })
        });
        if !matches!(finished, Err(Error::Memory(_))) {
            break;
        }
    }
    (tried, finished)
}

/// If `life` has `chosen` the approach of a board, it may choose another on the way.
fn run_engine(
    mut engine: Engine,
    mut chosen: Option<&'static Approach>,
    generations: u64,
    max_memory: usize,
    report: &dyn Fn(u64),
) -> Result<Finished, Error> {
    let watch = &mut |done| {
        report(done);
        ControlFlow::Continue(())
    };
    match &mut engine {
        Engine::Board(cells) => {
            let switch = &mut |board: &_| choice::when_crowded(chosen.as_mut()?, board, max_memory);
            life_catalog::advance_skipping(cells, generations, watch, switch)?
        }
        Engine::Plane(cells) => cells.advance(generations, watch)?,
    }
    Ok(Finished { engine, runner_up: None })
}
