//! The program that an attempt is judged in, and the two files through which it is spoken to.
//!
//! Questions and replies go through files, a line each, so that the attempt's prints cannot mix
//! with them, and the replies so far survive whatever it does next.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, panic};

use crate::{extra_heap, watchdog};

/// LeetCode's function.
pub type GameOfLife = fn(&mut Vec<Vec<i32>>);
/// One generation of the infinite board.
pub type Step = fn(&HashSet<(i64, i64)>) -> HashSet<(i64, i64)>;
/// A board's rows, or a row `[x, y]` for each live cell of the plane.
pub type Rows = Vec<Vec<i64>>;

/// The most memory that an attempt may hold.
pub const MEMORY: usize = 512 << 20;
/// No right answer has this many rows, or this many cells in one.
const LONGEST: usize = 10_000;

/// What one call came to.
pub enum Reply {
    /// Its result, and its peak extra heap.
    Answer(Rows, u64),
    /// Where it panicked, and with what.
    Panic(String, String),
}

/// The text of a file of questions.
pub fn questions(questions: &[Rows]) -> String {
    questions.iter().map(|rows| encode(rows) + "\n").collect()
}

/// The replies in the text of a file of them. One that was cut short is left out.
pub fn replies(text: &str) -> Vec<Reply> {
    let reply = |line: &str| match line.strip_suffix('\n')?.split_once('\t')? {
        ("panic", rest) => {
            rest.split_once('\t').map(|(place, message)| Reply::Panic(place.into(), message.into()))
        }
        (bytes, rows) => Some(Reply::Answer(decode(rows)?, bytes.parse().ok()?)),
    };
    text.split_inclusive('\n').map_while(reply).collect()
}

/// The program's `main`. Its arguments are `board` or `plane`, the two files, and the milliseconds
/// for one call. All the calls together get five times that.
///
/// # Panics
///
/// If those are not as the judge gives them.
pub fn serve(game_of_life: GameOfLife, step: Option<Step>) -> ! {
    static PANIC: Mutex<String> = Mutex::new(String::new());
    let [_, kind, questions, replies, patience] = &env::args_os().collect::<Vec<_>>()[..] else {
        panic!("this program is for `cargo practice` to run")
    };
    let patience = Duration::from_millis(patience.to_string_lossy().parse().expect("a number"));
    let questions = fs::read_to_string(questions).expect("the questions are there");
    let mut replies = File::create(replies).expect("the replies can be written");
    panic::set_hook(Box::new(|info| {
        let formatted = info.payload().downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(info.payload().downcast_ref().copied()).unwrap_or_default();
        let message: String = message.replace('\n', " ").chars().take(400).collect();
        let place = info.location().map(ToString::to_string).unwrap_or_default();
        *PANIC.lock().expect("this does not panic") = format!("panic\t{place}\t{message}");
    }));
    // Its buffer is made on first use, and must not count as the attempt's heap.
    let _ = io::stdout().flush();

    let start = Instant::now();
    for question in questions.lines() {
        let rows = decode(question).expect("a question");
        watchdog::allow(patience.min((5 * patience).saturating_sub(start.elapsed())), MEMORY);
        let answer = panic::catch_unwind(|| match step.filter(|_| kind == "plane") {
            Some(step) => on_plane(step, &rows),
            None => on_board(game_of_life, &rows),
        });
        let reply = match answer {
            Ok((rows, bytes)) => format!("{bytes}\t{}", encode(&rows)),
            Err(_) => PANIC.lock().expect("the hook is done").clone(),
        };
        replies.write_all((reply + "\n").as_bytes()).expect("the replies can be written");
    }
    watchdog::done()
}

fn on_board(game_of_life: GameOfLife, rows: &Rows) -> (Rows, u64) {
    let mut board = rows.iter().map(|row| row.iter().map(|&cell| cell as i32).collect()).collect();
    let bytes = extra_heap(|| game_of_life(&mut board));
    let row = |row: &Vec<i32>| row.iter().take(LONGEST).map(|&cell| cell.into()).collect();
    (board.iter().take(LONGEST).map(row).collect(), bytes)
}

fn on_plane(step: Step, rows: &Rows) -> (Rows, u64) {
    let next = step(&rows.iter().map(|cell| (cell[0], cell[1])).collect());
    (next.into_iter().take(LONGEST).map(|(x, y)| vec![x, y]).collect(), 0)
}

/// `0 1 ;1 1 ;`, which tells `[]` from `[[]]`.
fn encode(rows: &Rows) -> String {
    let mut text = String::new();
    for row in rows {
        row.iter().for_each(|value| text.extend([&value.to_string(), " "]));
        text.push(';');
    }
    text
}

fn decode(text: &str) -> Option<Rows> {
    let row = |row: &str| row.split_whitespace().map(|value| value.parse().ok()).collect();
    text.split_terminator(';').map(row).collect()
}
