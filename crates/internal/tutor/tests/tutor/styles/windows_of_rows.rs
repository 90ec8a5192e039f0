pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let edge = vec![vec![0; board[0].len() + 2]];
    let inside = board.iter().map(|row| [&[0], &row[..], &[0]].concat()).collect();
    let wide = [edge.clone(), inside, edge].concat();
    for (row, three) in board.iter_mut().zip(wide.windows(3)) {
        for (c, cell) in row.iter_mut().enumerate() {
            let k = three.iter().map(|line| line[c..c + 3].iter().sum::<i32>()).sum::<i32>() - *cell;
            let live = *cell == 1;
            if (k == 3 || (k == 2 && live)) != live {
                *cell = 1 - *cell;
            }
        }
    }
}
