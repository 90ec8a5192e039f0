//! Watching an attempt run. A verdict never depends on any of this.
//!
//! | File | Job |
//! | --- | --- |
//! | `instrument/`, `compile.rs` | Build a copy of the attempt that calls `harness`'s recorder |
//! | `replay.rs`, `run.rs` | Turn the recorded events into steps |
//! | `turns.rs` | Find out which cell each step is for |
//! | `story.rs`, `remarks.rs`, `unread.rs` | Follow one wrong cell through a run |
//! | `ending.rs` | Follow the last steps of a run that has no result |
//! | `summary.rs`, `weight.rs` | Choose the lines that `Trace:` has room for |
//! | `strategy.rs` | Tell how the attempt works, for its lesson and for the guesses |
//!
//! One small board shows little of how code works, so it also runs on a few larger ones, the samples.

mod compile;
mod ending;
mod instrument;
mod remarks;
mod replay;
mod run;
mod story;
mod strategy;
mod summary;
#[cfg(test)]
mod tests;
mod turns;
mod unread;
mod weight;

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use life_harness::program::Program;
use life_harness::recorder::Recording;
use life_judge::{Evidence, Failure, Trial, random_cases};

use crate::built::Built;
pub(crate) use run::{Action, Cell, Run, Step};
use story::Story;
use strategy::Strategy;
use turns::Namings;
pub(crate) use turns::Turn;

/// The rows and columns of the samples. The first two are alike, to show what depends on the cells.
const SAMPLES: [(usize, usize); 4] = [(5, 7), (5, 7), (7, 5), (6, 6)];

pub(crate) struct Tracer<'a> {
    built: &'a Built,
    /// The traced program, if it builds.
    program: Option<Program>,
    samples: Vec<Traced>,
    namings: Namings,
    /// The probes that record the same values whatever the cells are, as those of loop counters do.
    fixed_probes: HashSet<usize>,
    strategy: Strategy,
}

/// A run, and its turns in order.
pub(crate) struct Traced {
    pub(crate) run: Run,
    pub(crate) turns: Vec<Turn>,
}

/// Why there is no trace, as the end of a sentence.
pub(crate) type Untraced = &'static str;

/// What the trace of a failed trial shows.
#[derive(Default)]
pub(crate) struct Account {
    /// `Trace:` and the lines under it.
    pub(crate) text: String,
    pub(crate) evidence: Evidence,
    /// The step that gives the first wrong cell its wrong value or, if none does, the nearest to that.
    pub(crate) wrong_step: Option<usize>,
}

impl<'a> Tracer<'a> {
    pub(crate) fn new(built: &'a Built) -> Result<Self> {
        let program = compile::compile(built)?;
        let cases = random_cases(SAMPLES);
        let boards = Vec::from_iter(cases.iter().map(|case| &case.before));
        let recordings = program.as_ref().map(|program| program.recordings(&boards)).transpose()?;
        let recordings = recordings.into_iter().flatten().map_while(Result::ok);
        let runs = Vec::from_iter(
            boards.into_iter().zip(recordings).map(|(board, it)| replay::replay(board, it)),
        );
        let (namings, fixed_probes) = (Namings::find(&runs), weight::fixed_probes(&runs));
        let samples =
            Vec::from_iter(runs.into_iter().map(|run| Traced { turns: namings.turns(&run), run }));
        let strategy = Strategy::of(&samples, &built.module.text);
        Ok(Self { built, program, samples, namings, fixed_probes, strategy })
    }

    /// The lesson whose strategy is nearest to the attempt's.
    pub(crate) fn lesson(&self) -> &'static str {
        self.strategy.lesson()
    }

    /// Traces the board of `trial`. The run counts only if it ends as that trial did.
    pub(crate) fn trace(
        &self,
        Trial { case, outcome }: &Trial,
    ) -> Result<Result<Traced, Untraced>> {
        let Some(program) = &self.program else {
            return Ok(Err("the traced copy does not compile"));
        };
        let would_end = matches!(outcome, Ok(_) | Err(Failure::Panic { .. }));
        Ok(match program.recordings(&[&case.before])?.pop() {
            Some(Ok(Recording { is_cut: true, .. })) if would_end => Err("it takes too many steps"),
            Some(Ok(recording)) if recording.result.as_ref() == outcome.as_ref().ok() => {
                let run = replay::replay(&case.before, recording);
                Ok(Traced { turns: self.namings.turns(&run), run })
            }
            Some(Ok(_)) => Err("the traced copy gives another result"),
            _ => Err("the traced copy does not return"),
        })
    }

    /// The reader's line at which `trial` panicked, if it did.
    pub(crate) fn panic_line(&self, traced: &Traced, trial: &Trial) -> Option<usize> {
        ending::panic_line(&traced.run, trial, &self.built.module)
    }

    /// What the code did for the first wrong cell of `trial` or, if it has none, just before its end.
    pub(crate) fn account(
        &self,
        traced: &Result<Traced, Untraced>,
        trial: &Trial,
    ) -> Result<Account> {
        let mut evidence = self.strategy.evidence.clone();
        let (text, wrong_step) = match (traced, trial.first_wrong_cell()) {
            (Err(why), _) => (format!("Trace: none, because {why}.\n"), None),
            (Ok(Traced { run, .. }), None) => {
                let summary = ending::summary(run, trial, &self.built.module);
                (summary.text(run, &self.fixed_probes), Some(run.steps.len() - 1))
            }
            (Ok(traced), Some(cell)) => {
                let story = Story::new(traced, cell);
                let unwritten = remarks::on_writes(self, &story);
                evidence.writes_the_wrong_cell = story.store.is_some() && unwritten.is_none();
                let remarks = remarks::on_reads(self, &story)?.into_iter().chain(unwritten);
                let text = story.summary(remarks.collect()).text(&traced.run, &self.fixed_probes);
                (text, Some(story.wrong_step(&self.samples)))
            }
        };
        Ok(Account { text, evidence, wrong_step })
    }
}

impl Traced {
    /// The turn that the step with this `index` is in.
    pub(crate) fn turn_at(&self, index: usize) -> Option<&Turn> {
        let turn = self.turns.get(self.turns.partition_point(|turn| turn.steps.end <= index))?;
        turn.steps.contains(&index).then_some(turn)
    }

    /// For each cell that has a turn, the one in which it is decided: the one in the block whose passes
    /// are the longest. Its other turns copy it, or are a second pass.
    pub(crate) fn main_turns(&self) -> HashMap<Cell, &Turn> {
        let block = |turn: &Turn| self.run.passes[turn.pass].block;
        let mut longest = HashMap::new();
        for turn in &self.turns {
            let so_far = longest.entry(block(turn)).or_insert(0);
            *so_far = turn.steps.len().max(*so_far);
        }
        let mut main: HashMap<Cell, &Turn> = HashMap::new();
        for turn in &self.turns {
            let so_far = main.entry(turn.cell).or_insert(turn);
            if longest[&block(turn)] > longest[&block(so_far)] {
                *so_far = turn;
            }
        }
        main
    }
}
