pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    let mut big = [[0_u8; 72]; 72];
    for r in 0..m {
        for c in 0..n {
            big[r + 1][c + 1] = board[r][c] as u8;
        }
    }
    for r in 0..m {
        for c in 0..n {
            let k = big[r][c] + big[r][c + 1] + big[r][c + 2] + big[r + 1][c] + big[r + 1][c + 2] + big[r + 2][c] + big[r + 2][c + 1] + big[r + 2][c + 2];
            let live = big[r + 1][c + 1] == 1;
            board[r][c] = i32::from(k == 3 || (k == 2 && live));
        }
    }
}
