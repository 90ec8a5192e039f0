//! The default for a pattern: whichever of `hashlife` and `tiles` finishes first.
//!
//! Either can be a million times as fast as the other. Nothing tells how long `hashlife` will take, but
//! `tiles` can tell from its pace, so that decides who gets the memory when there is too little for both:
//!
//! 1. They run side by side, each in a share of the memory. Until one fills its share, each does exactly the
//!    work that it would do with all of it.
//! 2. Then `tiles` gets all the memory while its end is within [`REACH`], and `hashlife` while it is not.
//!    A turn of `tiles` begins with a [`TRIAL`], in which its forecast is not yet trusted.
//!
//! So `hashlife` is tried for about a third of the time that `tiles` expects to take. Once the forecast shows
//! that `tiles` is out of the question, `hashlife` is not interrupted again.

mod forecast;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use life_formats::Pattern;

use crate::engine::{Engine, Error, Simulation};
use crate::engines::tiles;
use crate::engines::tree::{self, TreeEngine};
use crate::memory::{SLACK, check_conversion};
use forecast::Forecast;

/// The two, as a message names them.
pub const RIVALS: [&str; 2] = ["hashlife", "tiles"];

/// The end of `tiles` is within reach if it needs at most this many times as long as the run has lasted.
const REACH: f64 = 3.0;
/// A turn of `tiles` is not stopped before the run's time has grown by this factor. A soup is busiest at its
/// start, so a forecast from the first generations alone can be several times too high.
const TRIAL: f64 = 1.5;
/// Once `hashlife` has failed, that is reported if `tiles` would need more than this many seconds.
const A_DAY: f64 = 24.0 * 3600.0;

/// The engine that has reached the last generation first.
pub struct Winner {
    /// It holds the result.
    pub engine: Engine,
    /// In case the result does not fit beside that engine.
    pub runner_up: RunnerUp,
}

/// The other engine, and the input for it.
pub struct RunnerUp {
    race: Arc<Race>,
    is_tiles: bool,
}

struct Race {
    pattern: Pattern,
    generations: u64,
    max_memory: usize,
    /// The seconds that the run has lasted.
    now: Box<dyn Fn() -> f64 + Send + Sync>,
    /// The seconds that `tiles` still needs, by the latest forecast.
    tiles_needs: Mutex<f64>,
}

/// How one of the two ends in its share of the memory.
enum Ending {
    Won(Winner),
    /// `hashlife` has not finished, but keeps what it has learned.
    Paused(Box<TreeEngine>),
    Failed,
}

/// What the two know of each other while they run side by side.
#[derive(Default)]
struct Signals {
    done: AtomicU64,
    has_a_winner: AtomicBool,
    one_has_ended: AtomicBool,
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
) -> Result<Winner, Error> {
    // Loading into `hashlife` cannot be stopped, so that time counts as spent before it is begun.
    let (start, loading) = (Instant::now(), forecast::for_loading_hashlife(&pattern));
    let race = Race::new(pattern, generations, max_memory, move || {
        loading + start.elapsed().as_secs_f64()
    });
    // Each engine copies the input while it loads. For a large input, two such copies at once could pass the
    // limit.
    let is_large = race.pattern.bytes() > max_memory / 16;
    match if is_large { Ending::Failed } else { race.side_by_side(report) } {
        Ending::Won(winner) => Ok(winner),
        Ending::Paused(hashlife) => race.in_turns(Some(*hashlife), report),
        Ending::Failed => race.in_turns(None, report),
    }
}

impl RunnerUp {
    /// Whether its input is so small that it can be kept beside anything.
    pub fn is_small(&self) -> bool {
        self.race.pattern.bytes() <= SLACK / 2
    }

    /// Runs it alone, with all the memory.
    ///
    /// # Errors
    ///
    /// Those of its engine.
    pub fn run(self, report: &dyn Fn(u64)) -> Result<Engine, Error> {
        let Self { race, is_tiles } = self;
        let winner = if is_tiles {
            race.tiles_within_a_day(report)
        } else {
            race.hashlife_until(f64::INFINITY, None, report)
        };
        Ok(winner?.engine)
    }
}

impl Race {
    fn new(
        pattern: Pattern,
        generations: u64,
        max_memory: usize,
        now: impl Fn() -> f64 + Send + Sync + 'static,
    ) -> Arc<Self> {
        let tiles_needs = Mutex::new(forecast::before_loading(&pattern, generations));
        Arc::new(Self { pattern, generations, max_memory, now: Box::new(now), tiles_needs })
    }

    fn tiles_needs(&self) -> f64 {
        *self.tiles_needs.lock().expect("nothing panics under the lock")
    }

    fn set_tiles_needs(&self, seconds: f64) {
        *self.tiles_needs.lock().expect("nothing panics under the lock") = seconds;
    }

    fn is_tiles_within_reach(&self) -> bool {
        self.tiles_needs() <= REACH * (self.now)()
    }

    /// When one has ended without a result, the other goes on if it is the one that should have the memory.
    /// The loser is told to stop, and is not waited for.
    fn side_by_side(self: &Arc<Self>, report: &dyn Fn(u64)) -> Ending {
        let (signals, (send, endings)) = (Arc::new(Signals::default()), mpsc::channel());
        for rival in [Self::hashlife_in_its_share, Self::tiles_in_its_share] {
            let (race, its_signals, send) = (Arc::clone(self), Arc::clone(&signals), send.clone());
            let started = thread::Builder::new().spawn(move || {
                let ending = rival(&race, &its_signals);
                its_signals.has_a_winner.fetch_or(matches!(ending, Ending::Won(_)), Relaxed);
                its_signals.one_has_ended.store(true, Relaxed);
                _ = send.send(ending);
            });
            signals.one_has_ended.fetch_or(started.is_err(), Relaxed);
        }
        drop(send);
        let mut so_far = Ending::Failed;
        loop {
            match endings.recv_timeout(Duration::from_millis(50)) {
                Ok(won @ Ending::Won(_)) => return won,
                Ok(paused @ Ending::Paused(_)) => so_far = paused,
                Ok(Ending::Failed) | Err(RecvTimeoutError::Timeout) => {
                    report(signals.done.load(Relaxed))
                }
                Err(RecvTimeoutError::Disconnected) => return so_far,
            }
        }
    }

