const AROUND: [(i32, i32); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    let old = board.clone();
    (0..m).for_each(|r| {
        (0..n).for_each(|c| {
            let k = AROUND
                .iter()
                .map(|(dy, dx)| ((r as i32 + dy) as usize, (c as i32 + dx) as usize))
                .filter(|&(y, x)| y < m && x < n)
                .filter(|&(y, x)| old[y][x] == 1)
                .count();
            let live = old[r][c] == 1;
            board[r][c] = i32::from(k == 3 || (k == 2 && live));
        })
    });
}
