//! A board with its right answer, and what a solution made of it.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::{Outcome, Rows, Solution, catch, oracle};

/// A board and the generation that must follow it.
#[derive(Clone)]
pub struct Case {
    /// What it proves, or where it comes from.
    pub name: &'static str,
    /// The input.
    pub before: Rows,
    /// The right answer.
    pub after: Rows,
}

impl Case {
    /// The case whose answer comes from the oracle.
    pub fn from_oracle(name: &'static str, before: Rows) -> Self {
        let after = oracle(&before);
        Self { name, before, after }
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
    (0..512).map(|bits| {
        let row = |row| (0..3).map(|col| (bits >> (3 * row + col)) & 1).collect();
        Case::from_oracle("every_3x3_board", (0..3).map(row).collect())
    })
}

/// A seeded random board for each `(rows, columns)`. They are 50% live, then 30%, then 70%, and so
/// on in turn.
pub fn random_cases(shapes: impl IntoIterator<Item = (usize, usize)>) -> Vec<Case> {
    let mut random = SplitMix64::seed_from_u64(289);
    let case = |((rows, cols), percent)| {
        let row = |_| (0..cols).map(|_| i32::from(random.next_u64() % 100 < percent)).collect();
        Case::from_oracle("random_boards", (0..rows).map(row).collect())
    };
    shapes.into_iter().zip([50, 30, 70].into_iter().cycle()).map(case).collect()
}

/// Every `(row, col)`, in reading order.
pub(crate) fn positions(board: &[Vec<i32>]) -> impl Iterator<Item = (usize, usize)> + use<> {
    let (rows, cols) = (board.len(), board.first().map_or(0, Vec::len));
    (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
}
