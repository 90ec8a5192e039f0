const AROUND: [(i32, i32); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

fn at(board: &[Vec<i32>], y: i32, x: i32) -> Option<i32> {
    board.get(y as usize)?.get(x as usize).copied()
}

pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let mut next = board.clone();
    for (r, row) in next.iter_mut().enumerate() {
        for (c, cell) in row.iter_mut().enumerate() {
            let mut k = 0;
            for (dy, dx) in AROUND {
                let Some(value) = at(board, r as i32 + dy, c as i32 + dx) else { continue };
                k += value;
            }
            let live = *cell == 1;
            *cell = i32::from(k == 3 || (k == 2 && live));
        }
    }
    std::mem::swap(board, &mut next);
}
