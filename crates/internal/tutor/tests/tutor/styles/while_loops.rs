pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    let old = board.clone();
    let mut r = 0;
    while r < m {
        let mut c = 0;
        while c < n {
            let mut k = -old[r][c];
            let mut y = r.saturating_sub(1);
            while y < m.min(r + 2) {
                let mut x = c.saturating_sub(1);
                while x < n.min(c + 2) {
                    k += old[y][x];
                    x += 1;
                }
                y += 1;
            }
            let live = old[r][c] == 1;
            board[r][c] = i32::from(k == 3 || (k == 2 && live));
            c += 1;
        }
        r += 1;
    }
}
