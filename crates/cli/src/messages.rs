//! Text for people, on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::anyhow;
use life_catalog::Error;
use life_catalog::choice::Known;
use life_formats::Limit;
use life_input::MORE_MEMORY;
use life_input::words::printable;

/// Prints `kind: message`. Unlike `eprintln!`, it does not panic when nobody is listening.
pub(crate) fn say(kind: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{kind}: {}", printable(&message.to_string()));
}

/// Says why the approaches that `failed` gave no answer, and how to get one.
pub(crate) fn failure(failed: &[&str], error: &Error, known: &Known<'_>) -> anyhow::Error {
    let other = || known.workaround(failed).map(|approach| format!("use `-a {}`", approach.name));
    let workaround = match error {
        Error::Memory(_) => {
            format!("; {}{MORE_MEMORY}", other().map(|other| other + ", or ").unwrap_or_default())
        }
        Error::Box(_) => {
            format!(
                "; {}",
                other().unwrap_or_else(|| "without `-a`, a pattern needs no board".into())
            )
        }
        Error::Limit(Limit::Plane) => "; move the pattern nearer to (0, 0)".to_owned(),
        _ => String::new(),
    };
    let who = match (failed, known.size) {
        ([only], _) => only,
        (_, Some(_)) => "the board",
        (_, None) => "the pattern",
    };
    anyhow!("{who} {error}{workaround}")
}
