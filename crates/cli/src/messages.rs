//! Text for people, on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::anyhow;
use life_catalog::words::printable;
use life_catalog::{Approach, Error};
use life_formats::Limit;

/// Prints `kind: message`. Unlike `eprintln!`, it does not panic when nobody is listening.
pub(crate) fn say(kind: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{kind}: {}", printable(&message.to_string()));
}

/// Says why `approach` gave no answer, and how to get one. `best` suits this kind of input.
pub(crate) fn failure(approach: &Approach, best: &Approach, error: &Error) -> anyhow::Error {
    let way_round = match error {
        Error::Memory(_) if approach.name == best.name => "; raise `--max-memory`".to_owned(),
        Error::Memory(_) => format!("; use `-a {}`, or raise `--max-memory`", best.name),
        Error::Box(_) => format!("; `-a {}` can run it", best.name),
        Error::Limit(Limit::Plane) => "; move the pattern nearer to (0, 0)".to_owned(),
        _ => String::new(),
    };
    anyhow!("{} {error}{way_round}", approach.name)
}
