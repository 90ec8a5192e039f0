//! The answer that a run ends with.
//!
//! Criterion times one benchmark after another, and a busy machine can change its speed by half in
//! between. So for their ratios, those that it measured run again and take turns, as in `life compare`.

use std::time::Duration;

use anyhow::Result;
use life_benches::plan::{Benchmark, KATA, Work};
use life_benches::record::{Measurement, Summary};
use life_catalog::ranking::{Row, table};
use life_catalog::rounds::alternate;

use crate::attempts::Unfit;
use crate::job::Job;

/// The benchmarks that share a group and an input.
pub(crate) fn races(plan: &[Benchmark]) -> impl Iterator<Item = &[Benchmark]> {
    plan.chunk_by(|a, b| (a.group, &a.parameter) == (b.group, &b.parameter))
}

/// The result of each benchmark of one race, with its id.
pub(crate) fn measure(race: &[&Benchmark]) -> Result<Vec<(String, Measurement)>> {
    let jobs = race.iter().map(|benchmark| Job::new(benchmark)).collect::<Result<Vec<_>>>()?;
    // The kata's are the closest calls.
    let is_kata = race.iter().any(|benchmark| benchmark.group == KATA);
    let rounds =
        alternate(&jobs, Duration::from_millis(if is_kata { 1200 } else { 150 }), Job::turn);
    let results =
        jobs.iter().zip(rounds).map(|(job, times)| Measurement { times, bytes: job.extra_heap() });
    Ok(race.iter().map(|benchmark| benchmark.id()).zip(results).collect())
}

/// Prints a table for each input of each group that was measured.
pub(crate) fn print(plan: &[Benchmark], summary: &Summary, unfit: &Unfit) {
    if summary.results.is_empty() {
        return println!(
            "Nothing was measured and saved. `cargo bench -- . --list` names every benchmark."
        );
    }
    for race in races(plan) {
        let rows: Vec<Row<'_>> =
            race.iter().filter_map(|benchmark| row(benchmark, summary, unfit)).collect();
        let Benchmark { group, parameter, work, .. } = &race[0];
        let unit = match work {
            Work::Run { generations, .. } | Work::Count { generations, .. } => {
                format!("to generation {generations}")
            }
            _ => "one generation of one board".to_owned(),
        };
        if rows.iter().any(|row| !row.times.is_empty()) {
            println!("{group}, {parameter}: {unit}\n{}", table(&rows));
        }
    }
    println!(
        "Less time and less heap are better. For this ranking they took turns; ± is the spread."
    );
}

fn row<'a>(benchmark: &'a Benchmark, summary: &'a Summary, unfit: &'a Unfit) -> Option<Row<'a>> {
    let (name, role) = (&benchmark.contender, benchmark.role());
    if let Some(remark) = unfit.get(&benchmark.id()) {
        return Some(Row { name, role, times: &[], bytes: None, remark });
    }
    let result = summary.results.get(&benchmark.id())?;
    Some(Row { name, role, times: &result.times, bytes: Some(result.bytes), remark: "" })
}
