//! Naming a solution's mistake from its behavior.
//!
//! A wrong hint is worse than none, so a mistake is named only when it accounts for what the
//! solution does on the whole table and on random boards of every small shape.

use std::collections::HashMap;

use proptest::prelude::RngExt;
use proptest::test_runner::TestRunner;

use crate::attempt::attempt;
use crate::suite::{Case, table};
use crate::{Board, Solution, gallery, seeded};

const UNCHANGED: &str = "the board is left unchanged. Write the next generation back into `board`.";
const WHILE_READING: &str = "cells are updated while they are still being read, so later cells \
    count neighbors that have already changed. Read a copy, or keep both states in each cell.";
const WRAPS: &str = "the edges wrap around. Every cell outside the board is dead.";
const NEXT_ROW: &str = "a row's end sees the next row. With a flat index, check the column \
    against the width as well.";
const ITSELF: &str = "the cell counts itself as a neighbor. Skip the center of the 3×3 block.";
const BORDER: &str = "the border is skipped. Edge cells follow the rules too, with dead \
    neighbors outside.";
const SWAPPED: &str = "rows and columns are swapped. There are `board.len()` rows of \
    `board[0].len()` columns, indexed `board[row][col]`.";
const OVERPOPULATION: &str = "there is no overpopulation. A live cell with more than three live \
    neighbors dies.";
const SECOND_PASS: &str = "the second pass is missing or incomplete. Your markers or bits are \
    right, but they have to be turned back into 0 and 1.";

/// Mistakes that a solution has when it gives the very same boards.
const LOOKALIKES: [(Solution, &str); 9] = [
    (gallery::unchanged, UNCHANGED),
    (gallery::updates_while_reading, WHILE_READING),
    (gallery::edges_wrap, WRAPS),
    (gallery::row_end_sees_next_row, NEXT_ROW),
    (gallery::counts_itself, ITSELF),
    (gallery::skips_border, BORDER),
    (gallery::clears_border, BORDER),
    (gallery::transposes, SWAPPED),
    (gallery::no_overpopulation, OVERPOPULATION),
];

/// A case and the solution's board for it, or `None` if it panicked.
type Trial = (Case, Option<Board>);

/// The likely mistake in `solution`, if it behaves like a known one.
pub(crate) fn diagnose(solution: Solution) -> Option<&'static str> {
    let trial = |case: Case| {
        let actual = attempt(solution, &case.before).ok();
        (case, actual)
    };
    let trials: Vec<Trial> = probes().map(trial).collect();
    let behaves_like = |mistake| {
        // One row or column is its own neighbor on a torus, and people treat that differently.
        let thin = |case: &Case| case.shape().0 == 1 || case.shape().1 == 1;
        let mut telling = trials.iter().filter(|(case, _)| !thin(case));
        telling.all(|(case, actual)| attempt(mistake, &case.before).ok() == *actual)
    };
    let lookalike = LOOKALIKES.iter().find(|(mistake, _)| behaves_like(*mistake));
    (lookalike.map(|&(_, hint)| hint))
        .or_else(|| leaves_a_code(&trials).then_some(SECOND_PASS))
        .or_else(|| needs_a_square(&trials).then_some(SWAPPED))
}

/// The table and some random boards. Empty boards are left out: most solutions panic on them,
/// whatever else they do.
fn probes() -> impl Iterator<Item = Case> {
    let mut rng = TestRunner::new(seeded(0)).new_rng();
    let shapes = (2..=9).flat_map(|rows| (2..=9).map(move |cols| (rows, cols)));
    let random = shapes.map(move |(rows, cols)| {
        let row = |_| (0..cols).map(|_| rng.random_range(0..=1)).collect();
        Case::from_oracle("", (0..rows).map(row).collect())
    });
    let table = table().into_iter().filter(|case| case.shape().1 > 0);
    table.chain(random)
}

/// Whether each (present, future) pair always ends as one value, from which the future could be
/// read, and a cell that changes is left with a marker of its own.
fn leaves_a_code(trials: &[Trial]) -> bool {
    let mut code = HashMap::new();
    for (case, actual) in trials {
        for (row, col) in gallery::positions(&case.before) {
            let value = actual.as_ref().and_then(|board| board.get(row)?.get(col));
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
        for (case, actual) in trials {
            let (rows, cols) = case.shape();
            if rows.cmp(&cols) == shape {
                wrong += usize::from(actual.as_ref() != Some(&case.after));
                all += 1;
            }
        }
        wrong as f64 / all as f64
    });
    square == 0.0 && wide.max(tall) > 0.7
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::oracle;

    fn solve(board: &mut [Vec<i32>]) {
        board.clone_from_slice(&oracle(board));
    }

    #[rstest]
    #[case::unchanged(gallery::unchanged, UNCHANGED)]
    #[case::updates_while_reading(gallery::updates_while_reading, WHILE_READING)]
    #[case::edges_wrap(gallery::edges_wrap, WRAPS)]
    #[case::row_end_sees_next_row(gallery::row_end_sees_next_row, NEXT_ROW)]
    #[case::counts_itself(gallery::counts_itself, ITSELF)]
    #[case::skips_border(gallery::skips_border, BORDER)]
    #[case::clears_border(gallery::clears_border, BORDER)]
    #[case::transposes(gallery::transposes, SWAPPED)]
    #[case::swaps_bounds(gallery::swaps_bounds, SWAPPED)]
    #[case::no_overpopulation(gallery::no_overpopulation, OVERPOPULATION)]
    #[case::leaves_bits(gallery::leaves_bits, SECOND_PASS)]
    #[case::leaves_markers(gallery::leaves_markers, SECOND_PASS)]
    #[case::also_panics_on_no_rows(|board: &mut [Vec<i32>]| {
        assert!(!board.is_empty());
        gallery::counts_itself(board);
    }, ITSELF)]
    fn the_table_catches_and_names(#[case] mistake: Solution, #[case] hint: &str) {
        let caught = |case: &Case| case.shape().1 > 0 && !case.passes(mistake);
        assert!(table().iter().any(caught));
        assert_eq!(diagnose(mistake), Some(hint));
    }

    #[rstest]
    #[case::right(solve)]
    #[case::kills_everything(|board: &mut [Vec<i32>]| board.iter_mut().for_each(|row| row.fill(0)))]
    #[case::always_panics(|_: &mut [Vec<i32>]| panic!())]
    #[case::two_generations(|board: &mut [Vec<i32>]| (0..2).for_each(|_| solve(board)))]
    #[case::two_mistakes(|board: &mut [Vec<i32>]| {
        gallery::counts_itself(board);
        board.reverse();
    })]
    #[case::writes_two_for_live(|board: &mut [Vec<i32>]| {
        solve(board);
        board.iter_mut().flatten().for_each(|cell| *cell *= 2);
    })]
    #[case::fails_on_one_row(|board: &mut [Vec<i32>]| if board.len() > 1 { solve(board) })]
    #[case::fails_past_eight_columns(|board: &mut [Vec<i32>]| if board[0].len() <= 8 { solve(board) })]
    fn stays_silent_when_nothing_fits(#[case] solution: Solution) {
        assert_eq!(diagnose(solution), None);
    }
}
