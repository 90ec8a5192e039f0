//! The rules as written, with no thought for speed and no code in common with an approach.

use std::collections::HashSet;

use crate::Cells;

/// Returns the generation after `board`, the slow and obvious way.
pub fn oracle(board: &[Vec<i32>]) -> Vec<Vec<i32>> {
    let next = |row, col| i32::from(Fate::of(board, row, col).is_alive());
    let line = |row: usize| (0..board[row].len()).map(|col| next(row, col)).collect();
    (0..board.len()).map(line).collect()
}

/// The same on the infinite plane, sorted: each cell near a live one looks around itself.
pub fn plane_oracle(cells: &[(i64, i64)]) -> Cells {
    let block = |(x, y): (i64, i64)| (0..9).map(move |i| (x + i % 3 - 1, y + i / 3 - 1));
    let live: HashSet<_> = cells.iter().copied().collect();
    let mut near: Cells = cells.iter().copied().flat_map(block).collect();
    near.sort_unstable();
    near.dedup();
    near.retain(|&cell| {
        let neighbors = block(cell).filter(|other| *other != cell && live.contains(other));
        Fate::new(live.contains(&cell), neighbors.count()).is_alive()
    });
    near
}

pub(crate) fn live_neighbors(board: &[Vec<i32>], row: usize, col: usize) -> usize {
    let mut count = 0;
    for r in row.saturating_sub(1)..=row + 1 {
        for c in col.saturating_sub(1)..=col + 1 {
            let on_board = r < board.len() && c < board[r].len();
            if on_board && (r, c) != (row, col) && board[r][c] == 1 {
                count += 1;
            }
        }
    }
    count
}

/// The rule that applies to a cell.
#[derive(Clone, Copy)]
pub(crate) enum Fate {
    Lonely,
    Survives,
    Crowded,
    Born,
    StaysDead,
}

impl Fate {
    pub(crate) fn of(board: &[Vec<i32>], row: usize, col: usize) -> Self {
        Self::new(board[row][col] == 1, live_neighbors(board, row, col))
    }

    pub(crate) fn new(alive: bool, neighbors: usize) -> Self {
        match (alive, neighbors) {
            (true, 0 | 1) => Self::Lonely,
            (true, 2 | 3) => Self::Survives,
            (true, _) => Self::Crowded,
            (false, 3) => Self::Born,
            (false, _) => Self::StaysDead,
        }
    }

    pub(crate) fn is_alive(self) -> bool {
        matches!(self, Self::Survives | Self::Born)
    }

    pub(crate) fn rule(self) -> &'static str {
        match self {
            Self::Lonely => "A live cell with fewer than two dies",
            Self::Survives => "A live cell with two or three lives on",
            Self::Crowded => "A live cell with more than three dies",
            Self::Born => "A dead cell with exactly three is born",
            Self::StaysDead => "A dead cell without exactly three stays dead",
        }
    }
}
