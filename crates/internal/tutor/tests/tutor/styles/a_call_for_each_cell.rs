pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    from(board, 0, 0);
}

/// Each call keeps its count until all later cells have been counted.
fn from(board: &mut Vec<Vec<i32>>, r: usize, c: usize) {
    let (m, n) = (board.len(), board[0].len());
    let live = board[r][c] == 1;
    let mut k = -board[r][c];
    for y in r.saturating_sub(1)..m.min(r + 2) {
        for x in c.saturating_sub(1)..n.min(c + 2) {
            k += board[y][x];
        }
    }
    if c + 1 < n {
        from(board, r, c + 1);
    } else if r + 1 < m {
        from(board, r + 1, 0);
    }
    board[r][c] = i32::from(k == 3 || (k == 2 && live));
}
