//! `bit-parallel`'s grid.

use life_bit_parallel::Grid;
use life_formats::{Board, World};

use crate::engine::{Engine, Error, Watch, check_memory, in_steps};

pub(crate) fn start(board: &Board, max_memory: usize) -> Result<Box<dyn Engine>, Error> {
    // The grid and at most two more of it as scratch, in rows padded by 15 words at most.
    let row_bytes = 8 * (board.width().div_ceil(64) as i128 + 15);
    check_memory(3 * row_bytes * board.height() as i128, max_memory)?;
    let mut grid = Grid::new(board.width(), board.height());
    (0..board.height()).for_each(|y| grid.set_row(y, board.row(y)));
    Ok(Box::new(grid))
}

impl Engine for Grid {
    fn advance(&mut self, generations: u64, watch: Watch<'_>) -> Result<(), Error> {
        // Some milliseconds of work, and never so few generations that a pass is cut short.
        let cells = (self.width() as u64 + 256) * (self.height() as u64 + 1);
        let between_looks = ((1 << 28) / cells + 1).next_multiple_of(64);
        in_steps(generations, watch, |left| {
            let generations = left.min(between_looks);
            Grid::advance(self, generations);
            Ok(generations)
        })
    }

    fn world(&self) -> Result<World, Error> {
        let mut board = Board::new(self.width(), self.height())?;
        (0..self.height()).for_each(|y| board.set_row(y, self.row(y)));
        Ok(World::Board(board))
    }

    fn population(&self) -> Result<u128, Error> {
        Ok(Grid::population(self).into())
    }
}
