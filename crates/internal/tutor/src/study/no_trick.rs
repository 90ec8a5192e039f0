/// Wrong on purpose: it writes into the board that it is still reading.
pub fn game_of_life(board: &mut [Vec<i32>]) {
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let alive = board[row][col] == 1;
            let next = lives(alive, live_neighbors(board, row, col));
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
