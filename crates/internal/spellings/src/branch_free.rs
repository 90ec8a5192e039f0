//! The three array strategies, spelled so that no branch depends on a cell.
//!
//! They go further than `always_write.rs`: the rule is a single comparison, and `marker` also reads
//! a neighbor with `& 1`.

/// `copy-buffer`.
pub fn copy_buffer(board: &mut [Vec<i32>]) {
    let copy = board.to_vec();
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            board[row][col] = next(copy[row][col], sum_around(&copy, row, col, |cell| cell));
        }
    }
}

/// `marker`. Both 1 and -1 are odd, and both 0 and 2 are even, so `& 1` reads a cell's past.
pub fn marker(board: &mut [Vec<i32>]) {
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let cell = board[row][col];
            board[row][col] = 2 * next(cell, sum_around(board, row, col, |cell| cell & 1)) - cell;
        }
    }
    board.iter_mut().flatten().for_each(|cell| *cell = i32::from(*cell > 0));
}

/// `bitmask`.
pub fn bitmask(board: &mut [Vec<i32>]) {
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let cell = board[row][col];
            board[row][col] = cell | next(cell, sum_around(board, row, col, |cell| cell & 1)) << 1;
        }
    }
    board.iter_mut().flatten().for_each(|cell| *cell >>= 1);
}

/// The rule as one comparison: 3 | 0, 3 | 1 and 2 | 1 are the only ways to make 3.
fn next(cell: i32, neighbors: i32) -> i32 {
    i32::from((neighbors | cell) == 3)
}

fn sum_around(board: &[Vec<i32>], row: usize, col: usize, read: impl Fn(i32) -> i32) -> i32 {
    let mut count = 0;
    for (down, right) in NEIGHBORS {
        let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        if r < board.len() && c < board[r].len() {
            count += read(board[r][c]);
        }
    }
    count
}

pub(crate) const NEIGHBORS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
