//! In place: -1 is dying, 2 is being born.
//!
//! # The idea
//!
//! Give a cell that changes a value that tells both what it was and what it will be: -1 was
//! live and dies, 2 was dead and is born. Neighbors can still read its past (live if odd), and a
//! second pass settles its future (live if positive).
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

/// Advances `board` by one generation, in place.
///
/// The board is a rectangle of 0 and 1 of any size, `[]` and `[[]]` included.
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
            // -1 if it dies, 2 if it is born, and otherwise as it was: a `match` without branches.
            board[row][col] = 2 * i32::from(next) - i32::from(alive);
        }
    }
}

/// The second pass: settles the markers into 0 and 1.
pub fn decode(board: &mut [Vec<i32>]) {
    for cell in board.iter_mut().flatten() {
        *cell = i32::from(*cell > 0);
    }
}

fn live_neighbors(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
    // One step before index 0 wraps to `usize::MAX`, so `get` finds nothing past any edge.
    let neighbor = |&(down, right)| {
        let line = board.get(row.wrapping_add_signed(down))?;
        line.get(col.wrapping_add_signed(right))
    };
    let cells = NEIGHBORS.iter().filter_map(neighbor);
    // Of -1, 0, 1 and 2, the odd ones are those that were live.
    cells.map(|cell| cell & 1).sum()
}

/// The rule: three neighbors, or two and alive. 3 | 0, 3 | 1 and 2 | 1 are the only ways to make
/// 3, and unlike a `match`, one test leaves no branch for a random board to mispredict.
fn lives(alive: bool, neighbors: i32) -> bool {
    (neighbors | i32::from(alive)) == 3
}

#[rustfmt::skip]
const NEIGHBORS: [(isize, isize); 8] = [
    (-1, -1), (-1, 0), (-1, 1),
    ( 0, -1),          ( 0, 1),
    ( 1, -1), ( 1, 0), ( 1, 1),
];

#[cfg(test)]
life_cases::board_suite!(game_of_life);
#[cfg(test)]
life_cases::paste_test!(include_str!("lib.rs"));

#[test]
fn encode_matches_the_diagram() {
    let mut board = [[0, 1, 0], [0, 0, 1], [1, 1, 1], [0, 0, 0]].map(Vec::from);
    encode(&mut board);
    assert_eq!(board, [[0, -1, 0], [2, 0, 1], [-1, 1, 1], [0, 2, 0]]);
}
