fn at(old: &[Vec<i32>], y: i32, x: i32) -> i32 {
    if y < 0 || x < 0 || y >= old.len() as i32 {
        return 0;
    }
    old[y as usize].get(x as usize).copied().unwrap_or(0)
}

pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let old = board.clone();
    for r in 0..old.len() {
        for c in 0..old[0].len() {
            let mut k = 0;
            for i in [0, 1, 2, 3, 5, 6, 7, 8] {
                k += at(&old, r as i32 + i / 3 - 1, c as i32 + i % 3 - 1);
            }
            let live = old[r][c] == 1;
            board[r][c] = i32::from(k == 3 || (k == 2 && live));
        }
    }
}
