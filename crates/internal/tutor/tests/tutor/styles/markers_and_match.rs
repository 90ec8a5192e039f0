const AROUND: [(i32, i32); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    for r in 0..m {
        for c in 0..n {
            let mut k = 0;
            for (dy, dx) in AROUND {
                match (usize::try_from(r as i32 + dy), usize::try_from(c as i32 + dx)) {
                    (Ok(r), Ok(c)) if r < m && c < n && board[r][c].abs() == 1 => k += 1,
                    _ => {}
                }
            }
            let live = board[r][c] == 1;
            board[r][c] = match (live, k == 3 || (k == 2 && live)) {
                (true, false) => -1,
                (false, true) => 2,
                _ => board[r][c],
            };
        }
    }
    for row in board {
        for cell in row {
            *cell = i32::from(*cell > 0);
        }
    }
}
