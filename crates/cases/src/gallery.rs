//! A gallery of wrong solutions. Each makes one mistake that people really make.

use crate::oracle::live_neighbors;
use crate::{Board, oracle};

/// Computes the answer and never stores it.
pub(crate) fn unchanged(board: &mut [Vec<i32>]) {
    let _next = oracle(board);
}

/// Counts neighbors in the board that it is writing.
pub(crate) fn updates_while_reading(board: &mut [Vec<i32>]) {
    for (row, col) in positions(board) {
        board[row][col] = rule(board[row][col], live_neighbors(board, row, col));
    }
}

/// Takes coordinates modulo the size, which makes the board a torus.
pub(crate) fn edges_wrap(board: &mut [Vec<i32>]) {
    rewrite(board, |old, row, col| {
        let (m, n) = (old.len(), old[row].len());
        let live =
            |&(r, c): &(usize, usize)| old[(row + m + r - 1) % m][(col + n + c - 1) % n] == 1;
        rule(old[row][col], ring().filter(live).count())
    });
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

/// Adds up all nine cells of the 3×3 block.
pub(crate) fn counts_itself(board: &mut [Vec<i32>]) {
    rewrite(board, |old, row, col| {
        let itself = usize::from(old[row][col] == 1);
        rule(old[row][col], live_neighbors(old, row, col) + itself)
    });
}

/// Avoids bounds checks by looping from 1 to the last but one.
pub(crate) fn skips_border(board: &mut [Vec<i32>]) {
    inside_only(board, |cell| cell);
}

/// The same, into a fresh board of zeros.
pub(crate) fn clears_border(board: &mut [Vec<i32>]) {
    inside_only(board, |_| 0);
}

/// Writes `[col][row]` for `[row][col]`.
pub(crate) fn transposes(board: &mut [Vec<i32>]) {
    let next = oracle(board);
    for (row, col) in positions(board) {
        board[col][row] = next[row][col];
    }
}

/// Lets a live cell with two *or more* neighbors live.
pub(crate) fn no_overpopulation(board: &mut [Vec<i32>]) {
    rewrite(board, |old, row, col| {
        let neighbors = live_neighbors(old, row, col);
        i32::from(neighbors == 3 || (old[row][col] == 1 && neighbors >= 2))
    });
}

// The diagnosis knows the next three by their symptoms, which cover their many variants, so only
// the tests run them.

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

fn inside_only(board: &mut [Vec<i32>], border: fn(i32) -> i32) {
    rewrite(board, |old, row, col| {
        if row == 0 || col == 0 || row + 1 == old.len() || col + 1 == old[row].len() {
            border(old[row][col])
        } else {
            rule(old[row][col], live_neighbors(old, row, col))
        }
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

/// Every `(row, col)`, in reading order.
pub(crate) fn positions(board: &[Vec<i32>]) -> Vec<(usize, usize)> {
    let line = |row: usize| (0..board[row].len()).map(move |col| (row, col));
    (0..board.len()).flat_map(line).collect()
}
