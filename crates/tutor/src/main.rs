//! The checkout's own commands. `.cargo/config.toml` makes them `cargo practice` and `cargo study`.

mod checkout;
mod practice;
mod study;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use life_catalog::words::printable;

#[derive(Parser)]
#[command(bin_name = "cargo")]
enum Command {
    /// Judge your own attempts: correct, in place, and on the infinite board
    Practice(practice::Args),
    /// Make a page with the four solutions side by side, one cell at a time
    Study(study::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Practice(args) => practice::practice(&args),
        Command::Study(args) => study::study(&args).map(|()| ExitCode::SUCCESS),
    };
    result.unwrap_or_else(|error| {
        let _ = writeln!(io::stderr(), "error: {}", printable(&format!("{error:#}")));
        ExitCode::FAILURE
    })
}
