//! The shared suite on `src/lib.rs`, with one short verdict instead of a test for each case.

use std::process::ExitCode;

fn main() -> ExitCode {
    let verdict = life_cases::grade(life_practice::game_of_life, "crates/practice/src/lib.rs");
    let (Ok(text) | Err(text)) = &verdict;
    println!("{text}");
    if verdict.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
