//! The shared suite on `src/lib.rs`, with one short verdict instead of a test for each case.

use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let verdict = life_cases::grade(life_practice::game_of_life, "crates/practice/src/lib.rs");
    let (Ok(text) | Err(text)) = &verdict;
    // What is compiled is a copy of the reader's file.
    let copies = Path::new(env!("OUT_DIR")).join("attempt_0").join("copy");
    println!("{}", text.replace(&*copies.to_string_lossy(), "crates/practice/src"));
    if verdict.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
