//! Your own attempts at LeetCode 289, Game of Life, for `--features practice` to race.
//!
//! Write one in `src/lib.rs`, or start another with `cargo practice --new NAME`.

#[cfg(test)]
mod own_tests;

use std::cell::Cell;
use std::mem;

include!(concat!(env!("OUT_DIR"), "/modules.rs"));

#[cfg(test)]
fn main() -> Result<std::process::ExitCode, Box<dyn std::error::Error>> {
    own_tests::run()
}

type Solution = fn(&mut [Vec<i32>]);

/// Every attempt, by name. One that does not compile panics.
#[doc(hidden)]
pub const ATTEMPTS: &[(&str, Solution)] = include!(concat!(env!("OUT_DIR"), "/list.rs"));

/// LeetCode's function takes a `Vec`. The rows move into one and back, and it is kept for the next
/// call, so that an attempt in place shows no extra heap.
#[allow(dead_code, reason = "maybe no attempt compiles")]
fn on_slice(game_of_life: fn(&mut Vec<Vec<i32>>), board: &mut [Vec<i32>]) {
    thread_local!(static SPARE: Cell<Vec<Vec<i32>>> = const { Cell::new(Vec::new()) });
    let mut rows = SPARE.take();
    rows.extend(board.iter_mut().map(mem::take));
    game_of_life(&mut rows);
    assert!(rows.len() == board.len(), "the number of rows has changed");
    board.swap_with_slice(&mut rows);
    rows.clear();
    SPARE.set(rows);
}
