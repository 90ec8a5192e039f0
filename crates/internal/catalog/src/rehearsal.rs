//! Runs an attempt in a process of its own before it races in this one, where nothing could stop
//! an endless loop, or survive an `exit`. The process is this same program, run again.

use std::error::Error;
use std::ops::ControlFlow;
use std::process::Command;
use std::time::Duration;

use life_formats::{Form, World};
use life_harness::process::{self, Limits};
use life_judge::{Failure, Rows};
use life_measure::figures;

use crate::Approach;

/// What an attempt is to survive.
pub struct Rehearsal<'a> {
    /// The input.
    pub world: &'a World,
    /// How far it is run.
    pub generations: u64,
    /// More boards, for one call each.
    pub boards: &'a [Rows],
    /// The limit on memory.
    pub max_memory: usize,
    /// The limit on time.
    pub timeout: Duration,
}

/// Why an attempt cannot race.
pub enum Refusal {
    /// It gave no answer in time.
    Timeout(String),
    /// It ended its process, or would have.
    Crash(String),
}

impl Rehearsal<'_> {
    /// Runs it on `approach`. A wrong answer or a panic passes: the race can show those itself.
    ///
    /// # Errors
    ///
    /// If it would hang or end this process.
    pub fn run(&self, approach: &Approach) -> Result<(), Refusal> {
        Err(Refusal::Crash(match self.failure(approach) {
            Ok(None | Some(Failure::Panic { .. })) => return Ok(()),
            Ok(Some(Failure::OutOfTime(limit) | Failure::TooSlow(limit))) => {
                return Err(Refusal::Timeout(format!(
                    "no answer in {}",
                    figures::time(limit.as_secs_f64())
                )));
            }
            Ok(Some(Failure::OutOfMemory(_))) => "it took more memory than is allowed".to_owned(),
            Ok(Some(Failure::StackOverflow)) => "it crashed (stack overflow)".to_owned(),
            Ok(Some(Failure::Exit(status))) => format!("it called `exit({status})`"),
            Ok(Some(Failure::Crash(status))) => format!("it crashed ({status})"),
            Err(error) => format!("it could not be tried: {error}"),
        }))
    }

    fn failure(&self, approach: &Approach) -> Result<Option<Failure>, Box<dyn Error>> {
        let Self { world, generations, boards, max_memory, timeout } = *self;
        // Only JSON keeps the shape of a board of no cells.
        let has_no_cells =
            matches!(world, World::Board(board) if board.width() * board.height() == 0);
        let mut text = Vec::new();
        life_formats::write(
            world,
            if has_no_cells { Form::Json } else { Form::Macrocell },
            &mut text,
        )?;
        let question = (approach.name, String::from_utf8(text)?, generations, boards, max_memory);
        // Loading takes a moment too, and the program itself and the input need some room.
        let time = timeout.max(Duration::from_secs(1));
        let limits = Limits { time, bytes: max_memory.saturating_add(256 << 20) };
        let program = std::env::current_exe()?;
        let outcomes = process::ask::<_, ()>(&|| Command::new(&program), &[question], limits)?;
        Ok(outcomes.into_iter().find_map(Result::err))
    }
}

/// If this process is a rehearsal, runs that and ends. Every program that races calls it first.
pub fn serve() {
    type Question = (String, String, u64, Vec<Rows>, usize);
    process::serve(|(name, text, generations, mut boards, max_memory): Question| {
        let approach = Approach::named(&name).expect("the parent is this same program");
        let input = life_formats::read(text.as_bytes()).expect("the parent wrote it");
        if let Ok(mut engine) = approach.start(&input.world, max_memory) {
            let _ = engine.advance(generations, &mut |_| ControlFlow::Continue(()));
        }
        boards.iter_mut().for_each(|board| (approach.game_of_life)(board));
    });
}
