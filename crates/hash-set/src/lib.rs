//! The infinite board: store only the live cells.
//!
//! # The idea
//!
//! An infinite board is nearly all dead, so keep only the set of live `(x, y)`. Each live cell
//! adds 1 to the count of its eight neighbors, and only a cell with a count can be live next.
//!
//! # A board going through it
//!
//! ```text
//! live cells     counts       next live cells
//! . . . . .     . 1 1 1 .       . . . . .
//! . . # . .     . 1 1 2 1       . . . . .
//! . . . # .     1 3 5 3 2       . # . # .
//! . # # # .     1 1 3 2 2       . . # # .
//! . . . . .     1 2 3 2 1       . . # . .
//! ```
//!
//! # Cost
//!
//! For p live cells, however far apart, [`step`] takes O(p) expected time and O(p) extra space,
//! because each cell updates eight counts. [`game_of_life`] adds O(mn) time to convert m rows of
//! n cells. Coordinates are `i64`, and `step` panics at their ends instead of wrapping around.
//!
//! # The common mistake
//!
//! People apply the rule only to the live cells, so nothing is ever born. On a board with edges
//! there is a second trap: remove cells born outside after every generation, or they count as
//! neighbors in the next.
//!
//! # When to choose it
//!
//! Choose it for the infinite board, or for a very large board with few live cells. On a crowded
//! board, hashing costs far more than indexing. This is the last of the four. To see how much
//! faster a board can go, read [`row-buffer`] next.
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

/// Returns the generation after `live` on the infinite board.
///
/// `S` only lets the caller choose the hash function; at a whiteboard, leave it out.
///
/// # Panics
///
/// If a live cell has a coordinate of `i64::MIN` or `i64::MAX`.
pub fn step<S: BuildHasher + Default>(live: &HashSet<(i64, i64), S>) -> HashSet<(i64, i64), S> {
    let mut next = HashSet::default();
    for (cell, neighbors) in neighbor_counts(live) {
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
    let mut counts = HashMap::default();
    for &(x, y) in live {
        for (down, right) in NEIGHBORS {
            *counts.entry((add(x, right), add(y, down))).or_insert(0) += 1;
        }
    }
    counts
}

/// Advances `board` by one generation.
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

/// `a + b`, which would wrap around silently in a release build.
fn add(a: i64, b: i64) -> i64 {
    a.checked_add(b).expect("a cell is at the end of i64")
}

#[rustfmt::skip]
const NEIGHBORS: [(i64, i64); 8] = [
    (-1, -1), (-1, 0), (-1, 1),
    ( 0, -1),          ( 0, 1),
    ( 1, -1), ( 1, 0), ( 1, 1),
];
