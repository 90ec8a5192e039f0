//! The `life` command, as a user runs it.

mod compare;
mod explain;
mod files;
mod golly;
// Other systems count the peak memory of a process in other ways.
#[cfg(target_os = "linux")]
mod memory;
#[cfg(unix)]
mod play;
mod run;
mod saving;
mod stream;

use std::io::{Seek, Write};
use std::process::Command;

/// What a command did.
#[derive(Debug)]
struct Done {
    status: i32,
    out: String,
    err: String,
}

/// `life` with the words of `line` as its arguments.
fn life(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_life"));
    command.args(line.split_whitespace());
    command
}

/// Standard input that holds `text`.
fn fed(text: &str) -> std::fs::File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(text.as_bytes()).and_then(|()| file.rewind()).unwrap();
    file
}

fn done(command: &mut Command) -> Done {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Done {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// The output of a command that must succeed.
#[track_caller]
fn out(command: &mut Command) -> String {
    let done = done(command);
    assert_eq!(done.status, 0, "{done:?}");
    done.out
}

#[track_caller]
fn assert_refused(command: &mut Command, status: i32, words: &str) {
    let done = done(command);
    assert!(done.status == status && done.out.is_empty() && done.err.contains(words), "{done:?}");
}
