//! Asking a child process questions.
//!
//! Questions and replies are JSON in two files, so that the solution's prints cannot mix with
//! them, and the replies so far survive whatever it does next.

use std::env;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use life_judge::{Failure, Outcome, catch};
use serde_core::Serialize;
use serde_core::de::DeserializeOwned;

use crate::folder::Folder;
use crate::watchdog::{self, OUT_OF_MEMORY, OUT_OF_TIME, TOO_SLOW};

/// Names the folder of the two files, and tells a program that it is such a child.
const FOLDER: &str = "LIFE_QUESTIONS";
const QUESTIONS: &str = "questions.json";
const REPLIES: &str = "replies.json";

const TIMES_FOR_ALL: u32 = 5;

/// An answer, or a panic's message and place.
pub(crate) type Reply<A> = Result<A, (String, String)>;

/// `outcome` is one that [`catch`] gave.
pub(crate) fn to_reply<A>(outcome: Outcome<A>) -> Reply<A> {
    outcome.map_err(|failure| match failure {
        Failure::Panic { message, place } => (message, place),
        other => (other.to_string(), String::new()),
    })
}

pub(crate) fn to_outcome<A>(reply: Reply<A>) -> Outcome<A> {
    reply.map_err(|(message, place)| Failure::Panic { message, place })
}

/// When a child is stopped.
#[derive(Clone, Copy)]
pub struct Limits {
    /// For one question. Once all of them together have taken five times this, no more are asked.
    pub time: Duration,
    /// For the whole process.
    pub bytes: usize,
}

impl Limits {
    /// Those of the judge. A right solution needs a thousandth of the time.
    pub const JUDGE: Self = Self { time: Duration::from_secs(2), bytes: 512 << 20 };
}

/// The outcome of each question, up to the first that ends the child. `command` starts a program
/// that calls [`serve`].
///
/// # Errors
///
/// If the child cannot be run. What the solution does in it is never an error.
pub fn ask<Q: Serialize, A: DeserializeOwned>(
    command: &dyn Fn() -> Command,
    questions: &[Q],
    limits: Limits,
) -> io::Result<Vec<Outcome<A>>> {
    let (mut child, folder) = prepare(command(), questions, limits)?;
    let status = child.stdout(Stdio::null()).stderr(Stdio::null()).status()?;
    let replies = fs::read(folder.path().join(REPLIES))
        .map_err(|_| io::Error::other(format!("the program did not start ({status})")))?;
    // A reply that was cut short is left out.
    let replies = serde_json::Deserializer::from_slice(&replies).into_iter().map_while(Result::ok);
    let mut outcomes: Vec<_> = replies.map(to_outcome).collect();
    if let Some(question) = questions.get(outcomes.len()) {
        let failure = match status.code().filter(|&code| !is_crash_on_windows(code)) {
            Some(OUT_OF_TIME) => Failure::OutOfTime(limits.time),
            Some(TOO_SLOW) => Failure::TooSlow(limits.time * TIMES_FOR_ALL),
            Some(OUT_OF_MEMORY) => Failure::OutOfMemory(limits.bytes),
            Some(code) => Failure::Exit(code),
            None => crash(status, &listen(command(), question, limits)?[1], limits),
        };
        outcomes.push(Err(failure));
    }
    Ok(outcomes)
}

/// Windows has no signals: a crash is a status with a code from these ranges, such as `0xC0000005`.
fn is_crash_on_windows(code: i32) -> bool {
    matches!(code as u32 >> 24, 0x80 | 0xC0)
}

fn crash(status: ExitStatus, last_words: &str, limits: Limits) -> Failure {
    if last_words.contains("overflowed its stack") {
        Failure::StackOverflow
    } else if last_words.contains("memory allocation of") {
        Failure::OutOfMemory(limits.bytes)
    } else {
        Failure::Crash(status.to_string())
    }
}

