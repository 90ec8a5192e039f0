//! The judge of a `game_of_life`.

use std::cell::Cell;
use std::convert::Infallible;
use std::time::Duration;

use crate::case::{call, every_small};
use crate::diagnosis::{diagnose, probes};
use crate::failure::take_too_slow;
use crate::{Case, Failure, LEETCODE_SIDE, Mistake, Rows, Runner, Solution, Trial, random_cases};

/// What a solution gets wrong.
pub struct Findings {
    /// The number of boards of LeetCode's sizes that it was run on.
    pub tried: usize,
    /// If it was too slow to get through them all: the limit on their time, and how many there are.
    pub too_slow: Option<(Duration, usize)>,
    /// Those of them that it fails, from the smallest up.
    pub failed: Vec<Trial>,
    /// The boards past LeetCode's sizes that it fails.
    pub failed_large: Vec<Trial>,
    /// Why it fails, if that can be told.
    pub mistake: Option<Mistake>,
}

impl Findings {
    /// Whether it is still a `todo!()`.
    pub fn is_unwritten(&self) -> bool {
        let is_todo = |trial: &Trial| trial.outcome.as_ref().is_err_and(Failure::is_unwritten);
        self.failed.len() == self.tried && self.failed.iter().all(is_todo)
    }

    /// Whether some board ended its process, so that the larger ones were not tried.
    pub fn was_ended(&self) -> bool {
        let last = self.failed.last().and_then(|trial| trial.outcome.as_ref().err());
        last.is_some_and(|failure| !matches!(failure, Failure::Panic { .. }))
    }
}

/// Judges a solution on the `table`, every small board, and a random board of every size.
///
/// # Errors
///
/// Those of `run`.
pub fn judge<E>(table: Vec<Case>, run: Runner<'_, Rows, E>) -> Result<Findings, E> {
    let limit = Cell::new(None);
    let trials = |cases: Vec<Case>| -> Result<Vec<Trial>, E> {
        let mut outcomes = run(&cases.iter().map(|case| &case.before).collect::<Vec<_>>())?;
        limit.set(take_too_slow(&mut outcomes));
        Ok(cases.into_iter().zip(outcomes).map(|(case, outcome)| Trial { case, outcome }).collect())
    };
    let failures =
        |trials: Vec<Trial>| trials.into_iter().filter(|trial| !trial.passed()).collect();

    // LeetCode never sends a board of no cells.
    let mut cases = Vec::from_iter(table.into_iter().filter(|case| case.shape().1 > 0));
    let sides = || 1..=LEETCODE_SIDE;
    cases.extend(every_small());
    cases.extend(random_cases(sides().flat_map(|rows| sides().map(move |cols| (rows, cols)))));
    cases.sort_by_key(|case| case.shape().0 * case.shape().1);
    let (total, tried) = (cases.len(), trials(cases)?);
    let mut findings = Findings {
        tried: tried.len(),
        too_slow: limit.get().map(|limit| (limit, total)),
        failed: failures(tried),
        failed_large: Vec::new(),
        mistake: None,
    };
    // After a timeout, each further set of boards could take the whole time limit again.
    if !findings.was_ended() && findings.too_slow.is_none() {
        if findings.failed.is_empty() {
            let large = random_cases([(26, 26), (3, 70), (70, 3), (66, 67)]);
            findings.failed_large = failures(trials(large)?);
        } else {
            findings.mistake = diagnose(&trials(probes())?);
        }
    }
    Ok(findings)
}

/// [`judge`], for a solution that can be trusted to end, and so runs in this process.
pub fn judge_here(table: Vec<Case>, solution: Solution) -> Findings {
    let Ok(findings) = judge::<Infallible>(table, &|boards| {
        Ok(boards.iter().map(|board| call(solution, board)).collect())
    });
    findings
}
