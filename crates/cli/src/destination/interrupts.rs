//! Holding back Ctrl-C, SIGTERM and SIGHUP until a draft has been removed.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::time::Duration;
use std::{fs, io, thread};

use signal_hook::{consts, flag, low_level};

/// While it lives, a signal is only noted. Its drop then lets the signal end the process.
pub(super) struct Interrupts(Arc<AtomicUsize>);

impl Interrupts {
    pub(super) fn hold() -> io::Result<Self> {
        let signals = consts::TERM_SIGNALS.iter();
        #[cfg(unix)]
        let signals = signals.chain(&[consts::SIGHUP]);
        let received = Arc::default();
        for &signal in signals.filter(|&&signal| is_ignored(signal) != Some(true)) {
            flag::register_usize(signal, Arc::clone(&received), signal as usize)?;
        }
        Ok(Self(received))
    }

    pub(super) fn check(&self) -> io::Result<()> {
        if self.0.load(Relaxed) == 0 { Ok(()) } else { Err(io::Error::other("interrupted")) }
    }

    /// Runs `work`. If a signal comes meanwhile, this removes `draft` and ends the process at once.
    pub(super) fn watch<T>(&self, draft: &Path, work: impl FnOnce() -> T) -> T {
        thread::scope(|scope| {
            let (_working, finished) = mpsc::channel::<()>();
            // If no thread can be started, the signal takes effect when the work is done.
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                while finished.recv_timeout(Duration::from_millis(5)) == Err(Timeout) {
                    if self.check().is_err() {
                        let _ = fs::remove_file(draft);
                        self.pass_on();
                    }
                }
            });
            work()
        })
    }

    /// Lets the signal that came, if one did, end the process.
    fn pass_on(&self) {
        if self.check().is_err() {
            let _ = low_level::emulate_default_handler(self.0.load(Relaxed) as i32);
        }
    }
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        self.pass_on();
    }
}

/// Whether the parent wants `signal` ignored, as `nohup` does. Only Linux tells safe code.
fn is_ignored(signal: i32) -> Option<bool> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    Some(u128::from_str_radix(mask.trim(), 16).ok()? >> (signal - 1) & 1 == 1)
}
