//! The `life` command.

mod advance;
mod args;
mod compare;
mod destination;
mod explain;
mod input;
mod list;
mod messages;
mod output;
mod play;
mod progress;
mod run;
mod stream;
mod values;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use life_measure::heap::Allocator;

use args::Command;

/// For the extra heap that `life compare` shows, and the limit on memory of `life run`.
#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

fn main() -> ExitCode {
    #[cfg(feature = "practice")]
    life_catalog::rehearsal::serve();
    let done = |()| ExitCode::SUCCESS;
    let result = match Command::parse() {
        Command::Run(args) => run::run(&args).map(done),
        Command::Compare(args) => compare::compare(&args),
        Command::Explain(args) => explain::explain(&args).map(done),
        Command::Play(args) => play::play(&args).map(done),
        Command::Stream(args) => stream::stream(args.generations).map(done),
        Command::List => list::list().map(done),
    };
    result.unwrap_or_else(|error| {
        let cause = error.downcast_ref::<io::Error>();
        if cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        messages::say("error", format_args!("{error:#}"));
        ExitCode::FAILURE
    })
}
