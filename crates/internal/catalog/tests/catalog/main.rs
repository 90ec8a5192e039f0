//! Every approach, on every kind of input.

mod adapters;
mod builtins;
mod choices;
mod space;

use std::ops::ControlFlow;

use life_catalog::{APPROACHES, Approach, DEFAULT_MEMORY, Error, Role};
use life_formats::World;
use life_measure::heap::Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

fn approaches() -> impl Iterator<Item = &'static Approach> {
    APPROACHES.iter().filter(|approach| approach.role != Role::Practice)
}

fn named(name: &str) -> &'static Approach {
    Approach::named(name).unwrap()
}

fn run_within(
    max_memory: usize,
    approach: &Approach,
    world: &World,
    generations: u64,
) -> Result<World, Error> {
    let mut engine = approach.start(world, max_memory)?;
    engine.advance(generations, &mut |_| ControlFlow::Continue(()))?;
    assert_eq!(engine.population().is_ok(), engine.world().is_ok());
    let result = engine.world()?;
    assert_eq!((engine.population()?, engine.frame()?), (result.population(), result.frame()));
    Ok(result)
}

fn run(approach: &Approach, world: &World, generations: u64) -> Result<World, Error> {
    run_within(DEFAULT_MEMORY, approach, world, generations)
}

fn world(text: &str) -> World {
    life_formats::read(text.as_bytes()).unwrap().world
}
