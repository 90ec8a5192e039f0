//! Watching an attempt run.
//!
//! `instrument.rs` inserts calls of the recorder into its text, and `turns.rs` finds out which cell's
//! turn each recorded event is in. From that, `block.rs` writes the verdict's `Trace:`, and `style.rs`
//! tells how the attempt works. A verdict never depends on any of this.

mod block;
mod instrument;
mod style;
mod turns;

use std::collections::BTreeSet;

use anyhow::Result;
use life_harness::program::Program;
use life_harness::recorder::{Event, kind};
use life_judge::{Rows, Trial, random_cases};

use crate::built::Built;
use instrument::{Unseen, instrument};
use turns::Turns;

pub(crate) struct Tracer<'a> {
    built: &'a Built,
    /// The traced program, if it builds.
    program: Option<Program>,
    unseen: Unseen,
    /// Runs on boards that are large enough to show how the code works.
    samples: Vec<Run>,
    turns: Turns,
}

/// One call of `game_of_life`.
pub(crate) struct Run {
    board: Rows,
    events: Vec<Event>,
    /// Whether it had too many events, and was stopped.
    is_cut: bool,
}

/// A run, or why there is none.
pub(crate) type Traced = Result<Run, &'static str>;

impl<'a> Tracer<'a> {
    pub(crate) fn new(built: &'a Built) -> Result<Self> {
        let (program, unseen) = build(built)?.unzip();
        let boards = random_cases([(7, 9), (9, 7), (8, 8)]);
        let boards = Vec::from_iter(boards.iter().map(|case| &case.before));
        let recordings = program.as_ref().map(|program| program.recordings(&boards)).transpose()?;
        let sample =
            |(board, (_, is_cut, events)): (&Rows, _)| Run { board: board.clone(), events, is_cut };
        let recordings = recordings.into_iter().flatten().map_while(Result::ok);
        let samples = Vec::from_iter(boards.into_iter().zip(recordings).map(sample));
        let (turns, unseen) = (Turns::find(&samples), unseen.unwrap_or_default());
        Ok(Self { built, program, unseen, samples, turns })
    }

    /// Traces the board of `trial`. The run counts only if it ends as that trial did.
    pub(crate) fn run(&self, Trial { case, outcome }: &Trial) -> Result<Traced> {
        let Some(program) = &self.program else {
            return Ok(Err("the traced copy does not compile"));
        };
        Ok(match program.recordings(&[&case.before])?.pop() {
            Some(Ok((_, true, _))) if outcome.is_ok() => Err("it takes too many steps"),
            Some(Ok((result, is_cut, events))) if result.as_ref() == outcome.as_ref().ok() => {
                Ok(Run { board: case.before.clone(), events, is_cut })
            }
            Some(Ok(_)) => Err("the traced copy gives another result"),
            _ => Err("the traced copy does not return"),
        })
    }

    /// The steps that the study page goes through: a line, the cell whose turn it is, and the events.
    pub(crate) fn steps<'r>(&self, run: &'r Run) -> Vec<(usize, Option<usize>, Vec<&'r Event>)> {
        let mut turn_of = vec![None; run.events.len()];
        self.turns.of(run).into_iter().for_each(|turn| turn_of[turn.events].fill(Some(turn.cell)));
        let (mut steps, mut waiting) = (Vec::<(_, Option<usize>, Vec<&Event>)>::new(), Vec::new());
        for (event @ (what, line, _, text, _), turn) in run.events.iter().zip(turn_of) {
            // An event without a line, such as the end of a block, shows with the next step.
            waiting.extend((*what != kind::LINE).then_some(event));
            // A step has at most one access, and each pass through a loop is a step of its own.
            let goes_on = steps.last().is_some_and(|(last, _, events)| match *what {
                _ if last != line => false,
                kind::ENTER => text == "block" || events.iter().all(|it| it.0 == kind::LEAVE),
                _ => access(event).is_none() || events.iter().all(|it| access(it).is_none()),
            });
            match steps.last_mut() {
                _ if *line == 0 => {}
                Some((_, its_turn, events)) if goes_on => {
                    *its_turn = its_turn.or(turn);
                    events.append(&mut waiting);
                }
                _ => steps.push((*line, turn, std::mem::take(&mut waiting))),
            }
        }
        steps.push((steps.last().map_or(1, |last| last.0), None, waiting));
        steps
    }
}

/// The traced program. Where a probe does not compile, that line is left alone, and it is built again.
fn build(Built { module, linker, .. }: &Built) -> Result<Option<(Program, Unseen)>> {
    let flags = ["--error-format=short", "-Cdebug-assertions=no"].into_iter();
    let harness =
        linker.arguments.iter().map(String::as_str).filter(|it| !it.contains("itertools="));
    let (flags, mut left_alone) = (Vec::from_iter(flags.chain(harness)), BTreeSet::new());
    // rustc finds errors in stages: names, types, and then borrows. The last try has no variables.
    for tries_left in (0..5).rev() {
        let Some((text, unseen)) = instrument(&module.text, &left_alone, tries_left > 0) else {
            break;
        };
        module.write(&text)?;
        let (compiles, errors) = module.library("traced", &flags)?;
        if compiles {
            let program = linker.link("tracer", &["traced"], "-Copt-level=0")?;
            return Ok(program.ok().map(|program| (program, unseen)));
        }
        // An error starts with `FILE:LINE:COLUMN: error`.
        let line = |error: &str| error.split_once(": error")?.0.rsplit(':').nth(1)?.parse().ok();
        left_alone.extend(errors.lines().filter_map::<usize, _>(line));
    }
    Ok(None)
}

/// A read or a write of a cell.
#[derive(Clone, Copy)]
struct Access {
    is_write: bool,
    grid: i32,
    /// Its place in reading order.
    cell: usize,
    value: i32,
}

fn access((what, _, _, _, numbers): &Event) -> Option<Access> {
    let (kind::READ | kind::WRITE, &[grid, cell, value]) = (*what, &numbers[..]) else {
        return None;
    };
    Some(Access { is_write: *what == kind::WRITE, grid, cell: cell as usize, value })
}

impl Run {
    fn accesses(&self) -> impl Iterator<Item = Access> {
        self.events.iter().filter_map(access)
    }

    /// The row and the column of a cell.
    fn place(&self, cell: usize) -> (usize, usize) {
        (cell / self.board[0].len(), cell % self.board[0].len())
    }

    /// Each time that a grid was looked at as a whole: its number and its cells.
    fn looks(&self) -> impl Iterator<Item = (i32, &[i32])> {
        let looks = self.events.iter().filter(|event| event.0 == kind::GRID);
        looks.map(|(.., numbers)| (numbers[0], &numbers[1..]))
    }

    /// The grid that is the board at the end, if all its changes were seen as writes.
    fn result_grid(&self) -> Option<i32> {
        let [.., before, (kind::END, .., end)] = &self.events[..] else { return None };
        let is_a_surprise = before.0 == kind::GRID && self.events.len() > 2;
        (!is_a_surprise && self.looks().filter(|look| look.0 == end[0]).count() == 1)
            .then(|| end[0])
    }
}
