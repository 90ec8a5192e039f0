//! In place: -1 is dying, 2 is being born.
//!
//! # The idea
//!
//! When a cell changes, write a marker that tells both what it was and what it will be: -1 was
//! live and dies, and 2 was dead and is born. Its neighbors count 1 and -1 as live, and a second
//! pass turns every positive value into 1 and the others into 0.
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
//! It takes O(mn) time for m rows of n cells, in two passes. It takes O(1) extra space, because
//! the markers are stored in the cells themselves.
//!
//! # The common mistake
//!
//! People count only the neighbors that equal 1, but a neighbor marked -1 is still live in this
//! generation. Some published solutions swap the two markers. That also works, if both passes use
//! the swapped values, so never mix lines from two solutions.
//!
//! # When to choose it
//!
//! Choose it to work in place when the cells are not integers. It needs only two unused values,
//! so it also works for characters or an enum, where there are no bits to shift. For integers,
//! read [`bitmask`] next: it has the same two passes, and no special values to memorize.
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
            if alive && !next {
                board[row][col] = DIES;
            } else if !alive && next {
                board[row][col] = BORN;
            }
        }
    }
}

/// The second pass: turns the markers into 0 and 1.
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
