//! One approach's first run, which gives its cells.

use std::ops::ControlFlow;
use std::time::Instant;

use life_catalog::{Approach, Error};
use life_formats::{Board, World};
use life_input::words::printable;
use life_judge::{Failure, LEETCODE_SIDE, Rows, catch};
use life_measure::heap::heap_of_call;
use life_measure::rounds::time_each;

use super::task::Task;
use crate::progress::with_progress;

pub(super) struct Answer {
    /// The cells from its engine or, if they are not a board at all, why not.
    pub(super) world: Result<World, String>,
    pub(super) population: u128,
    /// Whether its `game_of_life` gives other cells than its engine.
    call_differs: bool,
    /// What its `game_of_life` makes of the task's soups.
    soups: Vec<Rows>,
    pub(super) run_seconds: f64,
    pub(super) call_seconds: Option<f64>,
    pub(super) extra_bytes: Option<u64>,
}

/// Why there is no answer.
pub(super) struct NoAnswer {
    /// `skipped`, `timeout` or `panicked`.
    pub(super) status: &'static str,
    /// For people.
    pub(super) remark: String,
}

impl NoAnswer {
    pub(super) fn new(status: &'static str, why: &str) -> Self {
        Self { status, remark: format!("{status}: {}", printable(why)) }
    }
}

impl Answer {
    pub(super) fn of(approach: &Approach, task: &Task) -> Result<Self, NoAnswer> {
        #[cfg(feature = "practice")]
        if approach.role == life_catalog::Role::Practice {
            use life_catalog::rehearsal::{Refusal, Rehearsal};
            let Task { ref world, generations, max_memory, timeout, .. } = *task;
            match (Rehearsal { world, generations, boards: &task.soups, max_memory, timeout })
                .run(approach)
            {
                Err(Refusal::Timeout(why)) => return Err(NoAnswer::new("timeout", &why)),
                Err(Refusal::Crash(why)) => return Err(NoAnswer::new("panicked", &why)),
                Ok(()) => {}
            }
        }
        // A panic is the approach's result, to be shown in the table and nowhere else.
        match catch(|| Self::run(approach, task).map(|answer| answer.with_calls(approach, task))) {
            Ok(answer) => answer,
            // For a program, its status stays that of any other panic.
            Err(failure) if failure.is_unwritten() => {
                Err(NoAnswer { status: "panicked", remark: "not written yet".to_owned() })
            }
            Err(Failure::Panic { message, .. }) => Err(NoAnswer::new("panicked", &message)),
            Err(other) => Err(NoAnswer::new("panicked", &other.to_string())),
        }
    }

    /// How these cells are wrong, if those of `reference` are right.
    pub(super) fn fault(&self, reference: Option<&Self>) -> Option<String> {
        if let Err(why) = &self.world {
            Some(why.clone())
        } else if reference.is_some_and(|reference| self.world != reference.world) {
            Some(format!("other cells, {} of them live", self.population))
        } else if self.call_differs {
            Some("its `game_of_life` gives other cells".to_owned())
        } else if reference.is_some_and(|reference| self.soups != reference.soups) {
            Some(format!("on the {LEETCODE_SIDE}×{LEETCODE_SIDE} boards"))
        } else {
            None
        }
    }

    fn run(approach: &Approach, task: &Task) -> Result<Self, NoAnswer> {
        let (mut run_seconds, mut reached) = (0.0, 0);
        let result = with_progress(approach.name, task.generations, |report| {
            let mut engine = approach.start(&task.world, task.max_memory)?;
            let start = Instant::now();
            let advanced = engine.advance(task.generations, &mut |done| {
                report(done);
                reached = done;
                if start.elapsed() > task.timeout {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            run_seconds = start.elapsed().as_secs_f64();
            advanced.and_then(|()| engine.world())
        });
        let (population, world) = match result {
            Ok(world) => (world.population(), Ok(world)),
            Err(error @ Error::BadBoard { population, .. }) => (population, Err(error.to_string())),
            Err(Error::Stopped(_)) => {
                return Err(NoAnswer::new("timeout", &format!("at generation {reached}")));
            }
            Err(error) => return Err(NoAnswer::new("skipped", &error.to_string())),
        };
        let (call_seconds, extra_bytes, soups) = (None, None, Vec::new());
        Ok(Self {
            world,
            population,
            call_differs: false,
            soups,
            run_seconds,
            call_seconds,
            extra_bytes,
        })
    }

    /// An engine may have a representation of its own, and never call `game_of_life`.
    fn with_calls(mut self, approach: &Approach, task: &Task) -> Self {
        let Some(mut rows) = task.rows.clone() else { return self };
        let call = |board: &mut &mut [Vec<i32>]| (approach.game_of_life)(board);
        self.call_seconds = Some(time_each([rows.as_mut_slice()], call));
        self.call_differs =
            Board::from_rows(&rows).map(World::Board).ok().as_ref() != self.world.as_ref().ok();
        drop(rows);
        if !task.soups.is_empty() {
            self.soups = task.soups.clone();
            self.call_seconds = Some(time_each(self.soups.iter_mut().map(Vec::as_mut_slice), call));
        }
        self.extra_bytes =
            Some(heap_of_call(|board| call(&mut board.as_mut_slice()), &task.boards()[0]).peak);
        self
    }
}
