pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    let old = board.clone();
    for r in 0..m {
        let column = |x: usize| (r.saturating_sub(1)..m.min(r + 2)).map(|y| old[y][x]).sum::<i32>();
        let mut window = column(0);
        for c in 0..n {
            if c + 1 < n {
                window += column(c + 1);
            }
            if c >= 2 {
                window -= column(c - 2);
            }
            let k = window - old[r][c];
            let live = old[r][c] == 1;
            board[r][c] = i32::from(k == 3 || (k == 2 && live));
        }
    }
}
