struct Life {
    cells: Vec<Vec<bool>>,
}

impl Life {
    fn next(&self, r: usize, c: usize) -> i32 {
        let mut k = 0;
        for y in r.saturating_sub(1)..self.cells.len().min(r + 2) {
            for x in c.saturating_sub(1)..self.cells[0].len().min(c + 2) {
                if (y, x) != (r, c) && self.cells[y][x] {
                    k += 1;
                }
            }
        }
        let live = self.cells[r][c];
        if k == 3 || (k == 2 && live) {
            return 1;
        }
        0
    }
}

pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    let life = Life { cells: board.iter().map(|row| row.iter().map(|&cell| cell == 1).collect()).collect() };
    *board = (0..m).map(|r| (0..n).map(|c| life.next(r, c)).collect()).collect();
}
