//! Timing a whole process.

use std::io::Read;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// What one process did.
pub(crate) struct TimedRun {
    pub(crate) seconds: f64,
    pub(crate) bytes: f64,
    /// Its last word, without commas. Golly ends with `generation: population`.
    pub(crate) population: String,
}

pub(crate) fn measure(command: &mut Command) -> Result<TimedRun> {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut output = String::new();
    child.stdout.take().context("no output")?.read_to_string(&mut output)?;
    let used = child.wait4()?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(used.status.success(), "{command:?} failed");
    let population = output.split_whitespace().last().unwrap_or_default().replace(',', "");
    Ok(TimedRun { seconds, bytes: used.rusage.maxrss as f64, population })
}

/// Whether `command` succeeds within so many `seconds`. It is ended if it takes longer.
pub(crate) fn finishes_in(command: &mut Command, seconds: f64) -> Result<bool> {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    while start.elapsed().as_secs_f64() < seconds {
        if let Some(status) = child.try_wait()? {
            return Ok(status.success());
        }
        thread::sleep(Duration::from_millis(1));
    }
    child.kill().and_then(|()| child.wait())?;
    Ok(false)
}
