//! Mistakes that are no change to one part of a right solution, known by how they behave.

use std::collections::HashMap;

use crate::attempt::attempt;
use crate::case::{Trial, positions};
use crate::gallery;

const UNCHANGED: &str = "the board is left unchanged. Write the next generation back into `board`.";
const NEXT_ROW: &str = "a row's end sees the next row. With a flat index, check the column \
    against the width as well.";
const SWAPPED: &str = "rows and columns are swapped. There are `board.len()` rows of \
    `board[0].len()` columns, indexed `board[row][col]`.";
const SECOND_PASS: &str = "the second pass is missing or incomplete. Your markers or bits are \
    right, but they have to be turned back into 0 and 1.";

pub(super) fn recognize(trials: &[Trial]) -> Option<&'static str> {
    let behaves_like = |mistake| {
        let same = |trial: &Trial| {
            attempt(mistake, trial.case.clone()).outcome.ok().as_ref()
                == trial.outcome.as_ref().ok()
        };
        trials.iter().all(same)
    };
    if behaves_like(|_| {}) {
        Some(UNCHANGED)
    } else if behaves_like(gallery::row_end_sees_next_row) {
        Some(NEXT_ROW)
    } else if behaves_like(gallery::transposes) || needs_a_square(trials) {
        Some(SWAPPED)
    } else {
        leaves_a_code(trials).then_some(SECOND_PASS)
    }
}

/// Whether each (present, future) pair always ends as one value, from which the future could be
/// read, and a cell that changes is left with a marker of its own.
fn leaves_a_code(trials: &[Trial]) -> bool {
    let mut code = HashMap::new();
    for Trial { case, outcome } in trials {
        for (row, col) in positions(&case.before) {
            let value = outcome.as_ref().ok().and_then(|board| board.get(row)?.get(col));
            let Some(&value) = value else { return false };
            let pair = (case.before[row][col], case.after[row][col]);
            if *code.entry(pair).or_insert(value) != value {
                return false;
            }
        }
    }
    let [dead, dies, born, lives] = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|pair| code[&pair]);
    let readable = [dead, dies].iter().all(|v| ![born, lives].contains(v));
    readable && (dead != dies || born != lives)
}

/// Whether every square board is right, and nearly all the wide ones or the tall ones are wrong.
fn needs_a_square(trials: &[Trial]) -> bool {
    use std::cmp::Ordering::{Equal, Greater, Less};
    let [square, wide, tall] = [Equal, Less, Greater].map(|shape| {
        let (mut wrong, mut all) = (0, 0);
        for trial in trials {
            let (rows, cols) = trial.case.shape();
            if rows.cmp(&cols) == shape {
                wrong += usize::from(!trial.passed());
                all += 1;
            }
        }
        wrong as f64 / all as f64
    });
    square == 0.0 && wide.max(tall) > 0.7
}
