//! Wrong solutions that no model describes, each with one mistake that people really make, and
//! a few more for the tests.

use crate::case::positions;
use crate::{Board, oracle};

/// Computes the answer and never stores it.
#[cfg(test)]
pub(crate) fn unchanged(board: &mut [Vec<i32>]) {
    let _next = oracle(board);
}

/// Flattens the board and checks only the flat index against the bounds.
pub(crate) fn row_end_sees_next_row(board: &mut [Vec<i32>]) {
    let flat = board.concat();
    rewrite(board, |old, row, col| {
        let n = old[row].len();
        let index = |(r, c): (usize, usize)| ((row + r) * n + col + c).checked_sub(n + 1);
        let live = |&index: &usize| flat.get(index) == Some(&1);
        rule(old[row][col], ring().filter_map(index).filter(live).count())
    });
}

/// Writes `[col][row]` for `[row][col]`.
pub(crate) fn transposes(board: &mut [Vec<i32>]) {
    let next = oracle(board);
    for (row, col) in positions(board) {
        board[col][row] = next[row][col];
    }
}

/// Lets a live cell with two *or more* neighbors live.
#[cfg(test)]
pub(crate) fn no_overpopulation(board: &mut [Vec<i32>]) {
    rewrite(board, |old, row, col| {
        let neighbors = crate::oracle::live_neighbors(old, row, col);
        i32::from(neighbors == 3 || (old[row][col] == 1 && neighbors >= 2))
    });
}

/// Bounds the rows by the number of columns, and the columns by the number of rows.
#[cfg(test)]
pub(crate) fn swaps_bounds(board: &mut [Vec<i32>]) {
    let next = oracle(board);
    for (col, row) in positions(board) {
        board[row][col] = next[row][col];
    }
}

/// The bitmask approach without its `>>= 1`.
#[cfg(test)]
pub(crate) fn leaves_bits(board: &mut [Vec<i32>]) {
    let next = oracle(board);
    rewrite(board, |old, row, col| old[row][col] | (next[row][col] << 1));
}

/// The marker approach without its second pass.
#[cfg(test)]
pub(crate) fn leaves_markers(board: &mut [Vec<i32>]) {
    let next = oracle(board);
    rewrite(board, |old, row, col| match (old[row][col], next[row][col]) {
        (1, 0) => -1,
        (0, 1) => 2,
        (same, _) => same,
    });
}

/// Sets each cell to `next(the old board, row, col)`.
fn rewrite(board: &mut [Vec<i32>], next: impl Fn(&Board, usize, usize) -> i32) {
    let old = board.to_vec();
    for (row, col) in positions(&old) {
        board[row][col] = next(&old, row, col);
    }
}

fn rule(cell: i32, neighbors: usize) -> i32 {
    i32::from(neighbors == 3 || (cell == 1 && neighbors == 2))
}

/// The eight places around the center of a 3×3 block.
fn ring() -> impl Iterator<Item = (usize, usize)> {
    (0..9).filter(|&i| i != 4).map(|i| (i / 3, i % 3))
}
