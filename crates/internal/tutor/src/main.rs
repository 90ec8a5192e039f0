//! The checkout's own commands. `.cargo/config.toml` makes them `cargo practice` and `cargo study`.

mod built;
mod names;
mod practice;
mod study;
mod tokens;
mod trace;
mod work;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use life_input::words::printable;

#[derive(Parser)]
#[command(bin_name = "cargo")]
enum Command {
    /// Judge your own attempts: correct, in place, on the infinite board, and how fast
    Practice(practice::Args),
    /// Make a page that steps through two solutions side by side, line by line
    Study(study::Args),
}

fn main() -> ExitCode {
    study::serve();
    let result = match Command::parse() {
        Command::Practice(args) => practice::practice(&args),
        Command::Study(args) => study::study(&args).map(|()| ExitCode::SUCCESS),
    };
    result.unwrap_or_else(|error| {
        let _ = writeln!(io::stderr(), "error: {}", printable(&format!("{error:#}")));
        ExitCode::FAILURE
    })
}
