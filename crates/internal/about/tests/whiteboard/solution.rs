pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    for row in 0..board.len() {
        for col in 0..board[0].len() {
            // Bit 0 is the cell now, and bit 1 is the cell in the next generation.
            let mut neighbors = 0;
            for r in row.saturating_sub(1)..board.len().min(row + 2) {
                for c in col.saturating_sub(1)..board[0].len().min(col + 2) {
                    if (r, c) != (row, col) {
                        neighbors += board[r][c] & 1;
                    }
                }
            }
            let alive = board[row][col] & 1 == 1;
            if neighbors == 3 || (alive && neighbors == 2) {
                board[row][col] |= 2;
            }
        }
    }
    for cell in board.iter_mut().flatten() {
        *cell >>= 1;
    }
}
