use std::collections::HashMap;

const AROUND: [(i32, i32); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    let mut counts = HashMap::new();
    for r in 0..m as i32 {
        for c in 0..n as i32 {
            counts.entry((r, c)).or_insert(0);
            if board[r as usize][c as usize] == 1 {
                for (dy, dx) in AROUND {
                    *counts.entry((r + dy, c + dx)).or_insert(0) += 1;
                }
            }
        }
    }
    for (place, k) in counts {
        let (y, x) = (place.0 as usize, place.1 as usize);
        if y < m && x < n {
            let live = board[y][x] == 1;
            board[y][x] = i32::from(k == 3 || (k == 2 && live));
        }
    }
}
