//! The ways in which a solution gives no answer, and the one place that catches a panic.

use std::cell::Cell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::time::Duration;

/// What one call came to.
pub type Outcome<T> = Result<T, Failure>;

/// Why a solution gave no answer. All but a panic end its process.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// It panicked.
    Panic {
        /// What it said.
        message: String,
        /// Where in its source.
        place: String,
    },
    /// It was stopped after this long.
    OutOfTime(Duration),
    /// It was not given this input, because those before it took longer than this together.
    TooSlow(Duration),
    /// It wanted more than this many bytes.
    OutOfMemory(usize),
    /// It overflowed its stack.
    StackOverflow,
    /// It called `exit` with this status.
    Exit(i32),
    /// It aborted or crashed, as the system describes it here.
    Crash(String),
}

impl Failure {
    /// Whether it is a `todo!()`.
    pub fn is_unwritten(&self) -> bool {
        matches!(self, Self::Panic { message, .. } if message.starts_with("not yet implemented"))
    }
}

/// If the last of the `outcomes` only says that time ran out before it, removes it and gives that limit.
pub(crate) fn take_too_slow<T>(outcomes: &mut Vec<Outcome<T>>) -> Option<Duration> {
    let Some(&Err(Failure::TooSlow(limit))) = outcomes.last() else { return None };
    outcomes.pop();
    Some(limit)
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Panic { message, place } => write!(f, "It panicked at {place}:\n  {message}"),
            Self::OutOfTime(limit) => write!(
                f,
                "It ran out of time on this input, and was stopped: the limit for one call is {} s.\n\
                 An endless loop is one possible cause.",
                limit.as_secs()
            ),
            Self::TooSlow(limit) => {
                write!(f, "The inputs before this one took over {} s together.", limit.as_secs())
            }
            Self::OutOfMemory(limit) => write!(
                f,
                "It ran out of memory on this input, and was stopped: the limit is {} MiB.\n\
                 A huge allocation can cause that, and so can an endless loop that allocates.",
                limit >> 20
            ),
            Self::StackOverflow => {
                write!(
                    f,
                    "It overflowed its stack on this input. An endless recursion can cause that."
                )
            }
            Self::Exit(status) => {
                write!(f, "It called `exit({status})` on this input, instead of returning.")
            }
            Self::Crash(status) => write!(f, "It aborted or crashed on this input ({status})."),
        }
    }
}

thread_local! {
    /// `Some` while this thread is inside [`catch`]: what it panicked with, and where.
    static CAUGHT: Cell<Option<[String; 2]>> = const { Cell::new(None) };
}

/// Runs `work`.
///
/// # Errors
///
/// Its panic, which is not printed.
pub fn catch<T>(work: impl FnOnce() -> T) -> Outcome<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(install_hook);

    let outer = CAUGHT.replace(Some(Default::default()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let [message, place] = CAUGHT.replace(outer).unwrap_or_default();
    result.map_err(|_| Failure::Panic { message, place })
}

/// The hook is global and tests run in parallel, so all other panics go on to the usual one.
fn install_hook() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if CAUGHT.take().is_none() {
            return usual(info);
        }
        let formatted = info.payload().downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(info.payload().downcast_ref().copied()).unwrap_or_default();
        let message = message.replace('\n', " ").chars().take(400).collect();
        let place = info.location().map(ToString::to_string).unwrap_or_default();
        CAUGHT.set(Some([message, place]));
    }));
}
