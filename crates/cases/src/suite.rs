//! The board suite: the table, every 3×3 board, and random boards.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{TestError, TestRunner};

use crate::attempt::attempt;
use crate::{Board, Solution, oracle, picture, report::report, seeded};

/// Gives a [`Solution`] the whole board suite, as tests in a module `board`.
#[macro_export]
macro_rules! board_suite {
    ($solution:expr) => {
        mod board {
            use $crate::rstest;

            use super::*;

            const SOLUTION: $crate::Solution = $solution;

            $crate::board_table!(table_as_tests SOLUTION);

            #[test]
            fn every_3x3_board() {
                $crate::internal::check_every_3x3(SOLUTION);
            }

            #[test]
            fn random_boards() {
                $crate::internal::check_random_boards(SOLUTION);
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! table_as_tests {
    ([$solution:ident] $($cases:tt)*) => {
        #[rstest::rstest]
        $($cases)*
        fn table(#[case] before: &str, #[case] after: &str) {
            $crate::internal::check_picture($solution, before, after);
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! table_as_list {
    ([] $(#[case::$name:ident($before:literal, $after:literal $(,)?)])*) => {
        [$((stringify!($name), $before, $after)),*]
    };
}

/// A board and the generation that must follow it.
pub(crate) struct Case {
    pub(crate) name: &'static str,
    pub(crate) before: Board,
    pub(crate) after: Board,
}

impl Case {
    fn from_pictures((name, before, after): (&'static str, &str, &str)) -> Self {
        let (before, after) = (picture::board(before), picture::board(after));
        Self { name, before, after }
    }

    pub(crate) fn from_oracle(name: &'static str, before: Board) -> Self {
        let after = oracle(&before);
        Self { name, before, after }
    }

    pub(crate) fn passes(&self, solution: Solution) -> bool {
        attempt(solution, &self.before).is_ok_and(|actual| actual == self.after)
    }

    /// Rows and columns.
    pub(crate) fn shape(&self) -> (usize, usize) {
        (self.before.len(), self.before.first().map_or(0, Vec::len))
    }
}

pub(crate) fn table() -> Vec<Case> {
    let pictures = crate::board_table!(table_as_list);
    pictures.into_iter().map(Case::from_pictures).collect()
}

pub(crate) fn every_3x3() -> impl Iterator<Item = Case> {
    (0..512).map(|bits| {
        let row = |row| (0..3).map(|col| (bits >> (3 * row + col)) & 1).collect();
        Case::from_oracle("every_3x3_board", (0..3).map(row).collect())
    })
}

/// Looks for a random board that `solution` gets wrong, and shrinks it.
pub(crate) fn failing_random_board(solution: Solution) -> Option<Case> {
    // LeetCode stops at 25, but the interface does not, and 64 columns is a likely boundary.
    let boards = (1..=30_usize, prop_oneof![3 => 1..=25_usize, 1 => 26..=70_usize], 0.05..0.95);
    let boards = boards.prop_flat_map(|(rows, cols, density)| {
        let cell = proptest::bool::weighted(density).prop_map(i32::from);
        vec(vec(cell, cols), rows)
    });
    let case = |board| Case::from_oracle("random_boards", board);
    let result = TestRunner::new(seeded(200)).run(&boards, |board| {
        prop_assert!(case(board).passes(solution));
        Ok(())
    });
    match result {
        Ok(()) => None,
        Err(TestError::Fail(_, board)) => Some(case(board)),
        Err(TestError::Abort(why)) => panic!("no random boards: {why}"),
    }
}

#[track_caller]
fn check(solution: Solution, cases: impl IntoIterator<Item = Case>) {
    for case in cases {
        assert!(case.passes(solution), "\n{}", report(solution, &case));
    }
}

/// Panics with a report unless `solution` turns the picture `before` into `after`.
#[track_caller]
pub fn check_picture(solution: Solution, before: &str, after: &str) {
    check(solution, [Case::from_pictures(("", before, after))]);
}

/// Panics with a report unless `solution` agrees with the oracle on all 512 3×3 boards.
#[track_caller]
pub fn check_every_3x3(solution: Solution) {
    check(solution, every_3x3());
}

/// Panics with a report unless `solution` agrees with the oracle on seeded random boards.
#[track_caller]
pub fn check_random_boards(solution: Solution) {
    if let Some(case) = failing_random_board(solution) {
        panic!("\n{}", report(solution, &case));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gallery;

    #[test]
    #[should_panic(expected = "expected")]
    fn a_picture_can_fail() {
        check_picture(gallery::unchanged, "#", ".");
    }

    #[test]
    #[should_panic(expected = "more than three")]
    fn the_3x3_boards_can_fail() {
        check_every_3x3(gallery::no_overpopulation);
    }

    #[test]
    #[should_panic(expected = "expected")]
    fn random_boards_reach_past_the_table() {
        check_random_boards(|board| {
            if board[0].len() <= 64 {
                board.clone_from_slice(&oracle(board));
            }
        });
    }
}
