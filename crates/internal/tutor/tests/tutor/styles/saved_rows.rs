pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    let mut above = vec![0; n];
    for r in 0..m {
        let here = board[r].clone();
        for c in 0..n {
            let live = here[c] == 1;
            let mut k = -here[c];
            for x in c.saturating_sub(1)..n.min(c + 2) {
                k += above[x] + here[x] + if r + 1 < m { board[r + 1][x] } else { 0 };
            }
            board[r][c] = i32::from(k == 3 || (k == 2 && live));
        }
        above = here;
    }
}
