//! LeetCode's `Vec<Vec<i32>>`, advanced by any `game_of_life`.

use life_formats::{Board, Rect};

use super::{clip, seen_from, whole};
use crate::Solution;
use crate::engine::{Error, OnBoard, Simulation, Watch, in_steps};
use crate::memory::Size;

struct RowsEngine {
    rows: Vec<Vec<i32>>,
    width: usize,
    solution: Solution,
    /// On a tiny board, the watcher's look at the clock would cost as much as a generation.
    generations_between_looks: u64,
}

/// What it takes once loaded, and while it runs.
pub(crate) fn bytes(Size { width, height, .. }: Size, copies: u8, spare_rows: u8) -> [u128; 2] {
    // A row also costs its `Vec`, and the allocator's header and rounding.
    let row_bytes = 24 + (4 * width + 8).next_multiple_of(16).max(32);
    let board = height.saturating_mul(row_bytes);
    [board, board.saturating_mul(copies.into()).saturating_add(u128::from(spare_rows) * 4 * width)]
}

pub(crate) fn load(solution: Solution, board: &Board) -> Box<dyn OnBoard> {
    let width = board.width();
    let generations_between_looks = (4096 / (width * board.height() + 1)).max(1) as u64;
    Box::new(RowsEngine { rows: board.to_rows(), width, solution, generations_between_looks })
}

impl RowsEngine {
    /// Packs the rows into a board. That can fail, because an attempt may leave any values in them.
    fn pack(&self, rows: &[Vec<i32>]) -> Result<Board, Error> {
        Board::from_rows(rows).map_err(|cause| Error::BadBoard { cause, population: self.ones() })
    }

    fn ones(&self) -> u128 {
        self.rows.iter().map(|row| row.iter().filter(|&&cell| cell == 1).count() as u128).sum()
    }
}

impl Simulation for RowsEngine {
    fn advance(&mut self, generations: u64, watch: Watch<'_>) -> Result<(), Error> {
        in_steps(generations, watch, |left| {
            let generations = left.min(self.generations_between_looks);
            (0..generations).for_each(|_| (self.solution)(&mut self.rows));
            Ok(generations)
        })
    }

    fn population(&self) -> Result<u128, Error> {
        let is_good = |row: &Vec<i32>| {
            row.len() == self.width && row.iter().fold(0, |all, cell| all | cell) & !1 == 0
        };
        if self.rows.iter().all(is_good) {
            Ok(self.ones())
        } else {
            self.board().map(|board| board.population())
        }
    }

    fn frame(&self) -> Result<Rect, Error> {
        Ok(whole(self.width, self.rows.len()))
    }

    fn window(&self, frame: Rect) -> Result<Board, Error> {
        let [columns, rows] = clip(frame, self.width, self.rows.len());
        let corner = (columns.start as i128, rows.start as i128);
        let part =
            |row: &Vec<i32>| row.iter().take(columns.end).skip(columns.start).copied().collect();
        let part = self.pack(&self.rows[rows].iter().map(part).collect::<Vec<_>>())?;
        Ok(part.reframed(seen_from(frame, corner))?)
    }
}

impl OnBoard for RowsEngine {
    fn board(&self) -> Result<Board, Error> {
        self.pack(&self.rows)
    }
}
