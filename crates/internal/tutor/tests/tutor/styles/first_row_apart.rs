pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    let old = board.clone();
    for c in 0..n {
        let mut k = -old[0][c];
        for x in c.saturating_sub(1)..n.min(c + 2) {
            k += old[0][x] + if m > 1 { old[1][x] } else { 0 };
        }
        let live = old[0][c] == 1;
        if (k == 3 || (k == 2 && live)) != live {
            board[0][c] ^= 1;
        }
    }
    for r in 1..m {
        for c in 0..n {
            let mut k = -old[r][c];
            for x in c.saturating_sub(1)..n.min(c + 2) {
                k += old[r - 1][x] + old[r][x] + if r + 1 < m { old[r + 1][x] } else { 0 };
            }
            let live = old[r][c] == 1;
            if (k == 3 || (k == 2 && live)) != live {
                board[r][c] ^= 1;
            }
        }
    }
}
