//! Running a solution that may panic.

use std::cell::Cell;
use std::panic;
use std::sync::Once;

use crate::Solution;
use crate::case::{Case, Failure, Trial};

thread_local! {
    /// `Some` while this thread is inside [`attempt`]: what it panicked with, and where.
    static CAUGHT: Cell<Option<[String; 2]>> = const { Cell::new(None) };
}

/// Runs `solution` on a copy of the case's board. A panic is returned, not printed.
pub(crate) fn attempt(solution: Solution, case: Case) -> Trial {
    static HOOK: Once = Once::new();
    HOOK.call_once(install_hook);

    let mut board = case.before.clone();
    CAUGHT.set(Some(Default::default()));
    let result = panic::catch_unwind(move || {
        solution(&mut board);
        board
    });
    let [message, place] = CAUGHT.take().unwrap_or_default();
    Trial { case, outcome: result.map_err(|_| Failure::Panic { message, place }) }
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
        let place = info.location().map(ToString::to_string).unwrap_or_default();
        CAUGHT.set(Some([message.to_owned(), place]));
    }));
}
