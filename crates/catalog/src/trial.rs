//! Tries an attempt in a process of its own before it races in this one, where nothing could stop
//! an endless loop, or survive an `exit`. The process is this same program, run again.

use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, panic};

use life_formats::{Form, World};
use life_harness::watchdog::{self, Ending};

use crate::race::{LEETCODE_SIDE, soups};
use crate::{Approach, figures};

const VARIABLE: &str = "LIFE_TRIAL";

/// What an attempt is to survive.
pub struct Trial<'a> {
    /// The input.
    pub world: &'a World,
    /// How far it is run.
    pub generations: u64,
    /// Whether the soups of LeetCode's size follow.
    pub with_soups: bool,
    /// The limit on memory.
    pub max_memory: usize,
    /// The limit on time.
    pub timeout: Duration,
}

/// Why an attempt cannot race.
pub enum Unfit {
    /// It gave no answer in time.
    Timeout(String),
    /// It ended its process, or would have.
    Crash(String),
}

impl Trial<'_> {
    /// Runs it on `approach`. A wrong answer or a panic passes: the race can show those itself.
    ///
    /// # Errors
    ///
    /// If it would hang or end this process.
    pub fn run(&self, approach: &Approach) -> Result<(), Unfit> {
        // Starting a process takes a moment too.
        let timeout = self.timeout.max(Duration::from_secs(1));
        let ending = self.spawn(approach, timeout);
        Err(
            match ending.map_err(|error| Unfit::Crash(format!("it could not be tried: {error}")))? {
                Ending::Done => return Ok(()),
                Ending::OutOfTime => {
                    Unfit::Timeout(format!("no answer in {}", figures::time(timeout.as_secs_f64())))
                }
                Ending::OutOfMemory => {
                    Unfit::Crash("it took more memory than is allowed".to_owned())
                }
                Ending::Exit(status) => Unfit::Crash(format!("it called `exit({status})`")),
                Ending::Crash(status) => Unfit::Crash(format!("it crashed ({status})")),
            },
        )
    }

    fn spawn(&self, approach: &Approach, timeout: Duration) -> io::Result<Ending> {
        let Self { generations, with_soups, max_memory, .. } = *self;
        let numbers =
            [generations, with_soups.into(), max_memory as u64, timeout.as_millis() as u64];
        let mut command = Command::new(env::current_exe()?);
        command.env(VARIABLE, approach.name).args(numbers.map(|number| number.to_string()));
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        // Only JSON keeps the shape of a board of no cells.
        let has_no_cells =
            matches!(self.world, World::Board(board) if board.width() * board.height() == 0);
        let form = if has_no_cells { Form::Json } else { Form::Macrocell };
        let mut input = child.stdin.take().expect("it is piped");
        let sent = life_formats::write(self.world, form, input.by_ref());
        drop(input);
        let ending = child.wait()?.into();
        sent.map(|()| ending).map_err(io::Error::other)
    }
}

/// If this process is a trial, runs that and ends. Every program that races calls it first.
pub fn serve() {
    let Some(approach) = env::var(VARIABLE).ok().and_then(|name| Approach::named(&name)) else {
        return;
    };
    let numbers: Vec<u64> = env::args().filter_map(|number| number.parse().ok()).collect();
    let [generations, with_soups, max_memory, milliseconds] = numbers[..] else { return };
    let Ok(input) = life_formats::read(io::stdin().by_ref()) else { return };
    // The program itself and the input need some room too.
    let bytes = (max_memory as usize).saturating_add(256 << 20);
    watchdog::allow(Duration::from_millis(milliseconds), bytes);
    let _ = panic::catch_unwind(|| {
        if let Ok(mut engine) = approach.start(&input.world, max_memory as usize) {
            let _ = engine.advance(generations, &mut |_| ControlFlow::Continue(()));
        }
        if with_soups == 1 {
            soups(LEETCODE_SIDE).iter_mut().for_each(|soup| (approach.game_of_life)(soup));
        }
    });
    watchdog::done()
}
