//! The clever form: the rule as one comparison, so that no branch depends on a cell.

/// Advances `board` by one generation, in place.
pub fn game_of_life(board: &mut [Vec<i32>]) {
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let cell = board[row][col];
            // 3 | 0, 3 | 1 and 2 | 1 are the only ways to make 3.
            let next = (live_neighbors(board, row, col) | cell) == 3;
            board[row][col] = cell | i32::from(next) << 1;
        }
    }
    for cell in board.iter_mut().flatten() {
        *cell >>= 1;
    }
}

fn live_neighbors(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
    let offsets = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
    let neighbor = |&(down, right)| {
        board.get(row.wrapping_add_signed(down))?.get(col.wrapping_add_signed(right))
    };
    offsets.iter().filter_map(neighbor).map(|cell| cell & 1).sum()
}

#[cfg(test)]
life_cases::board_suite!(game_of_life);
