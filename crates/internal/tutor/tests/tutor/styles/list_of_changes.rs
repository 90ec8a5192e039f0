pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    let mut flips = Vec::new();
    for r in 0..m {
        for c in 0..n {
            let columns = c.saturating_sub(1)..n.min(c + 2);
            let mut k = -board[r][c];
            for y in r.saturating_sub(1)..m.min(r + 2) {
                k += board[y][columns.clone()].iter().sum::<i32>();
            }
            let live = board[r][c] == 1;
            if (k == 3 || (k == 2 && live)) != live {
                flips.push((r, c));
            }
        }
    }
    while let Some((r, c)) = flips.pop() {
        board[r][c] ^= 1;
    }
}
