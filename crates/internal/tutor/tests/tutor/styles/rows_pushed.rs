pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    let mut rows = Vec::new();
    for r in 0..m {
        let mut row = Vec::new();
        for c in 0..n {
            let mut k = 0;
            let mut add = |y: usize, x: usize| k += board[y][x];
            for y in r.saturating_sub(1)..m.min(r + 2) {
                for x in c.saturating_sub(1)..n.min(c + 2) {
                    if (y, x) != (r, c) {
                        add(y, x);
                    }
                }
            }
            let live = board[r][c] == 1;
            row.push(i32::from(k == 3 || (k == 2 && live)));
        }
        rows.push(row);
    }
    for (r, row) in rows.iter().enumerate() {
        board[r].copy_from_slice(row);
    }
}
