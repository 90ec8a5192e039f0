//! The answer that a run ends with.
//!
//! Criterion times one benchmark after another, and a busy machine can change its speed by half in
//! between. So for their ratios, the benchmarks run again and take turns, as in `life compare`.

use std::time::Duration;

use anyhow::Result;
use life_catalog::BASELINE;
use life_measure::figures;
use life_measure::ranking::{Standing, table};
use life_measure::rounds::alternate;
use life_measure::summary::Measurement;

use crate::attempts::Unfit;
use crate::job::Job;
use crate::kata_table;
use crate::plan::{Benchmark, KATA, Work};

const INTRODUCTION: &str = "\
Criterion timed the benchmarks one after another. This is a second measurement,
in which they take turns, so that a slow moment of the machine hits all alike.";

/// Measures the `chosen` benchmarks of the `plan` again, and prints a table for each input beyond the
/// kata, and then one for the kata.
pub(crate) fn rank(
    plan: &[Benchmark],
    chosen: &[&Benchmark],
    unfit: &Unfit,
) -> Result<Vec<Measurement>> {
    println!("{INTRODUCTION}\n");
    let (mut results, mut in_the_kata) = (Vec::new(), Vec::new());
    for race in chosen.chunk_by(|a, b| a.race() == b.race()) {
        let entrants = with_baseline(plan, race);
        let fit = entrants.iter().copied().filter(|benchmark| unfit.why(benchmark).is_none());
        let measured = measure(&Vec::from_iter(fit))?;
        match race[0].race() {
            (KATA, _) => in_the_kata.extend(entrants),
            _ => println!("{}", table_of_one_race(&entrants, &measured, unfit)),
        }
        results.extend(measured);
    }
    if !in_the_kata.is_empty() {
        println!("One generation of one board. Less is better.");
        println!("{}", kata_table::table(&in_the_kata, &results, unfit));
    }
    println!("{}", figures::CAVEAT);
    Ok(results)
}

/// The kata's table always needs the baseline, and so does a benchmark that is alone.
fn with_baseline<'a>(plan: &'a [Benchmark], race: &[&'a Benchmark]) -> Vec<&'a Benchmark> {
    let (group, parameter) = race[0].race();
    let id = format!("{group}/{BASELINE}/{parameter}");
    let is_needed = (group == KATA || race.len() == 1) && race.iter().all(|it| it.id() != id);
    let baseline = plan.iter().find(|it| is_needed && it.id() == id);
    baseline.into_iter().chain(race.iter().copied()).collect()
}

fn table_of_one_race(entrants: &[&Benchmark], measured: &[Measurement], unfit: &Unfit) -> String {
    let row = |benchmark: &&Benchmark| {
        let result = measured.iter().find(|result| result.id.join("/") == benchmark.id());
        Standing {
            name: benchmark.contender.clone(),
            section: benchmark.role().section(),
            times: result.map_or(&[], |result| &result.times),
            bytes: result.map(|result| result.bytes),
            remark: unfit.why(benchmark).unwrap_or_default(),
        }
    };
    let rows: Vec<_> = entrants.iter().map(row).collect();
    let Benchmark { group, parameter, work, .. } = entrants[0];
    let unit = match work {
        Work::Run { generations, .. } | Work::Count { generations, .. } => {
            format!("to generation {generations}")
        }
        _ => "one generation of one board".to_owned(),
    };
    format!("{group}, {parameter}: {unit}. Less is better.\n{}", table(&rows, BASELINE))
}

fn measure(race: &[&Benchmark]) -> Result<Vec<Measurement>> {
    let jobs = race.iter().map(|benchmark| Job::checked(benchmark)).collect::<Result<Vec<_>>>()?;
    // The kata's solutions differ least in speed, so they are timed for longer.
    let is_kata = race.iter().any(|benchmark| benchmark.race().0 == KATA);
    let rounds =
        alternate(&jobs, Duration::from_millis(if is_kata { 300 } else { 150 }), |job, batch| {
            (job.turn)(batch)
        });
    let result = |((benchmark, job), times): ((&&Benchmark, &Job), _)| Measurement {
        id: [benchmark.group, &benchmark.contender, &benchmark.parameter].map(String::from),
        x: benchmark.x,
        times,
        bytes: (job.heap)().peak,
    };
    Ok(race.iter().zip(&jobs).zip(rounds).map(result).collect())
}
