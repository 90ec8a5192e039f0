//! Holding back Ctrl-C and its kin until a draft has been removed.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use signal_hook::{consts, flag, low_level};

/// While it lives, a signal only makes writing fail. Its drop then lets the signal end the process.
pub(crate) struct Interrupts(Arc<AtomicUsize>);

impl Interrupts {
    pub(crate) fn hold() -> io::Result<Self> {
        let signals = consts::TERM_SIGNALS.iter();
        #[cfg(unix)]
        let signals = signals.chain(&[consts::SIGHUP]);
        let received = Arc::default();
        for &signal in signals.filter(|&&signal| is_ignored(signal) != Some(true)) {
            flag::register_usize(signal, Arc::clone(&received), signal as usize)?;
        }
        Ok(Self(received))
    }

    pub(crate) fn check(&self) -> io::Result<()> {
        if self.0.load(Relaxed) == 0 { Ok(()) } else { Err(io::Error::other("interrupted")) }
    }

    /// `out`, until a signal comes.
    pub(crate) fn guard(&self, out: impl Write) -> impl Write {
        Guarded(self, out)
    }
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        if self.check().is_err() {
            let _ = low_level::emulate_default_handler(self.0.load(Relaxed) as i32);
        }
    }
}

/// Whether the parent wants `signal` ignored, as `nohup` does. Only Linux tells safe code.
fn is_ignored(signal: i32) -> Option<bool> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    Some(u128::from_str_radix(mask.trim(), 16).ok()? >> (signal - 1) & 1 == 1)
}

struct Guarded<'a, W>(&'a Interrupts, W);

impl<W: Write> Write for Guarded<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.check()?;
        self.1.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.1.flush()
    }
}
