pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    let mut p = vec![vec![0; n + 2]; m + 2];
    (0..m).for_each(|r| p[r + 1][1..=n].copy_from_slice(&board[r]));
    for y in 1..=m {
        for x in 1..=n {
            let over = p[y - 1][x - 1] + p[y - 1][x] + p[y - 1][x + 1];
            let under = p[y + 1][x - 1] + p[y + 1][x] + p[y + 1][x + 1];
            let beside = p[y][x - 1] + p[y][x + 1];
            let (k, live) = (over + beside + under, p[y][x] == 1);
            board[y - 1][x - 1] = i32::from(k == 3 || (k == 2 && live));
        }
    }
}
