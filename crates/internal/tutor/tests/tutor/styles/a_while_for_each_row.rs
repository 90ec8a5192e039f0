pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let old = board.clone();
    let (mut r, mut c) = (0, 0);
    while r < old.len() {
        while c < old[r].len() {
            let live = old[r][c] == 1;
            let mut k = -old[r][c];
            for y in r.saturating_sub(1)..old.len().min(r + 2) {
                for x in c.saturating_sub(1)..old[r].len().min(c + 2) {
                    k += old[y][x];
                }
            }
            board[r][c] = i32::from(k == 3 || (k == 2 && live));
            c += 1;
        }
        r += 1;
        c = 0; // again
    }
}
