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
//! O(mn) time for m rows of n cells: eight reads a cell. O(mn) extra space: the copy.
//!
//! # The common mistake
//!
//! Counting neighbors in the board that is being written. The cells above and to the left then
//! show the next generation while the rest show this one.
//!
//! # When to choose it
//!
//! First, in an interview or anywhere else: it is the easiest to get right. LeetCode then asks
//! you to do without the copy, so read [`marker`] next.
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

/// Advances `board` by one generation, in place.
///
/// The board is a rectangle of 0 and 1 of any size, `[]` and `[[]]` included.
pub fn game_of_life(board: &mut [Vec<i32>]) {
    let copy = board.to_vec();
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let alive = copy[row][col] == 1;
            let next = lives(alive, live_neighbors(&copy, row, col));
            board[row][col] = i32::from(next);
        }
    }
}

fn live_neighbors(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
    // One step before index 0 wraps to `usize::MAX`, so `get` finds nothing past any edge.
    let neighbor = |&(down, right)| {
        let line = board.get(row.wrapping_add_signed(down))?;
        line.get(col.wrapping_add_signed(right))
    };
    let cells = NEIGHBORS.iter().filter_map(neighbor);
    cells.sum()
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
