pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    let mut sums = vec![vec![0; n + 1]; m + 1];
    for r in 1..=m {
        for c in 1..=n {
            sums[r][c] = board[r - 1][c - 1] + sums[r - 1][c] + sums[r][c - 1] - sums[r - 1][c - 1];
        }
    }
    for r in 0..m {
        for c in 0..n {
            let (top, left) = (r.saturating_sub(1), c.saturating_sub(1));
            let (bottom, right) = (m.min(r + 2), n.min(c + 2));
            let k = sums[bottom][right] - sums[top][right] - sums[bottom][left] + sums[top][left] - board[r][c];
            let live = board[r][c] == 1;
            board[r][c] = i32::from(k == 3 || (k == 2 && live));
        }
    }
}
