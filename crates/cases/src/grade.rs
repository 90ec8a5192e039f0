//! The whole suite as one short verdict, for a person who is practicing.

use life_judge::{Trial, judge_here, report};

use crate::Solution;
use crate::lists::{boards, sound_boards};
use crate::suite::failing_random_board;

/// Runs the board suite on `solution`, whose source is in `file`.
///
/// # Errors
///
/// A count of the failures and a report on the smallest, or, while the solution is only a
/// `todo!()`, which file to edit.
pub fn grade(solution: Solution, file: &str) -> Result<String, String> {
    let findings = judge_here(sound_boards(), solution);
    if findings.is_unwritten() {
        return Err(format!("Nothing to test yet: replace the `todo!()` in {file}.\n"));
    }
    let failures = || findings.failed.iter().chain(&findings.failed_empty);
    let is_random = |trial: &Trial| trial.case.name == "random_boards";
    let squares = failures().filter(|trial| trial.case.name == "every_3x3_board").count();
    let is_in_table = |trial: &&Trial| !is_random(trial) && trial.case.name != "small_boards";
    let pictures = failures().filter(is_in_table).count() - squares;
    let total = boards().len();
    let count = format!("{pictures} of {total} table cases and {squares} of 512 3×3 boards fail");
    let report = |trial: &Trial| report(trial, findings.mistake.as_ref());

    if let Some(trial) = failures().find(|trial| !is_random(trial)) {
        Err(format!("{count}. The smallest is\n{}:\n\n{}", trial.case.name, report(trial)))
    } else if let Some(trial) = failing_random_board(solution).as_ref().or(findings.smallest()) {
        Err(format!("{count}, but a random board does:\n\n{}", report(trial)))
    } else {
        Ok(format!("All {total} table cases, all 512 3×3 boards and the random boards pass.\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oracle;

    #[test]
    fn a_stub_is_told_which_file_to_edit() {
        assert!(grade(|_| todo!(), "mine.rs").unwrap_err().contains("mine.rs"));
    }

    #[test]
    fn a_mistake_gets_a_count_and_the_smallest_case() {
        let verdict = grade(
            |board| {
                // Wrong on no rows, on a lone live cell, and on a full 3×3 board.
                if !board[0].is_empty() && *board != [[1]] && *board != [[1; 3]; 3] {
                    board.clone_from_slice(&oracle(board));
                }
            },
            "",
        );
        let count = format!("3 of {} table cases and 1 of 512 3×3 boards fail.", boards().len());
        let verdict = verdict.unwrap_err();
        assert!(
            verdict.starts_with(&format!("{count} The smallest is\none_live_cell:")),
            "{verdict}"
        );
    }

    #[test]
    fn a_mistake_on_large_boards_is_found() {
        let verdict = grade(
            |board| {
                if board.len() < 20 {
                    board.clone_from_slice(&oracle(board));
                }
            },
            "",
        );
        assert!(verdict.unwrap_err().contains("a random board does"));
    }

    #[test]
    fn a_right_solution_passes() {
        assert!(grade(|board| board.clone_from_slice(&oracle(board)), "").is_ok());
    }
}
