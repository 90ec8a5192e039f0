pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let old = board.clone();
    for r in 0..old.len() {
        for c in 0..old[0].len() {
            let live = old[r][c] == 1;
            let mut k = -i32::from(live);
            macro_rules! add_row {
                ($y:expr) => {
                    k += old.get($y).map_or(0, |row| row[c.saturating_sub(1)..row.len().min(c + 2)].iter().sum())
                };
            }
            macro_rules! add_all {
                () => { add_row!(r.wrapping_sub(1)); add_row!(r); add_row!(r + 1); };
            }
            add_all!(); board[r][c] = i32::from(k == 3 || (k == 2 && live));
        }
    }
}
