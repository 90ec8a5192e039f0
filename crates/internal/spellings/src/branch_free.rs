//! The array strategies with one change at a time.
//!
//! 1. `marker::<false>` and `bitmask::<false>` are the lessons, except that they write every cell by
//!    arithmetic, with no `if` around the write. The benchmarks call that "always-write".
//!    `copy-buffer` writes every cell already.
//! 2. With `::<true>`, the rule is also a single comparison. That is "branch-free".

/// `copy-buffer`.
pub fn copy_buffer<const SHORT_RULE: bool>(board: &mut [Vec<i32>]) {
    let copy = board.to_vec();
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let alive = copy[row][col] == 1;
            let next = lives::<SHORT_RULE>(alive, live_neighbors(&copy, row, col, |cell| cell));
            board[row][col] = if next { 1 } else { 0 };
        }
    }
}

/// `marker`. `2 * next - alive` is -1 for a cell that dies, and 2 for one that is born.
pub fn marker<const SHORT_RULE: bool>(board: &mut [Vec<i32>]) {
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let alive = board[row][col] == 1;
            let neighbors = live_neighbors(board, row, col, |cell| i32::from(cell.abs() == 1));
            let next = lives::<SHORT_RULE>(alive, neighbors);
            board[row][col] = 2 * i32::from(next) - i32::from(alive);
        }
    }
    for cell in board.iter_mut().flatten() {
        *cell = if *cell > 0 { 1 } else { 0 };
    }
}

/// `bitmask`.
pub fn bitmask<const SHORT_RULE: bool>(board: &mut [Vec<i32>]) {
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let alive = board[row][col] & 1 == 1;
            let next = lives::<SHORT_RULE>(alive, live_neighbors(board, row, col, |cell| cell & 1));
            board[row][col] |= i32::from(next) << 1;
        }
    }
    for cell in board.iter_mut().flatten() {
        *cell >>= 1;
    }
}

fn lives<const SHORT_RULE: bool>(alive: bool, neighbors: i32) -> bool {
    if SHORT_RULE {
        // 3 | 0, 3 | 1 and 2 | 1 are the only ways to make 3.
        (neighbors | i32::from(alive)) == 3
    } else if alive {
        neighbors == 2 || neighbors == 3
    } else {
        neighbors == 3
    }
}

fn live_neighbors(board: &[Vec<i32>], row: usize, col: usize, read: impl Fn(i32) -> i32) -> i32 {
    let mut count = 0;
    for (down, right) in NEIGHBORS {
        let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        if r < board.len() && c < board[r].len() {
            count += read(board[r][c]);
        }
    }
    count
}

const NEIGHBORS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
