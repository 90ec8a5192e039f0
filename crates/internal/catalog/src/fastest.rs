//! The default for a pattern: whichever of `hashlife` and `tiles` finishes first.
//!
//! Either can be a million times as fast as the other, and nothing tells in advance which. So:
//!
//! 1. They run side by side, each in a share of the memory, until one finishes or fills its share.
//!    Up to that moment, each does exactly the work that it would do with all the memory.
//! 2. If a share fills up, they take turns with all the memory. Each turn starts from the input, and
//!    lasts as long as the whole run has lasted so far.
//!
//! Suppose that the faster one alone needs the time T. Step 1 ends by T. Its last turn that is too
//! short starts before T and ends before 2T, the other's turn ends before 4T, and its next turn
//! finishes. So the run takes at most 5T.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use life_formats::Pattern;

use crate::engine::{Engine, Error, Simulation, Watch};
use crate::engines::{tiles, tree};

/// The two, as a message names them.
pub const RIVALS: [&str; 2] = ["hashlife", "tiles"];

/// Once `hashlife` has run out of memory, that error is reported if `tiles` would need more than
/// this many seconds.
const A_DAY: f64 = 24.0 * 3600.0;
/// The speed of `tiles` predicts its end only after this generation, when most soups have settled.
const SETTLED: u64 = 10_000;

/// The memory that one of the two may take.
#[derive(Clone, Copy)]
enum Memory {
    /// So many bytes, and it fails when they are full, even if it could go on more slowly.
    Share(usize),
    /// The whole limit.
    All,
}

/// Runs one of the two from the input to the last generation.
type Rival = Arc<dyn Fn(Memory, Watch<'_>) -> Result<Engine, Error> + Send + Sync>;

struct Race<'a> {
    /// In the order of [`RIVALS`].
    rivals: [Rival; 2],
    generations: u64,
    max_memory: usize,
    /// The seconds since the start.
    now: &'a dyn Fn() -> f64,
    report: &'a dyn Fn(u64),
}

/// Advances `pattern` by `generations`, and tells `report` now and then how many are done.
///
/// # Errors
///
/// The error of `hashlife`, if both fail with all of `max_memory`. `tiles` computes every
/// generation, so it can fail at an end of the plane that `hashlife` leaps past.
pub fn fastest(
    pattern: Pattern,
    generations: u64,
    max_memory: usize,
    report: &dyn Fn(u64),
) -> Result<Engine, Error> {
    // Each engine copies the input while it loads. For a large input, two such copies at once
    // could pass the limit, so the engines only take turns.
    let is_large = pattern.bytes() > max_memory / 16;
    let (rivals, start) = (rivals(pattern, generations, max_memory), Instant::now());
    let now = &|| start.elapsed().as_secs_f64();
    let race = Race { rivals, generations, max_memory, now, report };
    if is_large { race.in_turns() } else { race.run() }
}

fn rivals(pattern: Pattern, generations: u64, max_memory: usize) -> [Rival; 2] {
    let bytes = move |memory| if let Memory::Share(bytes) = memory { bytes } else { max_memory };
    let pattern = Arc::new(pattern);
    let same_pattern = Arc::clone(&pattern);
    let hashlife: Rival = Arc::new(move |memory, watch| {
        let mut engine = tree::load(&pattern, bytes(memory))?;
        match memory {
            Memory::Share(_) => engine.leap(generations, watch)?,
            Memory::All => engine.advance(generations, watch)?,
        }
        engine.max_memory = max_memory;
        Ok(Engine::Plane(Box::new(engine)))
    });
    let tiles: Rival = Arc::new(move |memory, watch| {
        let mut engine = tiles::load(&same_pattern, bytes(memory), watch)?;
        engine.advance(generations, watch)?;
        engine.max_memory = max_memory;
        Ok(Engine::Plane(Box::new(engine)))
    });
    [hashlife, tiles]
}

impl Race<'_> {
    fn run(&self) -> Result<Engine, Error> {
        self.side_by_side().map_or_else(|| self.in_turns(), Ok)
    }

    /// The winner's result. The loser is told to stop, and is not waited for. If one fails, or has
    /// no thread, both stop and there is no winner.
    fn side_by_side(&self) -> Option<Engine> {
        let (done, is_over) = (Arc::new(AtomicU64::new(0)), Arc::new(AtomicBool::new(false)));
        let (send, results) = mpsc::channel();
        let shares = [self.max_memory / 4 * 3, self.max_memory / 4];
        for (rival, share) in self.rivals.clone().into_iter().zip(shares) {
            let (send, done, must_stop) = (send.clone(), done.clone(), is_over.clone());
            let started = thread::Builder::new().spawn(move || {
                let result = rival(Memory::Share(share), &mut |now_done| {
                    done.fetch_max(now_done, Relaxed);
                    go_on_if(!must_stop.load(Relaxed))
                });
                must_stop.store(true, Relaxed);
                _ = send.send(result);
            });
            is_over.fetch_or(started.is_err(), Relaxed);
        }
        drop(send);
        loop {
            match results.recv_timeout(Duration::from_millis(50)) {
                Ok(Ok(engine)) => return Some(engine),
                Err(RecvTimeoutError::Disconnected) => return None,
                _ => (self.report)(done.load(Relaxed)),
            }
        }
    }

    fn in_turns(&self) -> Result<Engine, Error> {
        let [hashlife, tiles] = &self.rivals;
        let turn = |rival: &Rival, end: f64| {
            rival(Memory::All, &mut |done| {
                (self.report)(done);
                go_on_if((self.now)() < end)
            })
        };
        loop {
            let end = match turn(tiles, 2.0 * (self.now)()) {
                Ok(engine) => return Ok(engine),
                Err(Error::Stopped(_)) => 2.0 * (self.now)(),
                Err(_) => f64::INFINITY,
            };
            match turn(hashlife, end) {
                Err(Error::Stopped(_)) => {}
                Err(error @ Error::Memory(_)) if end.is_finite() => {
                    return self.within_a_day(tiles).map_err(|_| error);
                }
                result => return result,
            }
        }
    }

    /// Runs `tiles` for as long as its latest speed would reach the end within [`A_DAY`].
    fn within_a_day(&self, tiles: &Rival) -> Result<Engine, Error> {
        let mut last = ((self.now)(), 0);
        tiles(Memory::All, &mut |done| {
            (self.report)(done);
            let (then, done_then) = std::mem::replace(&mut last, ((self.now)(), done));
            let seconds_each = (last.0 - then) / (done - done_then) as f64;
            go_on_if(done <= SETTLED || seconds_each * (self.generations - done) as f64 <= A_DAY)
        })
    }
}

fn go_on_if(condition: bool) -> ControlFlow<()> {
    if condition { Continue(()) } else { Break(()) }
}

#[cfg(test)]
mod tests;
