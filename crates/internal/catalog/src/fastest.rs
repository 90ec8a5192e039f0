//! The default for a pattern: `hashlife` and `tiles` side by side, and the first to finish wins.
//!
//! Nothing tells how long `hashlife` will take, but `tiles` can tell from its pace. So while its
//! end is far off, it mostly waits, and leaves `hashlife` the cache and, if there is only one, the
//! core. If it then wins after all, that has cost it an eighth of its time.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use life_formats::World;

use crate::choice::named;
use crate::engine::{Engine, Error};

/// The two, as a message names them.
pub const RIVALS: [&str; 2] = ["hashlife", "tiles"];

/// `tiles` runs freely once it expects to need no more than this many times the time so far.
const WITHIN_REACH: f64 = 8.0;
/// Until then, it waits this many times as long as it works.
const PATIENCE: u32 = 30;
/// Past this many seconds, it is better to report that `hashlife` has failed.
const HOPELESS: f64 = 24.0 * 3600.0;
/// The fewest seconds in which `tiles` could update a live cell that is awake.
const BEST_PACE: f64 = 4e-12;

struct Race {
    world: World,
    generations: u64,
    start: Instant,
    /// The most generations that either has done.
    done: AtomicU64,
    is_over: AtomicBool,
    is_hashlife_running: AtomicBool,
}

type Runner = fn(&Race, usize) -> Result<Engine, Error>;

/// Advances `world` by `generations`, and tells `report` now and then how many are done. The
/// loser is told to stop, and is not waited for.
///
/// # Errors
///
/// `hashlife`'s, if both fail even with all of `max_memory` to themselves.
pub fn fastest(
    world: World,
    generations: u64,
    max_memory: usize,
    report: &dyn Fn(u64),
) -> Result<Engine, Error> {
    let (done, is_over, is_hashlife_running) = (0.into(), false.into(), true.into());
    let race = Arc::new(Race {
        world,
        generations,
        start: Instant::now(),
        done,
        is_over,
        is_hashlife_running,
    });
    let (finish, results) = mpsc::channel();
    let runners: [Runner; 2] = [hashlife, tiles];
    for (runner, share) in runners.into_iter().zip(shares(max_memory)) {
        let (race, finish) = (Arc::clone(&race), finish.clone());
        if thread::Builder::new().spawn(move || finish.send(runner(&race, share)).ok()).is_err() {
            break;
        }
    }
    drop(finish);
    loop {
        match results.recv_timeout(Duration::from_millis(100)) {
            Ok(Ok(engine)) => {
                race.is_over.store(true, Relaxed);
                return Ok(engine);
            }
            Ok(Err(error @ Error::Limit(_))) => {
                race.is_over.store(true, Relaxed);
                return Err(error);
            }
            Ok(Err(_)) | Err(mpsc::RecvTimeoutError::Timeout) => report(race.done.load(Relaxed)),
            Err(mpsc::RecvTimeoutError::Disconnected) => break,
        }
    }
    // Neither had room beside the other, or no thread could be started.
    hashlife(&race, max_memory).or_else(|error| match error {
        Error::Memory(_) => tiles(&race, max_memory).map_err(|_| error),
        other => Err(other),
    })
}

/// `hashlife` gets the more, since it slows down as its memory runs short.
fn shares(max_memory: usize) -> [usize; 2] {
    [max_memory - max_memory / 4, max_memory / 4]
}

fn hashlife(race: &Race, max_memory: usize) -> Result<Engine, Error> {
    let result = named(RIVALS[0]).start(&race.world, max_memory).and_then(|mut engine| {
        engine.advance(race.generations, &mut |done| race.note(done))?;
        Ok(engine)
    });
    race.is_hashlife_running.store(false, Relaxed);
    result
}

/// It fails only as [`Error::Stopped`]: it sees each generation, so it may meet an end of the plane
/// that `hashlife` leaps past, and the limits are to be `hashlife`'s.
fn tiles(race: &Race, max_memory: usize) -> Result<Engine, Error> {
    let at_best = race.world.population() as f64 * race.generations as f64 * BEST_PACE;
    let run = || {
        race.wait(at_best.min(HOPELESS / 2.0), Duration::MAX).continue_value()?;
        let mut engine = named(RIVALS[1]).start(&race.world, max_memory).ok()?;
        let mut last = (Instant::now(), 0);
        let mut watch = |done: u64| {
            let worked = last.0.elapsed();
            let pace = worked.as_secs_f64() / (done - last.1) as f64;
            race.note(done)?;
            race.wait(pace * (race.generations - done) as f64, worked * PATIENCE)?;
            last = (Instant::now(), done);
            Continue(())
        };
        engine.advance(race.generations, &mut watch).ok().map(|()| engine)
    };
    run().ok_or(Error::Stopped(0))
}

impl Race {
    fn note(&self, done: u64) -> ControlFlow<()> {
        self.done.fetch_max(done, Relaxed);
        if self.is_over.load(Relaxed) { Break(()) } else { Continue(()) }
    }

    /// Holds `tiles` back, which expects to need these `seconds`, for the `longest` time at most.
    fn wait(&self, seconds: f64, longest: Duration) -> ControlFlow<()> {
        let since = Instant::now();
        while self.is_hashlife_running.load(Relaxed) {
            if seconds <= WITHIN_REACH * self.start.elapsed().as_secs_f64()
                || since.elapsed() >= longest
            {
                return self.note(0);
            }
            self.note(0)?;
            thread::sleep(Duration::from_micros(500));
        }
        // A pattern that is about to fall asleep shows no pace worth trusting in its first second.
        let is_hopeless = seconds > HOPELESS && self.start.elapsed() > Duration::from_secs(1);
        if is_hopeless { Break(()) } else { self.note(0) }
    }
}

#[test]
fn the_two_share_one_limit() {
    assert_eq!(shares(4001), [3001, 1000]);
}
