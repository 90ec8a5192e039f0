//! `life compare`.

mod measure;
mod show;

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use life_formats::World;

use crate::args::Compare;
use crate::{input, messages};
use measure::{Outcome, measure};

/// One approach's line in the results.
struct Row {
    name: &'static str,
    /// `ok`, `skipped`, `timeout` or `panicked`.
    status: &'static str,
    finish: Option<Finish>,
    /// For people.
    remark: String,
}

#[derive(Clone, Copy)]
struct Finish {
    seconds: f64,
    population: u128,
    agrees: bool,
}

pub(crate) fn compare(args: &Compare) -> Result<ExitCode> {
    let (world, _) = input::load(&args.source, input::LEETCODE_EXAMPLE)?;
    if cfg!(debug_assertions) {
        messages::say(
            "warning",
            "this is a debug build, so the times mean little; add `--release`",
        );
    }
    let mut first = None;
    let row = |approach: &life_catalog::Approach| {
        judge(approach.name, measure(approach, &world, args), &mut first)
    };
    let rows: Vec<Row> = args.choice.or_all(|_| true).into_iter().map(row).collect();

    let out = &mut io::stdout().lock();
    if args.json {
        show::json(&rows, out)?;
    } else {
        show::table(&rows, first.as_ref(), args.count.generations, out)?;
    }
    Ok(ExitCode::from(if all_agree(&rows) { 0 } else { 3 }))
}

fn all_agree(rows: &[Row]) -> bool {
    rows.iter().filter_map(|row| row.finish).all(|finish| finish.agrees)
}

/// Compares an outcome's cells with those of the `first` approach to finish.
fn judge(name: &'static str, outcome: Outcome, first: &mut Option<World>) -> Row {
    let (status, finish, remark) = match outcome {
        Outcome::Skipped(why) => ("skipped", None, format!("skipped: {why}")),
        Outcome::Timeout(generation) => {
            ("timeout", None, format!("timeout at generation {generation}"))
        }
        Outcome::Panicked(message) => ("panicked", None, format!("panicked: {message}")),
        Outcome::Finished { seconds, population, result } => {
            let fault = match (result, &first) {
                (Err(why), _) => Some(why),
                (Ok(world), Some(first)) => {
                    (world != *first).then(|| format!("other cells, {population} of them live"))
                }
                (Ok(world), None) => {
                    *first = Some(world);
                    None
                }
            };
            let finish = Finish { seconds, population, agrees: fault.is_none() };
            ("ok", Some(finish), fault.map_or("agrees".to_owned(), |why| format!("DIFFERS: {why}")))
        }
    };
    Row { name, status, finish, remark }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finished(cell: (i64, i64)) -> Outcome {
        let result = Ok(World::Pattern([cell].into_iter().collect()));
        Outcome::Finished { seconds: 1.0, population: 1, result }
    }

    #[test]
    fn agreement_is_about_cells_and_the_first_to_finish() {
        let mut first = None;
        let outcomes = [
            Outcome::Panicked("oops".into()),
            finished((0, 0)),
            finished((0, 0)),
            finished((1, 0)),
        ];
        let rows = outcomes.map(|outcome| judge("", outcome, &mut first));
        let agrees = rows.each_ref().map(|row| row.finish.map(|finish| finish.agrees));
        assert_eq!(agrees, [None, Some(true), Some(true), Some(false)]);
        assert_eq!(rows[0].status, "panicked");
        assert!(all_agree(&rows[..3]) && !all_agree(&rows));
    }

    #[test]
    fn a_bad_board_never_agrees() {
        let outcome = Outcome::Finished { seconds: 1.0, population: 0, result: Err("a 2".into()) };
        assert!(!all_agree(&[judge("", outcome, &mut None)]));
    }
}
