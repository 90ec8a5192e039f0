//! The board suite: the table, every 3×3 board, and random boards.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{TestError, TestRunner};

use crate::attempt::attempt;
use crate::case::{Case, Trial, every_3x3};
use crate::diagnosis::{diagnose, probes};
use crate::report::report;
use crate::{Solution, seeded};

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

/// Looks for a random board that `solution` gets wrong, and shrinks it.
pub(crate) fn failing_random_board(solution: Solution) -> Option<Trial> {
    // LeetCode stops at 25, but the interface does not, and 64 columns is a likely boundary.
    let boards = (1..=30_usize, prop_oneof![3 => 1..=25_usize, 1 => 26..=70_usize], 0.05..0.95);
    let boards = boards.prop_flat_map(|(rows, cols, density)| {
        let cell = proptest::bool::weighted(density).prop_map(i32::from);
        vec(vec(cell, cols), rows)
    });
    let case = |board| Case::from_oracle("random_boards", board);
    let result = TestRunner::new(seeded(200)).run(&boards, |board| {
        prop_assert!(attempt(solution, case(board)).passed());
        Ok(())
    });
    match result {
        Ok(()) => None,
        Err(TestError::Fail(_, board)) => Some(attempt(solution, case(board))),
        Err(TestError::Abort(why)) => panic!("no random boards: {why}"),
    }
}

/// The report on a failed `trial`, with the mistake in `solution` if that can be told.
pub(crate) fn explain(solution: Solution, trial: &Trial) -> String {
    let probes: Vec<_> = probes().into_iter().map(|case| attempt(solution, case)).collect();
    report(trial, diagnose(&probes).as_ref())
}

#[track_caller]
fn check(solution: Solution, cases: impl IntoIterator<Item = Case>) {
    for case in cases {
        let trial = attempt(solution, case);
        assert!(trial.passed(), "\n{}", explain(solution, &trial));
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
    if let Some(trial) = failing_random_board(solution) {
        panic!("\n{}", explain(solution, &trial));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{gallery, oracle};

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
