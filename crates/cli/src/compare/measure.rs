//! Running and timing one approach.

use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use life_catalog::{Approach, Error};
use life_formats::World;

use crate::args::Compare;
use crate::messages::printable;
use crate::progress::with_progress;

/// A run shorter than this is repeated for this long.
const ENOUGH: Duration = Duration::from_millis(100);

pub(super) enum Outcome {
    Finished {
        seconds: f64,
        population: u128,
        /// The cells or, if they are not a board at all, why not.
        result: Result<World, String>,
    },
    Skipped(String),
    /// The generation that it had reached.
    Timeout(u64),
    Panicked(String),
}

pub(super) fn measure(approach: &Approach, world: &World, args: &Compare) -> Outcome {
    // A panic is the approach's result, to be shown in the table and nowhere else.
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| run(approach, world, args)));
    panic::set_hook(usual);
    outcome.unwrap_or_else(|cause| {
        let message = cause.downcast_ref::<String>().map(String::as_str);
        Outcome::Panicked(printable(message.or(cause.downcast_ref().copied()).unwrap_or_default()))
    })
}

fn run(approach: &Approach, world: &World, args: &Compare) -> Outcome {
    let (mut elapsed, mut reached) = (Duration::ZERO, 0);
    let result = with_progress(approach.name, args.count.generations, |report| {
        let mut engine = approach.start(world, args.memory.max_memory)?;
        let start = Instant::now();
        let advanced = engine.advance(args.count.generations, &mut |done| {
            report(done);
            reached = done;
            if start.elapsed() > args.timeout {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        elapsed = start.elapsed();
        advanced.and_then(|()| engine.world())
    });
    match result {
        Ok(result) => {
            let repeated = (elapsed < ENOUGH).then(|| repeat(approach, world, args).ok()).flatten();
            let seconds = repeated.unwrap_or(elapsed.as_secs_f64());
            Outcome::Finished { seconds, population: result.population(), result: Ok(result) }
        }
        Err(error @ Error::BadBoard { population, .. }) => Outcome::Finished {
            seconds: elapsed.as_secs_f64(),
            population,
            result: Err(error.to_string()),
        },
        Err(Error::Stopped(_)) => Outcome::Timeout(reached),
        Err(error) => Outcome::Skipped(error.to_string()),
    }
}

/// The median seconds of fresh runs. Very short ones are timed in batches, to outlast the clock.
fn repeat(approach: &Approach, world: &World, args: &Compare) -> Result<f64, Error> {
    let (began, mut batch, mut samples) = (Instant::now(), 1, Vec::new());
    while samples.is_empty() || began.elapsed() < ENOUGH {
        let setup = Instant::now();
        let engines = (0..batch).map(|_| approach.start(world, args.memory.max_memory));
        let mut engines = engines.collect::<Result<Vec<_>, _>>()?;
        let start = Instant::now();
        for engine in &mut engines {
            engine.advance(args.count.generations, &mut |_| ControlFlow::Continue(()))?;
        }
        samples.push(start.elapsed().as_secs_f64() / f64::from(batch));
        if setup.elapsed() < Duration::from_micros(50) {
            batch *= 2;
        }
    }
    samples.sort_by(f64::total_cmp);
    Ok(samples[samples.len() / 2])
}
