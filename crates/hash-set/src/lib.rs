//! The infinite board: store only the live cells.
//!
//! # The idea
//!
//! An infinite board is nearly all dead, so keep just the set of live `(x, y)`. Each of them
//! adds one to the tally of its eight neighbors, and only a cell with a tally can be alive next.
//!
//! # A board going through it
//!
//! ```text
//! live cells     tallies      next live cells
//! . . . . .     . 1 1 1 .       . . . . .
//! . . # . .     . 1 1 2 1       . . . . .
//! . . . # .     1 3 5 3 2       . # . # .
//! . # # # .     1 1 3 2 2       . . # # .
//! . . . . .     1 2 3 2 1       . . # . .
//! ```
//!
//! # Cost
//!
//! O(p) expected time and O(p) extra space for p live cells, however far apart: eight hash
//! updates each. [`game_of_life`] adds O(mn) time to convert m rows of n cells. The plane ends
//! where `i64` does, and [`step`] panics there rather than wrap around.
//!
//! # The common mistake
//!
//! Visiting only the live cells, so that nothing is ever born. On a bounded board, another is
//! to crop only at the end: a cell born outside must go before it counts as a neighbor.
//!
//! # When to choose it
//!
//! For the infinite-board follow-up, or a vast board with few live cells. On a crowded one,
//! hashing costs far more than indexing. That completes the kata; to see how much faster a
//! board can go, read [`row-buffer`] next.
//!
//! [`row-buffer`]: ../life_row_buffer/index.html
//!
//! # Example
//!
//! ```
//! use std::collections::HashSet;
//!
//! let blinker = HashSet::from([(-1, 0), (0, 0), (1, 0)]);
//! assert_eq!(life_hash_set::step(&blinker), HashSet::from([(0, -1), (0, 0), (0, 1)]));
//! ```

use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;

/// Advances `board` by one generation, in place.
///
/// The board is a rectangle of 0 and 1 of any size, `[]` and `[[]]` included. Anything else gives
/// meaningless cells; `life_formats::Board::from_rows` checks a board first.
pub fn game_of_life(board: &mut [Vec<i32>]) {
    let mut live = HashSet::new();
    for (y, line) in board.iter_mut().enumerate() {
        for (x, cell) in line.iter_mut().enumerate() {
            if *cell == 1 {
                live.insert((x as i64, y as i64));
                *cell = 0;
            }
        }
    }
    for (x, y) in step(&live) {
        // The crop: a cell that was born past an edge is left out.
        let (row, col) = (y as usize, x as usize);
        if y >= 0 && x >= 0 && row < board.len() && col < board[row].len() {
            board[row][col] = 1;
        }
    }
}

/// Returns the generation after `live` on the infinite plane.
///
/// # Panics
///
/// If a live cell has a coordinate of `i64::MIN` or `i64::MAX`.
pub fn step<S: BuildHasher + Default>(live: &HashSet<(i64, i64), S>) -> HashSet<(i64, i64), S> {
    let mut next = HashSet::with_capacity_and_hasher(live.len(), S::default());
    for (cell, neighbors) in neighbor_counts(live) {
        // Three live neighbors make any cell live, and two keep a live one so.
        if neighbors == 3 || (neighbors == 2 && live.contains(&cell)) {
            next.insert(cell);
        }
    }
    next
}

/// Counts the live neighbors of every cell that has any.
///
/// # Panics
///
/// If a live cell has a coordinate of `i64::MIN` or `i64::MAX`.
pub fn neighbor_counts<S: BuildHasher + Default>(
    live: &HashSet<(i64, i64), S>,
) -> HashMap<(i64, i64), u8, S> {
    let shift = |a: i64, by| a.checked_add(by).expect("a cell is at the end of i64");
    let mut counts = HashMap::with_capacity_and_hasher(2 * live.len(), S::default());
    for &(x, y) in live {
        for (down, right) in NEIGHBORS {
            *counts.entry((shift(x, right), shift(y, down))).or_default() += 1;
        }
    }
    counts
}

#[rustfmt::skip]
const NEIGHBORS: [(i64, i64); 8] = [
    (-1, -1), (-1, 0), (-1, 1),
    ( 0, -1),          ( 0, 1),
    ( 1, -1), ( 1, 0), ( 1, 1),
];
