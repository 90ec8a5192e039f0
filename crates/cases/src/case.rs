//! A board with its right answer, and what a solution made of it.

use proptest::prelude::RngExt;
use proptest::test_runner::TestRunner;

use crate::{Board, oracle, picture, seeded};

/// A board and the generation that must follow it.
#[derive(Clone)]
pub struct Case {
    /// What it proves, or where it comes from.
    pub name: &'static str,
    /// The input.
    pub before: Board,
    /// The right answer.
    pub after: Board,
}

impl Case {
    pub(crate) fn from_pictures((name, before, after): (&'static str, &str, &str)) -> Self {
        let (before, after) = (picture::board(before), picture::board(after));
        Self { name, before, after }
    }

    pub(crate) fn from_oracle(name: &'static str, before: Board) -> Self {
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
    pub outcome: Result<Board, Failure>,
}

impl Trial {
    /// Whether that is the right answer.
    pub fn passed(&self) -> bool {
        self.outcome.as_ref().is_ok_and(|actual| *actual == self.case.after)
    }
}

/// Why a solution gave no answer.
#[derive(Clone, Debug)]
pub enum Failure {
    /// It panicked.
    Panic {
        /// What it said.
        message: String,
        /// Where in its source.
        place: String,
    },
    /// It had to be stopped, or it ended its process. This says so, in a sentence.
    Fatal(String),
}

impl Failure {
    /// Whether it is a `todo!()`.
    pub fn is_unwritten(&self) -> bool {
        matches!(self, Self::Panic { message, .. } if message.trim_start().starts_with("not yet implemented"))
    }
}

#[doc(hidden)]
#[macro_export]
macro_rules! table_as_list {
    ([] $(#[case::$name:ident($before:literal, $after:literal $(,)?)])*) => {
        [$((stringify!($name), $before, $after)),*]
    };
}

/// The table of boards.
pub fn table() -> Vec<Case> {
    let pictures = crate::board_table!(table_as_list);
    pictures.into_iter().map(Case::from_pictures).collect()
}

/// All 512 of them.
pub fn every_3x3() -> impl Iterator<Item = Case> {
    (0..512).map(|bits| {
        let row = |row| (0..3).map(|col| (bits >> (3 * row + col)) & 1).collect();
        Case::from_oracle("every_3x3_board", (0..3).map(row).collect())
    })
}

/// A seeded random board for each `(rows, columns)`. They are half live, then thinner, then
/// thicker, and so on in turn.
pub fn soups(shapes: impl IntoIterator<Item = (usize, usize)>) -> Vec<Case> {
    let mut rng = TestRunner::new(seeded(0)).new_rng();
    let soup = |((rows, cols), density)| {
        let row = |_| (0..cols).map(|_| i32::from(rng.random_bool(density))).collect();
        Case::from_oracle("random_boards", (0..rows).map(row).collect())
    };
    shapes.into_iter().zip([0.5, 0.3, 0.7].into_iter().cycle()).map(soup).collect()
}

/// Every `(row, col)`, in reading order.
pub(crate) fn positions(board: &[Vec<i32>]) -> impl Iterator<Item = (usize, usize)> + use<> {
    let (rows, cols) = (board.len(), board.first().map_or(0, Vec::len));
    (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
}
