pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    let (mut above, mut columns) = (vec![0; n], vec![0; n + 2]);
    for r in 0..m {
        for c in 0..n {
            columns[c + 1] = above[c] + board[r][c] + if r + 1 < m { board[r + 1][c] } else { 0 };
        }
        above.copy_from_slice(&board[r]);
        decide(&mut board[r], &columns);
    }
}

fn decide(row: &mut [i32], columns: &[i32]) {
    for (c, cell) in row.iter_mut().enumerate() {
        let k = columns[c] + columns[c + 1] + columns[c + 2] - *cell;
        let live = *cell == 1;
        *cell = i32::from(k == 3 || (k == 2 && live));
    }
}
