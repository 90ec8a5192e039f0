//! Read a copy, write the original: the baseline.
//!
//! # The idea
//!
//! Every cell changes at the same moment, so each must see its neighbors as they *were*.
//! Copy the board, count neighbors in the copy, and write the answers into the original.
//!
//! # A board going through it
//!
//! ```text
//! the copy, only read    live neighbors    the board, only written
//!       0 1 0                1 1 2                 0 0 0
//!       0 0 1                3 5 3                 1 0 1
//!       1 1 1                1 3 2                 0 1 1
//!       0 0 0                2 3 2                 0 1 0
//! ```
//!
//! # Cost
//!
//! It takes O(mn) time for m rows of n cells, because each cell reads eight neighbors. The copy
//! takes O(mn) extra space.
//!
//! # The common mistake
//!
//! People count neighbors in the board that they are writing. The cells above and to the left
//! then show the next generation, while the others still show this one.
//!
//! # When to choose it
//!
//! Write it first, in an interview or anywhere else, because it is the easiest to get right.
//! LeetCode then asks for a solution without the copy, so read [`marker`] next.
//!
//! [`marker`]: ../life_marker/index.html
//!
//! # Example
//!
//! ```
//! let mut board = vec![vec![0, 1, 0], vec![0, 0, 1], vec![1, 1, 1], vec![0, 0, 0]];
//! life_copy_buffer::game_of_life(&mut board);
//! assert_eq!(board, [[0, 0, 0], [1, 0, 1], [0, 1, 1], [0, 1, 0]]);
//! ```

/// Advances `board` by one generation.
///
/// The board is a rectangle of 0 and 1 of any size, `[]` and `[[]]` included. Anything else gives
/// meaningless cells or a panic; `life_formats::Board::from_rows` checks a board first.
pub fn game_of_life(board: &mut [Vec<i32>]) {
    let copy = board.to_vec();
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let alive = copy[row][col] == 1;
            let next = lives(alive, live_neighbors(&copy, row, col));
            board[row][col] = if next { 1 } else { 0 };
        }
    }
}

fn live_neighbors(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
    let mut count = 0;
    for (down, right) in NEIGHBORS {
        // One step before index 0 wraps to `usize::MAX`, which is past the other edge.
        let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        if r < board.len() && c < board[r].len() {
            count += board[r][c];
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
