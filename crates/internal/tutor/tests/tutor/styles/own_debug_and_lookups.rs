use std::collections::BTreeSet;
use std::fmt;

struct Live {
    cells: BTreeSet<(i32, i32)>,
}

impl fmt::Debug for Live {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.cells.len();
        write!(f, "{count} live")
    }
}

pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len() as i32, board[0].len() as i32);
    let all = (0..m * n).map(|i| (i / n, i % n));
    let old = Live { cells: all.filter(|&(r, c)| board[r as usize][c as usize] == 1).collect() };
    for r in 0..m {
        for c in 0..n {
            let live = old.cells.contains(&(r, c));
            let mut k = 0;
            for (down, right) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
                if old.cells.contains(&(r + down, c + right)) {
                    k += 1;
                }
            }
            let (r, c) = (r as usize, c as usize);
            board[r][c] = i32::from(k == 3 || (k == 2 && live));
        }
    }
}
