//! In place: -1 is dying, 2 is being born.
//!
//! # The idea
//!
//! Give a cell that changes a value that tells both what it was and what it will be: -1 was
//! live and dies, 2 was dead and is born. Neighbors can still read its past (live if it is 1 or
//! -1), and a second pass settles its future (live if positive).
//!
//! # A board going through it
//!
//! ```text
//! board    after encode    after decode
//! 0 1 0       0 -1  0         0 0 0         0  stays dead
//! 0 0 1       2  0  1         1 0 1        -1  dies
//! 1 1 1      -1  1  1         0 1 1         2  is born
//! 0 0 0       0  2  0         0 1 0         1  lives on
//! ```
//!
//! # Cost
//!
//! O(mn) time for m rows of n cells: two passes. O(1) extra space: the markers are values that
//! an `i32` had to spare.
//!
//! # The common mistake
//!
//! Counting only the neighbors that equal 1, although one marked -1 is still alive in this
//! generation. Some published solutions swap the two markers, which works with other tests in
//! both passes: never mix lines from two of them.
//!
//! # When to choose it
//!
//! When you want it in place, and the cells that change should stand out. Read [`bitmask`] next:
//! the same two passes, with values that need no remembering.
//!
//! [`bitmask`]: ../life_bitmask/index.html
//!
//! # Example
//!
//! ```
//! let mut board = vec![vec![0, 1, 0], vec![0, 0, 1], vec![1, 1, 1], vec![0, 0, 0]];
//! life_marker::game_of_life(&mut board);
//! assert_eq!(board, [[0, 0, 0], [1, 0, 1], [0, 1, 1], [0, 1, 0]]);
//! ```

/// Was live, and will be dead.
const DIES: i32 = -1;
/// Was dead, and will be live.
const BORN: i32 = 2;

/// What to write in a cell, by whether it was live, and then by whether it will be.
const MARKERS: [[i32; 2]; 2] = [[0, BORN], [DIES, 1]];

/// Advances `board` by one generation, in place.
///
/// The board is a rectangle of 0 and 1 of any size, `[]` and `[[]]` included. Anything else gives
/// meaningless cells or a panic; `life_formats::Board::from_rows` checks a board first.
pub fn game_of_life(board: &mut [Vec<i32>]) {
    encode(board);
    decode(board);
}

/// The first pass: marks the cells that die with -1, and those that are born with 2.
pub fn encode(board: &mut [Vec<i32>]) {
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let alive = board[row][col] == 1;
            let next = lives(alive, live_neighbors(board, row, col));
            board[row][col] = MARKERS[usize::from(alive)][usize::from(next)];
        }
    }
}

/// The second pass: settles the markers into 0 and 1.
pub fn decode(board: &mut [Vec<i32>]) {
    for cell in board.iter_mut().flatten() {
        *cell = if *cell > 0 { 1 } else { 0 };
    }
}

fn live_neighbors(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
    let mut count = 0;
    for (down, right) in NEIGHBORS {
        // One step before index 0 wraps to `usize::MAX`, which is past the other edge.
        let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        if r < board.len() && c < board[r].len() {
            count += i32::from(board[r][c].abs() == 1);
        }
    }
    count
}

/// A live cell with two or three live neighbors lives on, and a dead one with three is born.
fn lives(alive: bool, neighbors: i32) -> bool {
    if alive { neighbors == 2 || neighbors == 3 } else { neighbors == 3 }
}

#[rustfmt::skip]
const NEIGHBORS: [(isize, isize); 8] = [
    (-1, -1), (-1, 0), (-1, 1),
    ( 0, -1),          ( 0, 1),
    ( 1, -1), ( 1, 0), ( 1, 1),
];
