//! The two in-place lessons with one change: they write every cell by arithmetic, with no `if` around
//! the write. `copy-buffer` writes every cell already.
//!
//! Each counts neighbors for itself, as its lesson does. A shared helper is not inlined as the
//! lessons' own are, and that would be a second change.

use crate::branch_free::NEIGHBORS;

/// `2 * next - alive` is -1 for a cell that dies, and 2 for one that is born.
pub mod marker {
    use super::{NEIGHBORS, lives};

    /// Advances `board` by one generation, in place.
    pub fn game_of_life(board: &mut [Vec<i32>]) {
        for row in 0..board.len() {
            for col in 0..board[row].len() {
                let alive = board[row][col] == 1;
                let next = lives(alive, live_neighbors(board, row, col));
                board[row][col] = 2 * i32::from(next) - i32::from(alive);
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell > 0 { 1 } else { 0 };
        }
    }

    fn live_neighbors(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
        let mut count = 0;
        for (down, right) in NEIGHBORS {
            let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if r < board.len() && c < board[r].len() {
                count += i32::from(board[r][c].abs() == 1);
            }
        }
        count
    }
}

/// `next << 1` is the next bit.
pub mod bitmask {
    use super::{NEIGHBORS, lives};

    /// Advances `board` by one generation, in place.
    pub fn game_of_life(board: &mut [Vec<i32>]) {
        for row in 0..board.len() {
            for col in 0..board[row].len() {
                let alive = board[row][col] & 1 == 1;
                let next = lives(alive, live_neighbors(board, row, col));
                board[row][col] |= i32::from(next) << 1;
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell >>= 1;
        }
    }

    fn live_neighbors(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
        let mut count = 0;
        for (down, right) in NEIGHBORS {
            let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if r < board.len() && c < board[r].len() {
                count += board[r][c] & 1;
            }
        }
        count
    }
}

#[inline]
fn lives(alive: bool, neighbors: i32) -> bool {
    if alive { neighbors == 2 || neighbors == 3 } else { neighbors == 3 }
}
