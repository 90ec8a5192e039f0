//! The checkout's commands, as a reader runs them, on a practice folder of each test's own.

mod attempts;
mod own_tests;
mod practice;
mod racing;
mod slips;
mod study;
mod trace;

use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

/// What a command did.
#[derive(Debug)]
struct Done {
    status: i32,
    out: String,
    err: String,
}

fn done(command: &mut Command) -> Done {
    let output = command.output().unwrap();
    // The tests write paths with `/`. A `\u` is no path's: it starts a character that was made printable.
    let text = |bytes| {
        let text = String::from_utf8(bytes).unwrap();
        text.replace(std::path::MAIN_SEPARATOR, "/").replace("/u{", "\\u{")
    };
    Done {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// A practice folder with these files.
fn folder(files: &[(&str, &str)]) -> TempDir {
    // On Unix, a program's current folder has its links resolved, and a Mac's temporary folder has one.
    let parent =
        if cfg!(unix) { fs::canonicalize(env::temp_dir()).unwrap() } else { env::temp_dir() };
    let folder = tempfile::tempdir_in(parent).unwrap();
    for (name, text) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    folder
}

fn tutor(folder: &TempDir, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tutor"));
    command.args(line.split(' ')).env("LIFE_PRACTICE", folder.path()).current_dir(folder);
    command
}

/// Cargo itself, in the checkout.
fn cargo(folder: &TempDir, line: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(line.split(' ')).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../.."));
    cargo.env("LIFE_PRACTICE", folder.path());
    cargo
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest
            .split_once(part)
            .unwrap_or_else(|| panic!("no {part:?} in its place in:\n{text}"))
            .1;
    }
}
