pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    let flat = board.concat();
    let mut next = vec![0; m * n];
    for i in 0..m * n {
        let mut k = -flat[i];
        for y in (i / n).saturating_sub(1)..m.min(i / n + 2) {
            for x in (i % n).saturating_sub(1)..n.min(i % n + 2) {
                k += flat[y * n + x];
            }
        }
        let live = flat[i] == 1;
        next[i] = i32::from(k == 3 || (k == 2 && live));
    }
    *board = next.chunks(n).map(|row| row.to_vec()).collect();
}
