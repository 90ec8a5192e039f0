const AROUND: [(i32, i32); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    for c in 0..n {
        for r in 0..m {
            for (dy, dx) in AROUND {
                if let Some(y) = r.checked_add_signed(dy as isize)
                    && let Some(x) = c.checked_add_signed(dx as isize)
                    && y < m
                    && x < n
                {
                    board[y][x] += board[r][c] % 10 * 10;
                }
            }
        }
    }
    for cell in board.iter_mut().flatten() {
        let (k, live) = (*cell / 10, *cell % 10 == 1);
        *cell = i32::from(k == 3 || (k == 2 && live));
    }
}
