//! Your own attempt at LeetCode 289, Game of Life.
//!
//! # The task
//!
//! A board has m rows of n cells, each live (1) or dead (0). A cell's neighbors are the eight
//! cells around it; those outside the board are dead. All cells change at the same moment:
//!
//! - a live cell with two or three live neighbors lives on, and with any other number it dies;
//! - a dead cell with exactly three live neighbors is born.
//!
//! Change the board into its next generation.
//!
//! ```text
//! 0 1 0        0 0 0
//! 0 0 1   →    1 0 1          1 1   →   1 1
//! 1 1 1        0 1 1          1 0       1 1
//! 0 0 0        0 1 0
//! ```
//!
//! Then the follow-ups: can you do it without a second board? And if the board were infinite?
//!
//! # Checking it
//!
//! `cargo practice` runs the shared suite and explains the smallest failure.
//! `cargo run --release --features practice -- compare` races it against the other approaches.

/// Advances `board` by one generation, in place.
///
/// The board is a rectangle of 0 and 1 of any size, `[]` and `[[]]` included.
pub fn game_of_life(board: &mut [Vec<i32>]) {
    todo!("advance {} rows in crates/practice/src/lib.rs", board.len())
}
