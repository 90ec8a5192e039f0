//! The results, for people or as JSON.

use std::io::Write;

use anyhow::Result;
use life_catalog::Role;
use life_formats::{Form, Notes, World};
use life_input::words::printable;
use life_judge::LEETCODE_SIDE;
use life_measure::figures::{CAVEAT, median};
use life_measure::ranking::{self, Standing};
use serde_json::json;

use super::task::Task;
use super::{Entrant, Finish, all_agree};
use crate::output::write_world;

pub(super) fn json(entrants: &[Entrant], out: &mut dyn Write) -> Result<()> {
    let result = |Entrant { approach, outcome }: &Entrant| {
        let finish = outcome.as_ref().ok();
        let calls = finish.map(|finish| &finish.call).filter(|calls| !calls.is_empty());
        json!({
            "approach": approach.name,
            "status": outcome.as_ref().map_or_else(|failure| failure.status, |_| "ok"),
            "seconds": finish.map(|finish| median(&finish.run)),
            "population": finish.map(|finish| finish.population.to_string()),
            "agrees": finish.map(|finish| finish.fault.is_none()),
            "call_seconds": calls.map(|calls| median(calls)),
            "extra_bytes": finish.and_then(|finish| finish.extra_bytes),
        })
    };
    let results: Vec<_> = entrants.iter().map(result).collect();
    Ok(writeln!(out, "{}", json!({ "results": results }))?)
}

pub(super) fn table(
    entrants: &[Entrant],
    result: Option<&World>,
    task: &Task,
    out: &mut dyn Write,
) -> Result<()> {
    if let Some(world) = result {
        let frame = world.frame();
        writeln!(out, "Generation {}, population {}", task.generations, world.population())?;
        if frame.width <= 72 && frame.height <= 25 {
            let form = if matches!(world, World::Board(_)) { Form::Grid } else { Form::Cells };
            write_world(world, &Notes::default(), form, out)?;
        }
        writeln!(out)?;
    }

    let remarks: Vec<String> = entrants.iter().map(remark).collect();
    let rows: Vec<_> =
        entrants.iter().zip(&remarks).map(|(entrant, remark)| row(entrant, remark, task)).collect();
    let finished: Vec<_> = entrants.iter().filter(|entrant| entrant.outcome.is_ok()).collect();
    let verdict = match finished[..] {
        [] => "No approach finished.".to_owned(),
        _ if !all_agree(entrants) => disagreement(entrants),
        [only] => {
            format!("Only {} finished, so there is nothing to compare it with.", only.approach.name)
        }
        _ => {
            format!("All {} that finished agree.\n{CAVEAT}", finished.len())
        }
    };
    Ok(writeln!(
        out,
        "{}\n\n{}\n{verdict}",
        what_is_timed(task),
        ranking::table(&rows, life_catalog::BASELINE)
    )?)
}

/// An attempt is to blame only if one of the approaches has given the answer that it differs from.
fn disagreement(entrants: &[Entrant]) -> String {
    let is_wrong =
        |entrant: &&Entrant| matches!(entrant.outcome, Ok(Finish { fault: Some(_), .. }));
    let is_an_attempt = |entrant: &Entrant| entrant.approach.role == Role::Practice;
    let wrong = Vec::from_iter(entrants.iter().filter(is_wrong));
    let reference = entrants.iter().find(|entrant| entrant.outcome.is_ok() && !is_wrong(entrant));
    let names =
        Vec::from_iter(wrong.iter().map(|entrant| printable(entrant.approach.name))).join(", ");
    if !wrong.iter().all(|entrant| is_an_attempt(entrant)) {
        "The approaches DISAGREE.".to_owned()
    } else if reference.is_some_and(is_an_attempt) {
        "Your attempts DISAGREE. `cargo practice` says which are wrong, and why.".to_owned()
    } else if wrong.len() == 1 {
        format!("Your attempt {names} is WRONG. `cargo practice` says why.")
    } else {
        format!("Your attempts {names} are WRONG. `cargo practice` says why.")
    }
}

fn row<'a>(entrant: &'a Entrant, remark: &'a str, task: &Task) -> Standing<'a> {
    // The speed of a wrong answer is of no interest.
    let finish = entrant.outcome.as_ref().ok().filter(|finish| finish.fault.is_none());
    Standing {
        name: entrant.approach.name.to_owned(),
        section: entrant.approach.role.section(),
        times: finish
            .map_or(&[], |finish| if task.has_calls() { &finish.call } else { &finish.run }),
        bytes: finish.and_then(|finish| finish.extra_bytes),
        remark,
    }
}

fn remark(entrant: &Entrant) -> String {
    match &entrant.outcome {
        Ok(Finish { fault: None, .. }) => "agrees".to_owned(),
        Ok(Finish { fault: Some(why), .. }) => format!("DIFFERS: {why}"),
        Err(failure) => failure.remark.clone(),
    }
}

fn what_is_timed(task: &Task) -> String {
    if !task.soups.is_empty() {
        format!(
            "That example is too small to time, so the race is on {} random \
             {LEETCODE_SIDE}×{LEETCODE_SIDE} boards.\nTimed: one call of `game_of_life`, on one board.",
            task.soups.len()
        )
    } else if task.has_calls() {
        "Timed: one call of `game_of_life` on this board, conversion included.".to_owned()
    } else {
        let plural = if task.generations == 1 { "" } else { "s" };
        let generations = task.generations;
        format!(
            "Timed: {generations} generation{plural} in each approach's own representation, without loading."
        )
    }
}
