//! The answer that a run ends with.
//!
//! Criterion times one benchmark after another, and a busy machine can change its speed by half in
//! between. So for their ratios, the benchmarks run again and take turns, as in `life compare`.

use std::time::Duration;

use anyhow::Result;
use life_catalog::BASELINE;
use life_measure::figures::{self, Ratio};
use life_measure::ranking::{Standing, table};
use life_measure::rounds::alternate;
use life_measure::summary::Measurement;

use crate::attempts::Unfit;
use crate::job::Job;
use crate::plan::{Benchmark, KATA, SPELLINGS, Work};

const INTRODUCTION: &str = "\
The ranking is a second measurement. Criterion timed the benchmarks one after
another. Here they take turns in many short rounds, so that a slow moment of the
machine hits them all alike. Less is better.";

/// Measures the `chosen` benchmarks of the `plan` again, and prints a table for each input.
pub(crate) fn rank(
    plan: &[Benchmark],
    chosen: &[&Benchmark],
    unfit: &Unfit,
) -> Result<Vec<Measurement>> {
    println!("{INTRODUCTION}\n");
    let mut results = Vec::new();
    for race in chosen.chunk_by(|a, b| a.race() == b.race()) {
        let is_baseline =
            |other: &&Benchmark| other.race() == race[0].race() && other.label() == BASELINE;
        let is_fit = |benchmark: &&Benchmark| unfit.why(benchmark).is_none();
        // A benchmark that is alone needs something to be compared with.
        let baseline =
            plan.iter().find(is_baseline).filter(|_| race.len() == 1 && !is_baseline(&race[0]));
        let entrants: Vec<_> = baseline.into_iter().chain(race.iter().copied()).collect();
        let measured = measure(&entrants.iter().copied().filter(is_fit).collect::<Vec<_>>())?;

        let row = |benchmark: &&Benchmark| {
            let result = measured.iter().find(|result| result.id.join("/") == benchmark.id());
            Standing {
                name: benchmark.label(),
                section: benchmark.role().section(),
                times: result.map_or(&[], |result| &result.times),
                bytes: result.map(|result| result.bytes),
                remark: unfit.why(benchmark).unwrap_or_default(),
            }
        };
        let rows: Vec<_> = entrants.iter().map(row).collect();
        let unit = match race[0].work {
            Work::Run { generations, .. } | Work::Count { generations, .. } => {
                format!("to generation {generations}")
            }
            _ => "one generation of one board".to_owned(),
        };
        let (group, parameter) = race[0].race();
        println!("{group}, {parameter}: {unit}\n{}", table(&rows, BASELINE));
        results.extend(measured);
    }
    println!("{}{}\n", side_by_side(&results), figures::CAVEAT);
    Ok(results)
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

/// The kata's spellings beside each other, on each board where they ran against the baseline.
fn side_by_side(results: &[Measurement]) -> String {
    let find = |id: [&str; 3]| results.iter().find(|result| result.id == id);
    let line = |[name, lesson, first, second, heap]: [&str; 5]| {
        format!("{name:18}{lesson:17}{first:17}{second:17}{heap:>10}\n")
    };
    let mut text = String::new();
    for base in results.iter().filter(|result| result.id[..2] == [KATA, BASELINE]) {
        let board = base.id[2].as_str();
        let ratio = |result: &Measurement| match result == base {
            true => "baseline".to_owned(),
            false => format!("{:#}", Ratio::new(&result.times, &base.times)),
        };
        text += &format!("{board}\n");
        for lesson in results.iter().filter(|result| result.id[0] == KATA && result.id[2] == board)
        {
            let (name, heap) = (&lesson.id[1], figures::bytes(lesson.bytes));
            let [first, second] =
                SPELLINGS.map(|group| find([group, name, board]).map_or("-".to_owned(), ratio));
            text += &line([&format!("  {name} "), &ratio(lesson), &first, &second, &heap]);
        }
    }
    if text.is_empty() || !results.iter().any(|result| SPELLINGS.contains(&&*result.id[0])) {
        return String::new();
    }
    let header = line(["", "as it is written", "always-write", "branch-free", "extra heap"]);
    format!(
        "Strategy and spelling, against the {BASELINE} lesson. always-write has no `if`\n\
         around its write. branch-free also has the rule as `(neighbors | cell) == 3`,\n\
         and its marker reads with `& 1`.\n{header}{text}\n"
    )
}
