pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    from(board, 0);
}

/// Each call keeps its result until all later cells have been counted.
fn from(board: &mut Vec<Vec<i32>>, r: usize) {
    if r == board.len() {
        return;
    }
    let (m, n) = (board.len(), board[0].len());
    let mut row = vec![0; n];
    for c in 0..n {
        let mut k = -board[r][c];
        for y in r.saturating_sub(1)..m.min(r + 2) {
            for x in c.saturating_sub(1)..n.min(c + 2) {
                k += board[y][x];
            }
        }
        let live = board[r][c] == 1;
        row[c] = i32::from(k == 3 || (k == 2 && live));
    }
    from(board, r + 1);
    board[r] = row;
}
