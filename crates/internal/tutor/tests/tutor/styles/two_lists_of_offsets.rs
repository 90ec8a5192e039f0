pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    let (dy, dx) = ([-1, -1, -1, 0, 0, 1, 1, 1], [-1, 0, 1, -1, 1, -1, 0, 1]);
    let old = board.clone();
    for r in 0..m {
        for c in 0..n {
            let mut k = 0;
            for d in 0..8 {
                let y = (r as i32 + dy[d]) as usize;
                let x = (c as i32 + dx[d]) as usize;
                if y < m && x < n && old[y][x] == 1 {
                    k += 1;
                }
            }
            let live = old[r][c] == 1;
            if k == 3 || (k == 2 && live) {
                board[r][c] = 1;
            } else if live {
                board[r][c] = 0;
            }
        }
    }
}