/// The start and the end of all that the child prints for one question.
pub(crate) fn listen<Q: Serialize>(
    command: Command,
    question: &Q,
    limits: Limits,
) -> io::Result<[String; 2]> {
    const KEPT: usize = 8 << 10;
    let (mut reader, writer) = io::pipe()?;
    let (mut command, _folder) = prepare(command, std::slice::from_ref(question), limits)?;
    let mut child = command.stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // The command still holds the pipe's writing end, and reading would never end while it does.
    drop(command);
    let mut start = Vec::new();
    reader.by_ref().take(KEPT as u64).read_to_end(&mut start)?;
    let mut end = start.clone();
    while reader.by_ref().take(KEPT as u64).read_to_end(&mut end)? > 0 {
        end.drain(..end.len().saturating_sub(KEPT));
    }
    child.wait()?;
    Ok([start, end].map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
}

fn prepare<Q: Serialize>(
    mut command: Command,
    questions: &[Q],
    Limits { time, bytes }: Limits,
) -> io::Result<(Command, Folder)> {
    // In the child's own folder if it has one, so that whoever removes that removes this too.
    let folder = Folder::new(command.get_current_dir().unwrap_or(&env::temp_dir()))?;
    fs::write(folder.path().join(QUESTIONS), serde_json::to_vec(&(time, bytes, questions))?)?;
    command.env(FOLDER, folder.path()).stdin(Stdio::null());
    // A backtrace would list our own functions among what the solution has printed.
    command.env("RUST_BACKTRACE", "0");
    Ok((command, folder))
}

/// If this process is a child of [`ask`], answers its questions and ends. Otherwise it returns.
///
/// # Panics
///
/// If the files are not as `ask` leaves them.
pub fn serve<Q: DeserializeOwned, A: Serialize>(answer: impl Fn(Q) -> A) {
    if let Some(folder) = env::var_os(FOLDER).map(PathBuf::from) {
        answer_all(&folder, answer).expect("the questions can be read, and the replies written");
        process::exit(0);
    }
}

fn answer_all<Q: DeserializeOwned, A: Serialize>(
    folder: &Path,
    answer: impl Fn(Q) -> A,
) -> io::Result<()> {
    let (time, bytes, questions): (Duration, usize, Vec<Q>) =
        serde_json::from_slice(&fs::read(folder.join(QUESTIONS))?)?;
    let mut replies = File::create(folder.join(REPLIES))?;
    // Standard output allocates its buffer on first use, which must not count as the solution's heap.
    let _ = io::stdout().flush();
    let start = Instant::now();
    for question in questions {
        if start.elapsed() > time.saturating_mul(TIMES_FOR_ALL) {
            process::exit(TOO_SLOW);
        }
        watchdog::allow(time, bytes);
        let reply = to_reply(catch(|| answer(question)));
        replies.write_all(&serde_json::to_vec(&reply)?)?;
    }
    Ok(())
}

#[test]
fn a_status_of_windows_is_a_crash_and_an_exit_code_is_not() {
    let [access_violation, stack_overflow, abort] = [0xC000_0005_u32, 0xC000_00FD, 0xC000_0409];
    assert!(
        [access_violation, stack_overflow, abort]
            .iter()
            .all(|&code| is_crash_on_windows(code as i32))
    );
    assert!(![0, 1, 101, 255, -1].into_iter().any(is_crash_on_windows));
}

/// The child is this very test, run again. It has so much time that only the limit on memory can end it.
#[test]
fn a_child_is_stopped_once_it_holds_too_much() {
    const LIMITS: Limits = Limits { time: Duration::from_secs(60), bytes: 64 << 20 };
    serve(|(bytes, time): (usize, Duration)| {
        let _held = std::hint::black_box(vec![1_u8; bytes]);
        std::thread::sleep(time);
    });
    let this_test = || {
        let mut command = Command::new(env::current_exe().unwrap());
        command.arg("a_child_is_stopped_once_it_holds_too_much");
        command
    };
    let questions = [(1 << 20, Duration::from_millis(50)), (LIMITS.bytes, LIMITS.time)];
    let outcomes: Vec<Outcome<()>> = ask(&this_test, &questions, LIMITS).unwrap();
    assert_eq!(outcomes, [Ok(()), Err(Failure::OutOfMemory(LIMITS.bytes))]);
}
