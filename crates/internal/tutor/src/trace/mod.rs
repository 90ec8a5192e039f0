//! Watching an attempt run. A verdict never depends on any of this.
//!
//! | File | Job |
//! | --- | --- |
//! | `instrument/`, `compile.rs` | Build a copy of the attempt that calls `harness`'s recorder |
//! | `replay.rs`, `run.rs`, `value.rs` | Turn the recorded events into steps |
//! | `habits.rs`, `subject.rs` | Tell what depends on the cells |
//! | `turns.rs`, `traced.rs` | Find out which cell each step is for |
//! | `story.rs`, `background.rs`, `remarks.rs`, `unread.rs` | Follow one wrong cell through a run |
//! | `ending.rs` | Follow the last steps of a run that has no result |
//! | `summary/` | Choose the lines that `Trace:` has room for |
//! | `strategy.rs` | Tell how the attempt works, for its lesson and for the guesses |
//!
//! One small board shows little of how code works, so it also runs on a few larger ones, the samples.

mod background;
mod compile;
mod ending;
mod habits;
mod instrument;
mod remarks;
mod replay;
mod run;
mod story;
mod strategy;
mod subject;
mod summary;
#[cfg(test)]
mod tests;
mod traced;
mod turns;
mod unread;
mod value;

use std::cell::OnceCell;

use life_harness::program::Program;
use life_harness::recorder::Recording;
use life_judge::{Evidence, Failure, Trial, random_cases};

use crate::built::Built;
use compile::OnOverflow;
use habits::Habits;
pub(crate) use run::{Access, Action, Cell, Run, Step};
use story::Story;
pub(crate) use story::{Omission, WrongStep};
use strategy::Strategy;
use subject::Subject;
pub(crate) use traced::Traced;
use turns::Namings;
pub(crate) use turns::Turn;

/// The rows and columns of the samples. The first two are alike, to show what depends on the cells.
const SAMPLES: [(usize, usize); 4] = [(5, 7), (5, 7), (7, 5), (6, 6)];

pub(crate) struct Tracer<'a> {
    subject: Subject<'a>,
    program: Result<Program, Untraced>,
    /// The same with overflow checks on. Few attempts need it, so it is built when one does.
    checking_program: OnceCell<Option<Program>>,
    namings: Namings,
    strategy: Strategy,
}

/// Why there is no trace, as the end of a sentence.
pub(crate) type Untraced = String;

/// An error of the system ends the trace, but never the verdict.
fn because_of(error: impl Into<anyhow::Error>) -> Untraced {
    format!("the tracer failed: {:#}", error.into())
}

/// The first place in a run at which a number wraps around.
pub(crate) struct Overflow {
    pub(crate) step: usize,
    pub(crate) line: usize,
    /// That of the panic, with overflow checks on.
    pub(crate) message: String,
}

/// What the trace of a failed trial shows.
#[derive(Default)]
pub(crate) struct Account {
    /// `Trace:` and the lines under it.
    pub(crate) text: String,
    pub(crate) evidence: Evidence,
    /// The step that gives the first wrong cell its wrong value or, if none does, the nearest to that.
    pub(crate) wrong_step: Option<WrongStep>,
}

impl<'a> Tracer<'a> {
    pub(crate) fn new(built: &'a Built) -> Self {
        let cases = random_cases(SAMPLES);
        let boards = Vec::from_iter(cases.iter().map(|case| &case.before));
        let program =
            compile::compile(built, OnOverflow::Wrap).map_err(because_of).and_then(|program| {
                program.ok_or_else(|| "the traced copy does not compile".to_owned())
            });
        let recordings = program.iter().flat_map(|program| program.recordings(&boards)).flatten();
        let runs = boards.iter().zip(recordings.map_while(Result::ok));
        let runs = Vec::from_iter(runs.map(|(board, it)| replay::replay(board, it)));
        let (namings, habits) = (Namings::find(&runs), Habits::of(&runs));
        let samples =
            Vec::from_iter(runs.into_iter().map(|run| Traced { turns: namings.turns(&run), run }));
        let strategy = Strategy::of(&samples, &habits, &built.module.text);
        Self {
            subject: Subject { built, samples, habits },
            program,
            checking_program: OnceCell::new(),
            namings,
            strategy,
        }
    }

