pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    let mut wide = vec![vec![0; n + 2]; m + 2];
    for (r, row) in board.iter().enumerate() {
        wide[r + 1][1..=n].copy_from_slice(row);
    }
    for r in 1..=m {
        for c in 1..=n {
            let mut k = -wide[r][c];
            for y in r - 1..r + 2 {
                for x in c - 1..c + 2 {
                    if wide[y][x] == 1 {
                        k += 1;
                    }
                }
            }
            let live = wide[r][c] == 1;
            board[r - 1][c - 1] = i32::from(k == 3 || (k == 2 && live));
        }
    }
}
