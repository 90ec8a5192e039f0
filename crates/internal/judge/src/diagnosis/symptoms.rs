//! Mistakes in the size or the indexing, which are known by the boards that they fail on.

use std::cmp::Ordering;

use super::Mistake;
use crate::case::positions;
use crate::oracle::Fate;
use crate::{Case, Rows, Trial};

const HEIGHT: &str = "The height is used as the width too. There are `board.len()` rows, of \
    `board[0].len()` columns.";
const WIDTH: &str = "The width is used as the height too. There are `board.len()` rows, of \
    `board[0].len()` columns.";
const SWAPPED: &str = "Rows and columns are swapped. There are `board.len()` rows, of \
    `board[0].len()` columns, and a cell is `board[row][col]`.";

pub(super) fn recognize(trials: &[Trial]) -> Option<Mistake> {
    let gives = |trial: &Trial, model: fn(&Case) -> Rows| trial.outcome == Ok(model(&trial.case));
    let [square, wide, tall] = [Ordering::Equal, Ordering::Less, Ordering::Greater].map(|shape| {
        let has_shape = |trial: &&Trial| trial.case.shape().0.cmp(&trial.case.shape().1) == shape;
        trials.iter().filter(has_shape).collect::<Vec<_>>()
    });
    if trials.iter().all(|trial| gives(trial, with_a_flat_index)) {
        let slip = "A flat index is checked against the total size. Check the column too.";
        Some(Mistake::new("the end of a row sees the start of the next.", &[slip]))
    } else if square.iter().all(|trial| gives(trial, transposed)) {
        Some(Mistake::new(
            "on a square board, the result is mirrored along the diagonal.",
            &[SWAPPED],
        ))
    } else if square.iter().all(|trial| trial.passed()) {
        size(&wide, &tall)
    } else {
        None
    }
}

/// A size that is too small leaves cells out. One that is too large panics, unless reads are checked.
fn size(wide: &[&Trial], tall: &[&Trial]) -> Option<Mistake> {
    let most = |trials: &[&Trial], test: fn(&Trial) -> bool| {
        2 * trials.iter().filter(|trial| test(trial)).count() > trials.len()
    };
    let fails = [wide, tall].map(|trials| most(trials, |trial| !trial.passed()));
    let panics = [wide, tall].map(|trials| most(trials, |trial| trial.outcome.is_err()));
    let slips: &[&str] = match (panics, fails) {
        (_, [false, false]) => return None,
        ([false, true], _) | ([false, false], [true, false]) => &[HEIGHT],
        ([true, false], _) | ([false, false], [false, true]) => &[WIDTH],
        _ => &[SWAPPED],
    };
    let shapes = match fails {
        [true, false] => "wider than they are tall",
        [false, true] => "taller than they are wide",
        _ => "not square",
    };
    let behavior =
        format!("it passes the square boards, and fails most of those that are {shapes}.");
    Some(Mistake::new(behavior, slips))
}

fn transposed(Case { after, .. }: &Case) -> Rows {
    (0..after.len()).map(|col| after.iter().map(|row| row[col]).collect()).collect()
}

/// Flattens the board, and checks only the flat index against the bounds.
fn with_a_flat_index(case: &Case) -> Rows {
    let (flat, width, mut next) = (case.before.concat(), case.shape().1, case.before.clone());
    for (row, col) in positions(&case.before) {
        let index = |i: usize| ((row + i / 3) * width + col + i % 3).checked_sub(width + 1);
        let ring = (0..9).filter(|&i| i != 4).filter_map(index);
        let neighbors = ring.filter(|&index| flat.get(index) == Some(&1)).count();
        next[row][col] = Fate::new(case.before[row][col] == 1, neighbors).is_alive().into();
    }
    next
}
