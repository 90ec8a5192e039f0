//! `Correct:`, on the boards that LeetCode sends, and notes on those that it does not.

use std::sync::LazyLock;

use anyhow::Result;
use life_cases::internal::{
    Case, Failure, Trial, diagnose, every_3x3, probes, report, soups, table,
};
use life_catalog::race::LEETCODE_SIDE;
use life_harness::runner::Rows;

use super::program::{Function, Program};
use super::verdict::{Grade, Verdict, line};

/// The table, every 3×3 board, and a random board of every size, from the smallest up.
static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let sides = || 1..=LEETCODE_SIDE;
    let mut cases: Vec<Case> = table().into_iter().filter(|case| case.shape().1 > 0).collect();
    cases.extend(every_3x3());
    cases.extend(soups(sides().flat_map(|rows| sides().map(move |cols| (rows, cols)))));
    cases.sort_by_key(|case| case.shape().0 * case.shape().1);
    cases
});

pub(super) fn judge(program: &Program) -> Result<Verdict> {
    let trials = run(program, &CASES)?;
    let is_unwritten = |trial: &Trial| trial.outcome.as_ref().is_err_and(Failure::is_unwritten);
    if trials.iter().all(is_unwritten) {
        return Ok((
            Grade::Unwritten,
            "Nothing to judge yet: replace the `todo!()` in `game_of_life`.\n".into(),
        ));
    }
    let Some(smallest) = trials.iter().find(|trial| !trial.passed()) else {
        let sizes = format!("from 1×1 to {LEETCODE_SIDE}×{LEETCODE_SIDE}");
        return Ok((
            Grade::Right,
            format!("Correct: yes, on all {} boards, {sizes}.\n", trials.len()),
        ));
    };
    let was_ended = |trial: &Trial| matches!(trial.outcome, Err(Failure::Fatal(_)));
    let (count, mistake) = if trials.iter().any(was_ended) {
        ("The smallest board that fails".to_owned(), None)
    } else {
        let failed = trials.iter().filter(|trial| !trial.passed()).count();
        (
            format!("It fails {failed} of {} boards. The smallest", trials.len()),
            diagnose(&run(program, &probes())?),
        )
    };
    let prints = program.prints(Function::GameOfLife, &question(&smallest.case))?;
    Ok((
        Grade::Wrong,
        format!("Correct: no. {count}:\n\n{}{prints}\n", report(smallest, mistake.as_ref())),
    ))
}

/// The notes for a correct attempt, and whether it is right on larger boards too.
pub(super) fn notes(program: &Program, checked: Option<&Program>) -> Result<(String, bool)> {
    let mut notes = String::new();
    let first_failure = |program, cases: &[Case]| {
        run(program, cases).map(|trials| trials.into_iter().find(|trial| !trial.passed()))
    };
    let empty: Vec<Case> = table().into_iter().filter(|case| case.shape().1 == 0).collect();
    if let Some(Trial { case, .. }) = first_failure(program, &empty)? {
        notes +=
            &line(&format!("Note: it fails on `{:?}`, which LeetCode never sends.", case.before));
    }
    let large = first_failure(program, &soups([(26, 26), (3, 70), (70, 3), (66, 67)]))?;
    if let Some((rows, cols)) = large.as_ref().map(|trial| trial.case.shape()) {
        notes += &line(&format!(
            "Note: it fails on a larger board, {rows}×{cols}, which LeetCode never sends."
        ));
    }
    // An overflow shows on small boards, or else on the very largest.
    let some = [&CASES[..CASES.len() / 2], &CASES[CASES.len() - 3..]].concat();
    let overflow = checked.map(|checked| first_failure(checked, &some)).transpose()?.flatten();
    if let Some(Trial { outcome: Err(Failure::Panic { place, .. }), .. }) = overflow {
        notes += &line(&format!(
            "Note: it needs overflow checks off, as on LeetCode and in a release build. A debug \
             build panics at {place}; use `wrapping_sub` or the like where you mean that."
        ));
    }
    Ok((notes, large.is_none()))
}

pub(super) fn question(case: &Case) -> Rows {
    case.before.iter().map(|row| row.iter().map(|&cell| cell.into()).collect()).collect()
}

fn run(program: &Program, cases: &[Case]) -> Result<Vec<Trial>> {
    let outcomes =
        program.ask(Function::GameOfLife, &cases.iter().map(question).collect::<Vec<_>>())?;
    let board = |(rows, _): (Rows, u64)| {
        rows.iter().map(|row| row.iter().map(|&cell| cell as i32).collect()).collect()
    };
    let trial = |(case, outcome): (&Case, Result<_, _>)| Trial {
        case: case.clone(),
        outcome: outcome.map(board),
    };
    Ok(cases.iter().zip(outcomes).map(trial).collect())
}
