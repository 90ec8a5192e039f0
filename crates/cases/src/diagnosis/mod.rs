//! Naming a solution's mistake from its behavior.
//!
//! A solution is described by four independent parts (`model.rs`). Each part is varied in turn,
//! with the others left right. A wrong hint is worse than none, so a mistake is named only if its
//! model gives the solution's very boards on every probe.

mod model;
mod symptoms;
#[cfg(test)]
mod tests;
mod words;

use crate::Board;
use crate::case::{Case, Trial, positions, soups, table};
use crate::oracle::live_neighbors;
use model::{Edge, Model, RIGHT, Rule};

/// What is wrong with a solution.
pub struct Mistake {
    pub(crate) words: String,
    /// If not, reciting the rule would mislead.
    pub(crate) is_in_the_rule: bool,
    model: Option<Model>,
}

impl Mistake {
    /// The neighbors that the solution counted for a cell, as it turned `before` into `actual`.
    pub(crate) fn count(
        &self,
        before: &Board,
        actual: &Board,
        cell: (usize, usize),
    ) -> Option<i32> {
        let model = self
            .model
            .filter(|model| model.next(before, actual, cell) == actual[cell.0][cell.1])?;
        model.unwritten(before, cell).is_none().then(|| model.count(before, actual, cell))
    }
}

/// The boards that a diagnosis needs. None is thinner than 2: one row is its own neighbor on a
/// torus, people treat that differently, and most solutions panic on no rows whatever else they do.
pub fn probes() -> Vec<Case> {
    let small = (2..=9).flat_map(|rows| (2..=9).map(move |cols| (rows, cols)));
    // A model that is wrong fails soonest on a crowded board of some size.
    let mut probes = soups([(12, 13), (25, 25), (25, 24), (11, 25)].into_iter().chain(small));
    probes.extend(table().into_iter().filter(|case| case.shape().0.min(case.shape().1) > 1));
    probes
}

/// The likely mistake of a solution, from its trials on all the [`probes`].
pub fn diagnose(trials: &[Trial]) -> Option<Mistake> {
    if trials.len() < probes().len() || trials.iter().all(Trial::passed) {
        return None;
    }
    if let Some(words) = symptoms::recognize(trials) {
        return Some(Mistake { words: words.to_owned(), is_in_the_rule: false, model: None });
    }
    let pairs: Vec<Pair<'_>> = trials.iter().map(pair).collect::<Option<_>>()?;
    // A board of zeros comes of too many different mistakes.
    if pairs.iter().all(|(_, actual)| actual.iter().flatten().all(|&cell| cell == 0)) {
        return None;
    }
    let fits = |model: &Model| {
        pairs.iter().all(|&(before, actual)| {
            positions(before).all(|cell| model.next(before, actual, cell) == actual[cell.0][cell.1])
        })
    };
    let miscounts: Vec<Model> = weights().chain(edges()).chain(readings()).filter(fits).collect();
    let model = match miscounts[..] {
        [] => read_rule(&pairs).map(|rule| Model { rule, ..RIGHT }).filter(fits)?,
        [only] => only,
        _ => return None,
    };
    Some(Mistake {
        words: words::describe(&model),
        is_in_the_rule: model.rule != RIGHT.rule,
        model: Some(model),
    })
}

/// A board, and one of the same shape that the solution made of it.
type Pair<'a> = (&'a Board, &'a Board);

fn pair(Trial { case, outcome }: &Trial) -> Option<Pair<'_>> {
    let actual = outcome.as_ref().ok()?;
    let (rows, cols) = case.shape();
    let is_alike = actual.len() == rows && actual.iter().all(|row| row.len() == cols);
    is_alike.then_some((&case.before, actual))
}

/// There are too many rules to try, but the one that could fit can be read off.
fn read_rule(pairs: &[Pair<'_>]) -> Option<Rule> {
    let mut rule = [[false; 9]; 2];
    for (before, actual) in pairs {
        for (row, col) in positions(before) {
            let neighbors = live_neighbors(before, row, col);
            rule[before[row][col] as usize][neighbors] = actual[row][col] == 1;
        }
    }
    (rule != RIGHT.rule).then_some(rule)
}

fn weights() -> impl Iterator<Item = Model> {
    // A cell that counts itself twice is likelier a wrong rule, and behaves just like one.
    let likely = choices(&[0, 1, 2]).filter(|weights: &[i32; 9]| weights[4] < 2);
    likely.map(|weights| Model { weights, ..RIGHT })
}

fn edges() -> impl Iterator<Item = Model> {
    choices(&Edge::ALL).map(|edges| Model { edges, ..RIGHT })
}

fn readings() -> impl Iterator<Item = Model> {
    let in_order = |by_columns| {
        choices(&[-2, -1, 0, 1, 2, 3, 4]).map(move |visited| Model { visited, by_columns, ..RIGHT })
    };
    in_order(false).chain(in_order(true))
}

/// Every array of these values.
fn choices<T: Copy, const N: usize>(values: &[T]) -> impl Iterator<Item = [T; N]> {
    (0..values.len().pow(N as u32)).map(move |number| {
        std::array::from_fn(|digit| values[number / values.len().pow(digit as u32) % values.len()])
    })
}
