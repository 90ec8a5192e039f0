//! `life compare`: each approach runs once for its answer, and then all are timed in rounds.

mod answer;
mod show;
mod task;

use std::io;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use life_catalog::Approach;
use life_measure::rounds;

use crate::args::CompareArgs;
use crate::messages;
use answer::{Answer, NoAnswer};
use task::Task;

/// About how long each approach is timed for.
const EACH: Duration = Duration::from_millis(if cfg!(debug_assertions) { 20 } else { 250 });
/// Work that takes more seconds than this is not repeated.
const LONGEST_TURN: f64 = 0.5;

/// One approach's part in the results.
struct Entrant {
    approach: &'static Approach,
    outcome: Result<Finish, NoAnswer>,
}

struct Finish {
    population: u128,
    /// How its cells are wrong, if they are.
    fault: Option<String>,
    /// For each round, the seconds of all the generations, in the approach's own representation.
    run: Vec<f64>,
    /// For each round, the seconds of one `game_of_life`, if the task has calls.
    call: Vec<f64>,
    extra_bytes: Option<u64>,
}

pub(crate) fn compare(args: &CompareArgs) -> Result<ExitCode> {
    let task = Task::new(args)?;
    if cfg!(debug_assertions) {
        messages::say(
            "warning",
            "this is a debug build, so the times mean little; add `--release`",
        );
    }
    let (entrants, first) = race(&args.choice.or_all(|_| true), &task, args.json);
    let out = &mut io::stdout().lock();
    if args.json {
        show::json(&entrants, out)?;
    } else {
        show::table(
            &entrants,
            first.as_ref().and_then(|first| first.world.as_ref().ok()),
            &task,
            out,
        )?;
    }
    Ok(ExitCode::from(status(&entrants)))
}

/// The entrants, and the answer that they were held against: that of the first to give a board.
fn race(
    approaches: &[&'static Approach],
    task: &Task,
    for_json: bool,
) -> (Vec<Entrant>, Option<Answer>) {
    let mut first: Option<Answer> = None;
    let mut judge = |answer: Answer| {
        let finish = Finish {
            population: answer.population,
            fault: answer.fault(first.as_ref()),
            run: vec![answer.run_seconds],
            call: Vec::from_iter(answer.call_seconds),
            extra_bytes: answer.extra_bytes,
        };
        if first.is_none() && finish.fault.is_none() {
            first = Some(answer);
        }
        finish
    };
    let entrant =
        |&approach| Entrant { approach, outcome: Answer::of(approach, task).map(&mut judge) };
    let mut entrants: Vec<Entrant> = approaches.iter().map(entrant).collect();

    if task.has_calls() {
        time_in_rounds(
            &mut entrants,
            |finish| &mut finish.call,
            |approach, batch| task.time_calls(approach, batch),
        );
    }
    if for_json || !task.has_calls() {
        time_in_rounds(
            &mut entrants,
            |finish| &mut finish.run,
            |approach, batch| task.time_runs(approach, batch),
        );
    }
    (entrants, first)
}

/// Replaces the first run's time in `times` by one for each round.
fn time_in_rounds(
    entrants: &mut [Entrant],
    times: fn(&mut Finish) -> &mut Vec<f64>,
    time: impl Fn(&Approach, usize) -> f64,
) {
    // Wrong approaches are not timed again: one may panic or hang on its next run.
    let right = entrants.iter_mut().filter_map(|entrant| {
        let finish = entrant.outcome.as_mut().ok().filter(|finish| finish.fault.is_none())?;
        Some((entrant.approach, times(finish)))
    });
    let (approaches, slots): (Vec<_>, Vec<_>) =
        right.filter(|(_, times)| times[0] < LONGEST_TURN).unzip();
    let rounds = rounds::alternate(&approaches, EACH, |approach, batch| time(approach, batch));
    slots.into_iter().zip(rounds).for_each(|(slot, times)| *slot = times);
}

/// The exit status.
fn status(entrants: &[Entrant]) -> u8 {
    if all_agree(entrants) { 0 } else { 3 }
}

fn all_agree(entrants: &[Entrant]) -> bool {
    entrants.iter().flat_map(|entrant| &entrant.outcome).all(|finish| finish.fault.is_none())
}

#[cfg(test)]
mod tests;
