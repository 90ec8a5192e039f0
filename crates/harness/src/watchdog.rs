//! Ends a process that runs too long or grows too large, and tells its parent why.

use std::process::{self, ExitStatus};
use std::sync::{Mutex, Once};
use std::thread;
use std::time::{Duration, Instant};

/// How a watched process ended. The statuses are unusual ones, since an attempt may call `exit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It did all its work.
    Done,
    /// It passed its deadline.
    OutOfTime,
    /// It passed its limit on memory.
    OutOfMemory,
    /// The attempt called `exit` with this status.
    Exit(i32),
    /// A signal ended it.
    Crash(ExitStatus),
}

const DONE: i32 = 89;
const OUT_OF_TIME: i32 = 90;
const OUT_OF_MEMORY: i32 = 91;

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Self {
        match status.code() {
            Some(DONE) => Self::Done,
            Some(OUT_OF_TIME) => Self::OutOfTime,
            Some(OUT_OF_MEMORY) => Self::OutOfMemory,
            Some(code) => Self::Exit(code),
            None => Self::Crash(status),
        }
    }
}

/// Ends this process once `time` has passed or it holds more than `bytes`, unless this is called
/// again first. It needs no parent, so nothing is left running if that is killed.
pub fn allow(time: Duration, bytes: usize) {
    static LIMITS: Mutex<Option<(Instant, Duration, usize)>> = Mutex::new(None);
    static THREAD: Once = Once::new();
    let limits = || LIMITS.lock().expect("nothing panics under the lock");
    *limits() = Some((Instant::now(), time, bytes));
    THREAD.call_once(|| {
        // Where no thread can be started, there is no watch, but a sound attempt still runs.
        let _ = thread::Builder::new().spawn(move || {
            loop {
                thread::sleep(Duration::from_millis(10));
                let (start, time, bytes) = limits().expect("set before this thread began");
                if start.elapsed() > time {
                    process::exit(OUT_OF_TIME);
                }
                if memory_stats::memory_stats().is_some_and(|usage| usage.physical_mem > bytes) {
                    process::exit(OUT_OF_MEMORY);
                }
            }
        });
    });
}

/// Ends this process, as [`Ending::Done`].
pub fn done() -> ! {
    process::exit(DONE)
}
