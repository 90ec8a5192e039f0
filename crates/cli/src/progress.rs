//! A progress bar that appears after a second, and only on a terminal.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// Runs `work`, which reports how many of `generations` are done to the function that it is given.
pub(crate) fn with_progress<T>(
    label: &str,
    generations: u64,
    work: impl FnOnce(&dyn Fn(u64)) -> T,
) -> T {
    if !io::stderr().is_terminal() {
        return work(&|_| {});
    }
    let done = &AtomicU64::new(0);
    thread::scope(|scope| {
        // The bar has a thread of its own, so that it moves even during one long generation.
        let (_running, finished) = mpsc::channel::<()>();
        // If that cannot be started, the work goes on without a bar.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let delay = Duration::from_secs(1);
            if finished.recv_timeout(delay) != Err(Timeout) {
                return;
            }
            let template =
                "{spinner} {msg} {elapsed} {wide_bar} generation {human_pos} of {human_len}";
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            let bar = ProgressBar::new(generations).with_style(style).with_elapsed(delay);
            bar.set_message(label.to_owned());
            while finished.recv_timeout(Duration::from_millis(100)) == Err(Timeout) {
                bar.set_position(done.load(Relaxed));
            }
            bar.finish_and_clear();
        });
        work(&|generations| done.store(generations, Relaxed))
    })
}
