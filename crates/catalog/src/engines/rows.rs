//! LeetCode's `Vec<Vec<i32>>`, advanced by any `game_of_life`.

use life_formats::{Board, World};

use crate::Solution;
use crate::engine::{Engine, Error, Watch, check_memory, in_steps};

struct Rows {
    rows: Vec<Vec<i32>>,
    solution: Solution,
    /// On a tiny board, the watcher's look at the clock would cost as much as a generation.
    generations_between_looks: u64,
}

pub(super) fn start(
    solution: Solution,
    copies: u8,
    board: &Board,
    max_memory: usize,
) -> Result<Box<dyn Engine>, Error> {
    let (width, height) = (board.width(), board.height());
    // A row also costs its `Vec` and the allocator's overhead.
    check_memory(i128::from(copies) * height as i128 * (4 * width as i128 + 56), max_memory)?;
    let generations_between_looks = (4096 / (width * height + 1)).max(1) as u64;
    Ok(Box::new(Rows { rows: board.to_rows(), solution, generations_between_looks }))
}

impl Engine for Rows {
    fn advance(&mut self, generations: u64, watch: Watch<'_>) -> Result<(), Error> {
        in_steps(generations, watch, |left| {
            let generations = left.min(self.generations_between_looks);
            (0..generations).for_each(|_| (self.solution)(&mut self.rows));
            Ok(generations)
        })
    }

    fn world(&self) -> Result<World, Error> {
        Board::from_rows(&self.rows).map(World::Board).map_err(|cause| {
            let population = self.rows.iter().flatten().filter(|&&cell| cell == 1).count() as u128;
            Error::BadBoard { cause, population }
        })
    }
}
