//! The whole suite as one short verdict, for a person who is practicing.

use crate::Solution;
use crate::attempt::attempt;
use crate::case::{Case, Trial, every_3x3, table};
use crate::suite::{explain, failing_random_board};

/// Runs the board suite on `solution`, whose source is in `file`.
///
/// # Errors
///
/// A count of the failures and a report on the smallest, or, while the solution is only a
/// `todo!()`, which file to edit.
pub fn grade(solution: Solution, file: &str) -> Result<String, String> {
    let run = |case: Case| attempt(solution, case);
    let table: Vec<Trial> = table().into_iter().map(run).collect();
    let total = table.len();
    if table.iter().all(|trial| trial.outcome.as_ref().is_err_and(|why| why.is_unwritten())) {
        return Err(format!("Nothing to test yet: replace the `todo!()` in {file}.\n"));
    }

    let pictures: Vec<Trial> = table.into_iter().filter(|trial| !trial.passed()).collect();
    let squares: Vec<Trial> = every_3x3().map(run).filter(|trial| !trial.passed()).collect();
    let count = format!(
        "{} of {total} table cases and {} of 512 3×3 boards fail",
        pictures.len(),
        squares.len()
    );
    // An empty board says the least about a mistake, so it waits until the rest are right.
    let smallest = pictures.into_iter().chain(squares).min_by_key(|trial| {
        let (rows, cols) = trial.case.shape();
        (rows * cols == 0, rows * cols)
    });
    if let Some(trial) = smallest {
        Err(format!(
            "{count}. The smallest is\n{}:\n\n{}",
            trial.case.name,
            explain(solution, &trial)
        ))
    } else if let Some(trial) = failing_random_board(solution) {
        Err(format!("{count}, but a random board does:\n\n{}", explain(solution, &trial)))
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
        let count = format!("3 of {} table cases and 1 of 512 3×3 boards fail.", table().len());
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
