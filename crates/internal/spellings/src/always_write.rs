//! The two in-place lessons with one change: they write every cell by arithmetic, with no `if` around
//! the write. `copy-buffer` writes every cell already.

use crate::branch_free::sum_around;

/// `marker`. `2 * next - alive` is -1 for a cell that dies, and 2 for one that is born.
pub fn marker(board: &mut [Vec<i32>]) {
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let alive = board[row][col] == 1;
            let next = lives(alive, sum_around(board, row, col, |cell| i32::from(cell.abs() == 1)));
            board[row][col] = 2 * i32::from(next) - i32::from(alive);
        }
    }
    board.iter_mut().flatten().for_each(|cell| *cell = if *cell > 0 { 1 } else { 0 });
}

/// `bitmask`.
pub fn bitmask(board: &mut [Vec<i32>]) {
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let alive = board[row][col] & 1 == 1;
            let next = lives(alive, sum_around(board, row, col, |cell| cell & 1));
            board[row][col] |= i32::from(next) << 1;
        }
    }
    board.iter_mut().flatten().for_each(|cell| *cell >>= 1);
}

fn lives(alive: bool, neighbors: i32) -> bool {
    if alive { neighbors == 2 || neighbors == 3 } else { neighbors == 3 }
}
