//! A board with its right answer, and what a solution made of it.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::{Outcome, Rows, Solution, catch, oracle};

/// A board and the generation that must follow it.
#[derive(Clone)]
pub struct Case {
    /// The input.
    pub before: Rows,
    /// The right answer.
    pub after: Rows,
}

impl Case {
    /// The case whose answer comes from the oracle.
    pub fn from_oracle(before: Rows) -> Self {
        let after = oracle(&before);
        Self { before, after }
    }

    /// Rows and columns.
    pub fn shape(&self) -> (usize, usize) {
        (self.before.len(), self.before.first().map_or(0, Vec::len))
    }
}

/// A case, and what a solution made of it.
pub struct Trial {
    /// What it was given.
    pub case: Case,
    /// What it gave.
    pub outcome: Outcome<Rows>,
}

impl Trial {
    /// Runs `solution` in this process.
    pub fn here(solution: Solution, case: Case) -> Self {
        Self { outcome: call(solution, &case.before), case }
    }

    /// The row and the column of its first wrong cell, if it gave a board of the right shape.
    pub fn first_wrong_cell(&self) -> Option<(usize, usize)> {
        let (actual, right) = (self.outcome.as_ref().ok()?, &self.case.after);
        actual.iter().map(Vec::len).eq(right.iter().map(Vec::len)).then_some(())?;
        positions(right).find(|&(row, col)| actual[row][col] != right[row][col])
    }

    /// Whether that is the right answer.
    pub fn passed(&self) -> bool {
        self.outcome.as_ref().is_ok_and(|actual| *actual == self.case.after)
    }
}

pub(crate) fn call(solution: Solution, board: &Rows) -> Outcome<Rows> {
    let mut board = board.clone();
    catch(|| solution(&mut board)).map(|()| board)
}

/// All 512 of them.
pub fn every_3x3() -> impl Iterator<Item = Case> {
    every((3, 3))
}

/// Every board of every shape up to 3×3, and every row and column of up to five cells.
pub(crate) fn every_small() -> impl Iterator<Item = Case> {
    let shapes = (1..=5).flat_map(|rows| (1..=5).map(move |cols| (rows, cols)));
    let others = shapes.filter(|&(rows, cols)| rows * cols <= 6);
    others.flat_map(every).chain(every_3x3())
}

fn every((rows, cols): (usize, usize)) -> impl Iterator<Item = Case> {
    (0..1 << (rows * cols)).map(move |bits| {
        let row = |row| (0..cols).map(|col| (bits >> (cols * row + col)) & 1).collect();
        Case::from_oracle((0..rows).map(row).collect())
    })
}

/// A seeded random board for each `(rows, columns)`. They are 50% live, then 30%, then 70%, and so
/// on in turn.
pub fn random_cases(shapes: impl IntoIterator<Item = (usize, usize)>) -> Vec<Case> {
    let mut random = SplitMix64::seed_from_u64(289);
    let case = |((rows, cols), percent)| {
        let row = |_| (0..cols).map(|_| i32::from(random.next_u64() % 100 < percent)).collect();
        Case::from_oracle((0..rows).map(row).collect())
    };
    shapes.into_iter().zip([50, 30, 70].into_iter().cycle()).map(case).collect()
}

/// Every `(row, col)`, in reading order.
pub(crate) fn positions(board: &[Vec<i32>]) -> impl Iterator<Item = (usize, usize)> + use<> {
    let (rows, cols) = (board.len(), board.first().map_or(0, Vec::len));
    (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
}
