//! `bit-parallel`'s grid.

use std::sync::LazyLock;
use std::thread;

use life_bit_parallel::Grid;
use life_formats::{Board, Rect};

use super::{clip, seen_from, whole};
use crate::engine::{Error, OnBoard, Simulation, Watch, in_steps};
use crate::memory::Size;

/// What it takes once loaded, and while it runs.
pub(crate) fn bytes(Size { width, height, .. }: Size) -> [u128; 2] {
    static THREADS: LazyLock<u128> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from) as u128);
    // A row is padded by 15 words at most.
    let row_bytes = 8 * (width.div_ceil(64) + 15);
    // Each band of 1024 rows has 64 of halo, and each thread two copies of both.
    let scratch_rows = (height / 16 + *THREADS * 2 * (1024 + 64)).min(2 * height);
    [height, height + scratch_rows].map(|rows| rows.saturating_mul(row_bytes))
}

pub(crate) fn load(board: &Board) -> Box<dyn OnBoard> {
    let mut grid = Grid::new(board.width(), board.height());
    (0..board.height()).for_each(|y| grid.set_row(y, board.row(y)));
    Box::new(grid)
}

impl Simulation for Grid {
    fn advance(&mut self, generations: u64, watch: Watch<'_>) -> Result<(), Error> {
        // The watcher is called after some milliseconds of work. The generations between two calls are
        // a multiple of 64, so that the grid can do its passes of 32 whole.
        let cells = (self.width() as u64 + 256) * (self.height() as u64 + 1);
        let between_looks = ((1 << 28) / cells + 1).next_multiple_of(64);
        in_steps(generations, watch, |left| {
            let generations = left.min(between_looks);
            Grid::advance(self, generations);
            Ok(generations)
        })
    }

    fn population(&self) -> Result<u128, Error> {
        Ok(Grid::population(self).into())
    }

    fn frame(&self) -> Result<Rect, Error> {
        Ok(whole(self.width(), self.height()))
    }

    fn window(&self, frame: Rect) -> Result<Board, Error> {
        let [columns, rows] = clip(frame, self.width(), self.height());
        let words = columns.start / 64..columns.end.div_ceil(64);
        let corner = (64 * words.start as i128, rows.start as i128);
        let mut part = Board::new(columns.end - 64 * words.start, rows.len())?;
        rows.enumerate().for_each(|(index, y)| part.set_row(index, &self.row(y)[words.clone()]));
        Ok(part.reframed(seen_from(frame, corner))?)
    }
}

impl OnBoard for Grid {
    fn board(&self) -> Result<Board, Error> {
        let mut board = Board::new(self.width(), self.height())?;
        (0..self.height()).for_each(|y| board.set_row(y, self.row(y)));
        Ok(board)
    }
}