    /// The lesson whose strategy is nearest to the attempt's.
    pub(crate) fn lesson(&self) -> &'static str {
        self.strategy.lesson()
    }

    /// Traces the board of `trial`. The run counts only if it ends as that trial did.
    pub(crate) fn trace(&self, Trial { case, outcome }: &Trial) -> Result<Traced, Untraced> {
        let program = self.program.as_ref().map_err(Untraced::clone)?;
        let would_end = matches!(outcome, Ok(_) | Err(Failure::Panic { .. }));
        let why = match program.recordings(&[&case.before]).map_err(because_of)?.pop() {
            Some(Ok(Recording { is_cut: true, .. })) if would_end => "it takes too many steps",
            Some(Ok(recording)) if recording.result.as_ref() == outcome.as_ref().ok() => {
                let run = replay::replay(&case.before, recording);
                return Ok(Traced { turns: self.namings.turns(&run), run });
            }
            Some(Ok(_)) => "the traced copy gives another result",
            _ => "the traced copy does not return",
        };
        Err(why.to_owned())
    }

    /// Where and why a `trial` that has a result panics with overflow checks on, if it does.
    pub(crate) fn overflow(&self, trial: &Trial) -> Option<Overflow> {
        trial.outcome.as_ref().ok()?;
        let built = self.subject.built;
        let failure = built.checked_failure(&[&trial.case.before]).ok()??;
        let Failure::Panic { place, message } = failure else { return None };
        let compile = || compile::compile(built, OnOverflow::Panic).ok().flatten();
        let program = self.checking_program.get_or_init(compile).as_ref()?;
        let recording = program.recordings(&[&trial.case.before]).ok()?.pop()?.ok()?;
        // Up to its panic, that run takes the same steps. Its last step is only its end.
        let run = replay::replay(&trial.case.before, recording);
        let step =
            run.steps.len().checked_sub(2).filter(|_| run.result.is_none() && !run.is_cut)?;
        Some(Overflow { step, line: built.module.line_of(&place)?, message })
    }

    /// The reader's line at which `trial` panicked, if it did.
    pub(crate) fn panic_line(&self, traced: &Traced, trial: &Trial) -> Option<usize> {
        ending::panic_line(&traced.run, trial, &self.subject.built.module)
    }

    /// What the code did for the first wrong cell of `trial` or, if it has none, just before its end.
    pub(crate) fn account(&self, traced: &Result<Traced, Untraced>, trial: &Trial) -> Account {
        let (mut evidence, subject) = (self.strategy.evidence.clone(), &self.subject);
        let (text, wrong_step) = match (traced, trial.first_wrong_cell()) {
            (Err(why), _) => (format!("Trace: none, because {why}.\n"), None),
            (Ok(Traced { run, .. }), None) => {
                let summary = ending::summary(run, trial, &subject.built.module);
                let end = WrongStep { index: run.steps.len() - 1, omission: None };
                (summary::text(&summary, run, &subject.habits), Some(end))
            }
            (Ok(traced), Some(cell)) => {
                let story = Story::new(traced, cell);
                let unwritten = remarks::on_writes(subject, &story);
                evidence.writes_the_wrong_cell = story.store.is_some() && unwritten.is_none();
                evidence.comes_to_the_wrong_cell = story.is_visited(subject);
                let remarks = remarks::on_reads(subject, &story).into_iter().chain(unwritten);
                let summary = story.summary(background::of(&story, subject), remarks.collect());
                let text = summary::text(&summary, &traced.run, &subject.habits);
                (text, Some(story.wrong_step(&subject.samples)))
            }
        };
        Account { text, evidence, wrong_step }
    }
}