    /// It stops when its share is full, since collecting garbage in too little room can take forever.
    fn hashlife_in_its_share(self: &Arc<Self>, signals: &Signals) -> Ending {
        let Ok(mut engine) = tree::load(&self.pattern, self.max_memory / 4 * 3) else {
            return Ending::Failed;
        };
        match engine
            .leap(self.generations, &mut |_| signals.go_on_if(|| !self.is_tiles_within_reach()))
        {
            Ok(()) => Ending::Won(self.won_by_hashlife(engine)),
            Err(_) => Ending::Paused(Box::new(engine)),
        }
    }

    fn tiles_in_its_share(self: &Arc<Self>, signals: &Signals) -> Ending {
        let winner = self.tiles(self.max_memory / 4, &|done| {
            signals.done.store(done, Relaxed);
            signals.go_on_if(|| self.is_tiles_within_reach())
        });
        winner.map_or(Ending::Failed, Ending::Won)
    }

    /// A turn of `hashlife` at least doubles the time so far, so little is lost by starting from the input.
    fn in_turns(
        self: &Arc<Self>,
        mut paused: Option<TreeEngine>,
        report: &dyn Fn(u64),
    ) -> Result<Winner, Error> {
        loop {
            if self.is_tiles_within_reach() {
                paused = None;
                let trial_end = TRIAL * (self.now)();
                let goes_on = || (self.now)() < trial_end || self.is_tiles_within_reach();
                match self.tiles_while(&goes_on, report) {
                    Ok(winner) => return Ok(winner),
                    Err(Error::Stopped(_)) => {}
                    Err(_) => self.set_tiles_needs(f64::INFINITY),
                }
            }
            let end = (self.tiles_needs() / REACH).max(2.0 * (self.now)());
            match self.hashlife_until(end, paused.take(), report) {
                Err(Error::Stopped(_)) => {}
                Err(error @ Error::Memory(_)) if end.is_finite() => {
                    return self.tiles_within_a_day(report).map_err(|_| error);
                }
                result => return result,
            }
        }
    }

    fn hashlife_until(
        self: &Arc<Self>,
        end: f64,
        paused: Option<TreeEngine>,
        report: &dyn Fn(u64),
    ) -> Result<Winner, Error> {
        let mut engine = paused.map_or_else(|| tree::load(&self.pattern, self.max_memory), Ok)?;
        // The input is kept for `tiles`, so it counts.
        let room = check_conversion(&[self.pattern.bytes() as u128], self.max_memory)?;
        engine.allow(room.min(self.max_memory), self.max_memory);
        engine.advance(self.generations, &mut |done| {
            report(done);
            go_on_if((self.now)() < end)
        })?;
        Ok(self.won_by_hashlife(engine))
    }

    fn won_by_hashlife(self: &Arc<Self>, mut engine: TreeEngine) -> Winner {
        engine.max_memory = self.max_memory;
        let runner_up = RunnerUp { race: Arc::clone(self), is_tiles: true };
        Winner { engine: Engine::Plane(Box::new(engine)), runner_up }
    }

    fn tiles_within_a_day(self: &Arc<Self>, report: &dyn Fn(u64)) -> Result<Winner, Error> {
        // The last forecast is for a later generation than the one that it starts from.
        self.set_tiles_needs(0.0);
        self.tiles_while(&|| self.tiles_needs() <= A_DAY, report)
    }

    fn tiles_while(
        self: &Arc<Self>,
        goes_on: &dyn Fn() -> bool,
        report: &dyn Fn(u64),
    ) -> Result<Winner, Error> {
        self.tiles(self.max_memory, &|done| {
            report(done);
            go_on_if(goes_on())
        })
    }

    /// Runs `tiles` from the input in so much `memory`, and keeps its forecast up to date.
    fn tiles(
        self: &Arc<Self>,
        memory: usize,
        watch: &dyn Fn(u64) -> ControlFlow<()>,
    ) -> Result<Winner, Error> {
        let mut engine = tiles::load(&self.pattern, memory, &mut |done| watch(done))?;
        let mut forecast = Forecast::new(self.generations, (self.now)());
        engine.advance(self.generations, &mut |done| {
            forecast
                .seconds_left((self.now)(), done)
                .inspect(|&seconds| self.set_tiles_needs(seconds));
            watch(done)
        })?;
        engine.max_memory = self.max_memory;
        let runner_up = RunnerUp { race: Arc::clone(self), is_tiles: false };
        Ok(Winner { engine: Engine::Plane(Box::new(engine)), runner_up })
    }
}

impl Signals {
    fn go_on_if(&self, should_have_the_memory: impl Fn() -> bool) -> ControlFlow<()> {
        let is_in_the_way = self.one_has_ended.load(Relaxed) && !should_have_the_memory();
        go_on_if(!self.has_a_winner.load(Relaxed) && !is_in_the_way)
    }
}

fn go_on_if(condition: bool) -> ControlFlow<()> {
    if condition { Continue(()) } else { Break(()) }
}
