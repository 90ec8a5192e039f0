//! Running a solution that may panic.

use std::cell::Cell;
use std::panic;
use std::sync::Once;

use crate::{Board, Solution};

/// What a solution panicked with, and where in its source.
#[derive(Default)]
pub(crate) struct Panic {
    pub(crate) message: String,
    pub(crate) place: String,
}

thread_local! {
    /// `Some` while this thread is inside [`attempt`].
    static CAUGHT: Cell<Option<Panic>> = const { Cell::new(None) };
}

/// Runs `solution` on a copy of `board`. A panic is returned, not printed.
pub(crate) fn attempt(solution: Solution, board: &[Vec<i32>]) -> Result<Board, Panic> {
    static HOOK: Once = Once::new();
    HOOK.call_once(install_hook);

    let mut board = board.to_vec();
    CAUGHT.set(Some(Panic::default()));
    let result = panic::catch_unwind(move || {
        solution(&mut board);
        board
    });
    let caught = CAUGHT.take().unwrap_or_default();
    result.map_err(|_| caught)
}

/// The hook is global and tests run in parallel, so all other panics go on to the usual one.
fn install_hook() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| match CAUGHT.take() {
        Some(_) => CAUGHT.set(Some(Panic {
            message: info.payload_as_str().unwrap_or_default().to_owned(),
            place: info.location().map(ToString::to_string).unwrap_or_default(),
        })),
        None => usual(info),
    }));
}
