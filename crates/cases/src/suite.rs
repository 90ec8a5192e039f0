//! The board suite: the table, every 3×3 board, and random boards.

use std::sync::Mutex;

use life_judge::{Case, Trial, every_3x3, judge_here, report};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{TestError, TestRunner};

use crate::lists::{fault_of, sound_boards};
use crate::{Solution, picture, seeded};

/// Gives a [`Solution`] the whole board suite, as tests in a module `board`.
#[macro_export]
macro_rules! board_suite {
    ($solution:expr) => {
        mod board {
            use $crate::rstest::{self, rstest};

            use super::*;

            const SOLUTION: $crate::Solution = $solution;

            $crate::board_table!(as_written);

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
macro_rules! as_written {
    ($($tests:tt)*) => { $($tests)* };
}

/// Looks for a random board that `solution` gets wrong, and shrinks it.
fn failing_random_board(solution: Solution) -> Option<Trial> {
    // LeetCode stops at 25, but the interface does not, and 64 columns is a likely boundary.
    let boards = (1..=30_usize, prop_oneof![3 => 1..=25_usize, 1 => 26..=70_usize], 0.05..0.95);
    let boards = boards.prop_flat_map(|(rows, cols, density)| {
        let cell = proptest::bool::weighted(density).prop_map(i32::from);
        vec(vec(cell, cols), rows)
    });
    let result = TestRunner::new(seeded(200)).run(&boards, |board| {
        prop_assert!(Trial::here(solution, Case::from_oracle(board)).passed());
        Ok(())
    });
    match result {
        Ok(()) => None,
        Err(TestError::Fail(_, board)) => Some(Trial::here(solution, Case::from_oracle(board))),
        Err(TestError::Abort(why)) => panic!("no random boards: {why}"),
    }
}

/// One mistake fails dozens of tests, so only the first to fail gets the judge's whole report.
#[track_caller]
fn fail(solution: Solution, trial: &Trial) -> ! {
    static REPORTED: Mutex<Vec<usize>> = Mutex::new(Vec::new());
    let mut reported = REPORTED.lock().expect("the judge catches a solution's panics");
    let text = if reported.contains(&(solution as usize)) {
        let Trial { case, outcome } = trial;
        let actual = outcome.as_ref().map_or("a panic".to_owned(), |actual| format!("{actual:?}"));
        format!("{:?} gives {actual}. The first failure has the whole report.", case.before)
    } else {
        reported.push(solution as usize);
        let findings = judge_here(sound_boards(), solution);
        let size = |trial: &Trial| trial.case.before.concat().len();
        let smallest =
            findings.failed.first().filter(|first| size(first) < size(trial) || size(trial) == 0);
        let report = report(smallest.unwrap_or(trial), findings.mistake.as_ref());
        format!("The smallest board that this solution fails:\n\n{report}")
    };
    drop(reported);
    panic!("{text}")
}

#[track_caller]
fn check(solution: Solution, cases: impl IntoIterator<Item = Case>) {
    let mut trials = cases.into_iter().map(|case| Trial::here(solution, case));
    if let Some(trial) = trials.find(|trial| !trial.passed()) {
        fail(solution, &trial);
    }
}

/// Panics with a report unless `solution` turns the picture `before` into `after`.
#[track_caller]
pub fn check_picture(solution: Solution, before: &str, after: &str) {
    let case = Case { before: picture::board(before), after: picture::board(after) };
    if let Some(fault) = fault_of(&case) {
        panic!("this case is wrong, whatever the solution does: {fault}");
    }
    check(solution, [case]);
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
        fail(solution, &trial);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oracle;

    board_suite!(|board| board.clone_from_slice(&oracle(board)));

    #[test]
    fn a_picture_can_fail_and_the_whole_report_comes_once() {
        let message = || {
            let panic = std::panic::catch_unwind(|| check_picture(|_| {}, "##", ".."));
            *panic.unwrap_err().downcast::<String>().unwrap()
        };
        let [first, second] = [message(), message()];
        assert!(
            first.contains("\n 1        0          [1]\n") && first.contains("nothing changes"),
            "{first}"
        );
        assert!(second.starts_with("[[1, 1]] gives [[1, 1]]. The first"), "{second}");
    }

    #[test]
    #[should_panic(expected = "this case is wrong, whatever the solution does: at row 0, column 1")]
    fn a_mistyped_case_is_blamed_instead_of_the_solution() {
        check_picture(|board| board.clone_from_slice(&oracle(board)), "###", "...");
    }

    #[test]
    #[should_panic(expected = "with 8 live neighbors")]
    fn the_3x3_boards_can_fail() {
        check_every_3x3(|board| {
            let is_full = *board == [[1; 3]; 3];
            board.clone_from_slice(&oracle(board));
            if is_full {
                board[1][1] = 1;
            }
        });
    }

    #[test]
    #[should_panic(expected = "65 columns are too many")]
    fn random_boards_reach_past_the_table() {
        check_random_boards(|board| {
            assert!(board.first().is_none_or(|row| row.len() < 65), "65 columns are too many");
            board.clone_from_slice(&oracle(board));
        });
    }
}
