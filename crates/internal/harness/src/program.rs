//! A program that serves some attempts: its `main`, and the questions that it answers.

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{env, io};

use life_judge::{Cells, Outcome, Rows};
pub use life_measure::heap::Allocator;
use life_measure::heap::{Heap, heap_of_call};
use life_measure::rounds::{alternate, time_calls};
use serde_core::Serialize;
use serde_core::de::DeserializeOwned;

use crate::long_board::{self, Call, Shape};
use crate::process::{self, Limits};
use crate::recorder::{self, Recording};

type GameOfLife = fn(&mut Vec<Vec<i32>>);
type Step = fn(&HashSet<(i64, i64)>) -> HashSet<(i64, i64)>;

/// No right answer has this many rows, this many cells in one, or this many on the plane.
const LONGEST: usize = 10_000;

/// The source of a program that links these `libraries`. The first is the one that is judged.
pub fn source(libraries: &[&str]) -> String {
    let step = libraries.first().map_or("None".to_owned(), |name| format!("{name}::STEP"));
    let may_print =
        libraries.first().map_or("None".into(), |name| format!("Some(&{name}::MAY_PRINT)"));
    let solutions: String = libraries.iter().map(|name| format!("{name}::GAME_OF_LIFE,")).collect();
    format!(
        "use life_harness::program::{{self, Allocator}};\n\
         #[global_allocator] static ALLOCATOR: Allocator = Allocator;\n\
         fn main() {{ program::main(&[{solutions}], {step}, {may_print}) }}\n"
    )
}

/// The program's `main`. Its first argument is the kind of its questions. With a second, the
/// solution that is judged may print.
pub fn main(solutions: &[GameOfLife], step: Option<Step>, may_print: Option<&AtomicBool>) {
    may_print.inspect(|flag| flag.store(env::args().len() > 2, Relaxed));
    match (env::args().nth(1).as_deref(), step) {
        (Some("board"), _) => process::serve(|(index, mut board): (usize, Rows)| {
            solutions[index](&mut board);
            board.truncate(LONGEST);
            board.iter_mut().for_each(|row| row.truncate(LONGEST));
            board
        }),
        (Some("step"), Some(step)) => process::serve(|cells: Cells| {
            Cells::from_iter(step(&cells.into_iter().collect()).into_iter().take(LONGEST))
        }),
        (Some("trace"), _) => process::serve(|board: Rows| {
            let recording = recorder::record(solutions[0], board);
            (recording.result, recording.is_cut, recorder::to_text(&recording.events))
        }),
        (Some("heap"), _) => process::serve(|(index, board): (usize, Rows)| {
            let Heap { peak, allocations } = heap_of_call(solutions[index], &board);
            (peak, allocations)
        }),
        (Some("long"), _) => process::serve(|is_wide: bool| {
            let shape = if is_wide { Shape::Wide } else { Shape::Tall };
            let Call { peak, is_right } = long_board::call(solutions[0], shape);
            (peak, process::to_reply(is_right))
        }),
        _ => process::serve(|(each, mut contenders): (Duration, Vec<(usize, Vec<Rows>)>)| {
            for (index, boards) in &mut contenders {
                boards.truncate(boards_in_a_turn(solutions[*index], boards));
            }
            alternate(&contenders, each, |(index, boards), batch| {
                time_calls(&solutions[*index], boards, batch)
            })
        }),
    }
}

/// How many of the `boards` a solution is timed on. A slow one gets fewer, or its rounds would
/// pass the limit on time.
fn boards_in_a_turn(solution: GameOfLife, boards: &[Rows]) -> usize {
    const LONGEST_TURN: Duration = Duration::from_millis(15);
    let one = || time_calls(&solution, &boards[..1], 1);
    // Either call may be interrupted, and the first may have pages to fault in.
    ((LONGEST_TURN.as_secs_f64() / one().min(one())) as usize).max(1)
}

/// A built program. A solution is known by its index among the program's libraries.
pub struct Program(pub PathBuf);

/// The solution with this index, and the boards that it is timed on.
pub type Contender<'a> = (usize, &'a [Rows]);

impl Program {
    /// What a `game_of_life` makes of each board, up to the first that ends the program.
    pub fn boards(&self, index: usize, boards: &[&Rows]) -> io::Result<Vec<Outcome<Rows>>> {
        self.ask("board", &boards.iter().map(|board| (index, board)).collect::<Vec<_>>())
    }

    /// The same for the first library's `step`.
    pub fn steps(&self, patterns: &[&Cells]) -> io::Result<Vec<Outcome<Cells>>> {
        self.ask("step", patterns)
    }

    /// The same for a first library that has been traced.
    pub fn recordings(&self, boards: &[&Rows]) -> io::Result<Vec<Outcome<Recording>>> {
        let recording = |(result, is_cut, text): (_, _, String)| {
            let events = recorder::from_text(&text).expect("the program wrote them with `to_text`");
            Recording { result, is_cut, events }
        };
        Ok(self.ask("trace", boards)?.into_iter().map(|reply| reply.map(recording)).collect())
    }

    /// What each call that ends does with the heap. They share one process.
    pub fn heaps(&self, index: usize, boards: &[Rows]) -> io::Result<Vec<Heap>> {
        let outcomes =
            self.ask("heap", &boards.iter().map(|board| (index, board)).collect::<Vec<_>>())?;
        Ok(outcomes
            .into_iter()
            .flatten()
            .map(|(peak, allocations)| Heap { peak, allocations })
            .collect())
    }

    /// What the first library's `game_of_life` does on a [long board](long_board), unless that ends
    /// the program.
    pub fn on_a_long_board(&self, shape: Shape) -> io::Result<Outcome<Call>> {
        let call = |(peak, reply)| Call { peak, is_right: process::to_outcome(reply) };
        Ok(self.ask("long", &[shape == Shape::Wide])?.remove(0).map(call))
    }

    /// The seconds of one call of each of the `contenders`, in every round. They take turns for about `each`.
    pub fn times<const N: usize>(
        &self,
        each: Duration,
        contenders: [Contender<'_>; N],
    ) -> io::Result<Outcome<[Vec<f64>; N]>> {
        let times: Outcome<Vec<Vec<f64>>> = self.ask("time", &[(each, &contenders[..])])?.remove(0);
        Ok(times.map(|times| times.try_into().expect("each contender has its times")))
    }

    /// The start of what the first library's `game_of_life` prints for one board.
    pub fn prints_on_board(&self, board: &Rows) -> io::Result<String> {
        self.prints("board", &(0, board))
    }

    /// The same for its `step`.
    pub fn prints_on_plane(&self, cells: &Cells) -> io::Result<String> {
        self.prints("step", cells)
    }

    fn ask<Q: Serialize, A: DeserializeOwned>(
        &self,
        kind: &str,
        questions: &[Q],
    ) -> io::Result<Vec<Outcome<A>>> {
        process::ask(&|| self.command(kind), questions, Limits::JUDGE)
    }

    fn prints(&self, kind: &str, question: &impl Serialize) -> io::Result<String> {
        let limits = Limits { time: Limits::JUDGE.time / 8, ..Limits::JUDGE };
        let mut command = self.command(kind);
        command.arg("print");
        process::listen(command, question, limits).map(|[start, _]| start)
    }

    fn command(&self, kind: &str) -> Command {
        let mut command = Command::new(&self.0);
        command.arg(kind).current_dir(self.0.with_file_name(""));
        command
    }
}
