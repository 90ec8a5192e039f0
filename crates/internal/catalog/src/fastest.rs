//! The default for a pattern: `hashlife` and `tiles` side by side, and the first to finish wins.
//!
//! Nothing tells how long `hashlife` will take, but `tiles` can tell from its pace. So while its
//! end is far off, it mostly waits, and leaves `hashlife` the cache and, if there is only one, the
//! core. If either runs out of its share of the memory, they take turns with all of it.

use std::cell::Cell;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{panic, thread};

use life_formats::World;

use crate::choice::named;
use crate::engine::{Engine, Error, Watch};

/// The two, as a message names them.
pub const RIVALS: [&str; 2] = ["hashlife", "tiles"];

/// `tiles` runs freely once it needs no more than this many times the time so far.
const WITHIN_REACH: f64 = 8.0;
/// Until then, it waits this many times as long as it works.
const PATIENCE: f64 = 30.0;
/// Most soups have settled by this generation. Before it, the pace says little about the rest.
const SETTLED: u64 = 10_000;
/// About the seconds in which `tiles` loads a live cell.
const LOADING_A_CELL: f64 = 5e-8;
/// Past this many seconds, it is better to report that `hashlife` has failed.
const HOPELESS: f64 = 24.0 * 3600.0;

/// Runs one of the two from the start, within a limit on memory.
type Rival = Arc<dyn Fn(usize, Watch<'_>) -> Result<Engine, Error> + Send + Sync>;

struct Race<'a> {
    hashlife: Rival,
    tiles: Rival,
    generations: u64,
    /// The seconds for which `hashlife` runs alone.
    head_start: f64,
    /// The seconds since the start.
    now: &'a dyn Fn() -> f64,
    report: &'a dyn Fn(u64),
    /// The seconds that `tiles` still needs at its latest pace, or 0 if that says nothing yet.
    tiles_needs: Cell<f64>,
}

/// Advances `world` by `generations`, and tells `report` now and then how many are done.
///
/// # Errors
///
/// `hashlife`'s, if both fail even with all of `max_memory` to themselves. `tiles` sees each
/// generation, so it may meet an end of the plane that `hashlife` leaps past.
pub fn fastest(
    world: World,
    generations: u64,
    max_memory: usize,
    report: &dyn Fn(u64),
) -> Result<Engine, Error> {
    // Only a tree that repeats itself has more cells than bits, and that is what `hashlife` is for.
    let repeated_cells = world.population().saturating_sub(8 * world.bytes() as u128);
    let head_start = repeated_cells as f64 * LOADING_A_CELL * WITHIN_REACH;
    let (world, start) = (Arc::new(world), Instant::now());
    let [hashlife, tiles] = RIVALS.map(|name| -> Rival {
        let world = Arc::clone(&world);
        Arc::new(move |max_memory, watch| {
            let mut engine = named(name).start(&world, max_memory)?;
            engine.advance(generations, watch).map(|()| engine)
        })
    });
    let (now, tiles_needs) = (&|| start.elapsed().as_secs_f64(), Cell::default());
    Race { hashlife, tiles, generations, head_start, now, report, tiles_needs }.run(max_memory)
}

impl Race<'_> {
    fn run(&self, max_memory: usize) -> Result<Engine, Error> {
        match self.side_by_side(max_memory) {
            Err(Error::Memory(_) | Error::Stopped(_)) => self.in_turns(max_memory),
            result => result,
        }
    }

    /// `hashlife` has a thread of its own. It gets more of the memory, since it slows down as that
    /// runs short. If it loses, it is told to stop, and is not waited for.
    fn side_by_side(&self, max_memory: usize) -> Result<Engine, Error> {
        let (done, is_over) = (Arc::new(AtomicU64::new(0)), Arc::new(AtomicBool::new(false)));
        let (run, its_done, must_stop) = (self.hashlife.clone(), done.clone(), is_over.clone());
        let hashlife = thread::Builder::new().spawn(move || {
            run(max_memory - max_memory / 4, &mut |now_done| {
                its_done.fetch_max(now_done, Relaxed);
                go_on_if(!must_stop.load(Relaxed))
            })
        });
        let hashlife = hashlife.map_err(|_| Error::Stopped(0))?;
        let wait_until = |time: f64| loop {
            (self.report)(done.load(Relaxed));
            if hashlife.is_finished() || (self.now)() >= time {
                return go_on_if(!hashlife.is_finished());
            }
            thread::sleep(Duration::from_micros(500));
        };

        let tiles = wait_until(self.head_start).is_continue().then(|| {
            self.tiles(max_memory / 4, &mut |now_done, worked| {
                done.fetch_max(now_done, Relaxed);
                wait_until(self.within_reach().min((self.now)() + worked * PATIENCE))
            })
        });
        if !matches!(tiles, Some(Ok(_))) {
            let wants_a_turn =
                matches!(tiles, Some(Err(Error::Memory(_)))) && self.head_start == 0.0;
            let _ = wait_until(if wants_a_turn { self.next_turn() } else { f64::INFINITY });
        }
        is_over.store(true, Relaxed);
        match tiles {
            Some(Ok(engine)) => Ok(engine),
            _ => hashlife.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
        }
    }

    /// Each turn starts over. The time at least doubles from one to the next, so little is wasted.
    fn in_turns(&self, max_memory: usize) -> Result<Engine, Error> {
        let tiles_while = |needs_at_most: &dyn Fn() -> f64| {
            self.tiles(max_memory, &mut |done, _| {
                (self.report)(done);
                go_on_if(self.tiles_needs.get() <= needs_at_most())
            })
        };
        loop {
            let next_turn = match tiles_while(&|| (self.now)() * WITHIN_REACH) {
                Ok(engine) => return Ok(engine),
                Err(Error::Stopped(_)) => Some(self.next_turn()),
                Err(_) => None,
            };
            let hashlife = (self.hashlife)(max_memory, &mut |done| {
                (self.report)(done);
                go_on_if(next_turn.is_none_or(|time| (self.now)() < time))
            });
            match hashlife {
                Err(Error::Stopped(_)) => {}
                Err(error @ Error::Memory(_)) if next_turn.is_some() => {
                    return tiles_while(&|| HOPELESS).map_err(|_| error);
                }
                result => return result,
            }
        }
    }

    /// Runs `tiles`. Now and then, `look` gets the generations done, and the seconds since its last call.
    fn tiles(
        &self,
        max_memory: usize,
        look: &mut dyn FnMut(u64, f64) -> ControlFlow<()>,
    ) -> Result<Engine, Error> {
        let (mut last_time, mut last_done) = ((self.now)(), 0);
        self.tiles_needs.set(0.0);
        (self.tiles)(max_memory, &mut |done| {
            let worked = (self.now)() - last_time;
            if done > SETTLED {
                let pace = worked / (done - last_done) as f64;
                self.tiles_needs.set(pace * (self.generations - done) as f64);
            }
            look(done, worked)?;
            (last_time, last_done) = ((self.now)(), done);
            Continue(())
        })
    }

    /// The time from which `tiles` runs freely.
    fn within_reach(&self) -> f64 {
        self.tiles_needs.get() / WITHIN_REACH
    }

    /// The time at which `hashlife` has to give `tiles` the memory.
    fn next_turn(&self) -> f64 {
        self.within_reach().max(2.0 * (self.now)())
    }
}

fn go_on_if(condition: bool) -> ControlFlow<()> {
    if condition { Continue(()) } else { Break(()) }
}

#[cfg(test)]
mod tests;
