//! Ends a process that runs too long or grows too large, and tells its parent why.

use std::sync::{Mutex, Once};
use std::time::{Duration, Instant};
use std::{process, thread};

// These exit statuses are unusual ones, since an attempt may call `exit` too.
pub(crate) const OUT_OF_TIME: i32 = 90;
pub(crate) const OUT_OF_MEMORY: i32 = 91;
pub(crate) const TOO_SLOW: i32 = 92;

/// Ends this process once `time` has passed or it holds more than `bytes`, unless this is called
/// again first. It needs no parent, so nothing is left running if that is killed.
pub(crate) fn allow(time: Duration, bytes: usize) {
    static LIMITS: Mutex<Option<(Instant, Duration, usize)>> = Mutex::new(None);
    static THREAD: Once = Once::new();
    let limits = || LIMITS.lock().expect("nothing panics under the lock");
    *limits() = Some((Instant::now(), time, bytes));
    THREAD.call_once(|| {
        // If no thread can be started, the limits are not enforced, but the attempt still runs.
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
