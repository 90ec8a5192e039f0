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
use crate::estimates::Estimates;
use crate::job::Job;
use crate::plan::{BRANCH_FREE, Benchmark, KATA, Work};

/// Two times of one benchmark disagree if one is this many times the other.
const DISAGREEMENT: f64 = 1.1;

const INTRODUCTION: &str = "\
The ranking is a second measurement. Criterion timed the benchmarks one after
another. Here they take turns in many short rounds, so that a slow moment of the
machine hits them all alike. Less is better, and ± is the spread of the rounds.";

const DISAGREES: &str = "\
* Criterion's time and the ranking's differ by more than 10%: the machine's speed
  changed between the two measurements. For a lesson, which criterion timed in
  another program, the place of its code in memory can add to that. The ratios
  come from the rounds alone.";

/// Measures the `chosen` benchmarks of the `plan` again, and prints a table for each input.
pub(crate) fn rank(
    plan: &[Benchmark],
    chosen: &[&Benchmark],
    unfit: &Unfit,
    estimates: &Estimates,
) -> Result<Vec<Measurement>> {
    println!("{INTRODUCTION}\n");
    let (mut results, mut any_disagrees) = (Vec::new(), false);
    for race in chosen.chunk_by(|a, b| a.race() == b.race()) {
        let is_baseline =
            |other: &&Benchmark| other.race() == race[0].race() && other.label() == BASELINE;
        let is_fit = |benchmark: &&Benchmark| !unfit.contains_key(&benchmark.id());
        // A benchmark that is alone needs something to be compared with.
        let baseline =
            plan.iter().find(is_baseline).filter(|_| race.len() == 1 && !is_baseline(&race[0]));
        let entrants: Vec<_> = baseline.into_iter().chain(race.iter().copied()).collect();
        let measured = measure(&entrants.iter().copied().filter(is_fit).collect::<Vec<_>>())?;

        let row = |benchmark: &&Benchmark| {
            let result = measured.iter().find(|result| result.id.join("/") == benchmark.id());
            let criterion = estimates.get(&benchmark.id()).copied();
            let ratio =
                result.zip(criterion).map(|(it, criterion)| figures::median(&it.times) / criterion);
            let disagrees = ratio.is_some_and(|ratio| ratio.max(1.0 / ratio) > DISAGREEMENT);
            any_disagrees |= disagrees;
            Standing {
                name: benchmark.label(),
                role: benchmark.role(),
                times: result.map_or(&[], |result| &result.times),
                criterion,
                bytes: result.map(|result| result.bytes),
                remark: unfit
                    .get(&benchmark.id())
                    .map_or(if disagrees { "*" } else { "" }, String::as_str),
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
    if any_disagrees {
        println!("{DISAGREES}\n");
    }
    print!("{}", side_by_side(&results));
    Ok(results)
}

fn measure(race: &[&Benchmark]) -> Result<Vec<Measurement>> {
    let jobs = race.iter().map(|benchmark| Job::checked(benchmark)).collect::<Result<Vec<_>>>()?;
    // The kata's are the closest calls.
    let is_kata = race.iter().any(|benchmark| benchmark.race().0 == KATA);
    let rounds =
        alternate(&jobs, Duration::from_millis(if is_kata { 300 } else { 150 }), Job::turn);
    let result = |((benchmark, job), times): ((&&Benchmark, &Job), _)| Measurement {
        id: [benchmark.group, &benchmark.contender, &benchmark.parameter].map(String::from),
        x: benchmark.x,
        times,
        bytes: job.extra_heap(),
    };
    Ok(race.iter().zip(&jobs).zip(rounds).map(result).collect())
}

/// The kata's two forms beside each other, on each board where both ran against the baseline.
fn side_by_side(results: &[Measurement]) -> String {
    let find = |id: [&str; 3]| results.iter().find(|result| result.id == id);
    let line = |cells: [&str; 4]| {
        format!("{:18}{:22}{:22}{:>10}\n", cells[0], cells[1], cells[2], cells[3])
    };
    let mut text = String::new();
    for base in results.iter().filter(|result| result.id[..2] == [KATA, BASELINE]) {
        let board = base.id[2].as_str();
        let ratio = |result: &Measurement| match result == base {
            true => "baseline".to_owned(),
            false => Ratio::new(&result.times, &base.times).to_string(),
        };
        text += &format!("{board}\n");
        for lesson in results.iter().filter(|result| result.id[0] == KATA && result.id[2] == board)
        {
            let (name, heap) = (&lesson.id[1], figures::bytes(lesson.bytes));
            let branch_free = find([BRANCH_FREE, name, board]).map_or("-".to_owned(), ratio);
            text += &line([&format!("  {name} "), &ratio(lesson), &branch_free, &heap]);
        }
    }
    if text.is_empty() || !results.iter().any(|result| result.id[0] == BRANCH_FREE) {
        return String::new();
    }
    let header = line(["", "as it is written", "branch-free", "extra heap"]);
    format!("Strategy and spelling, against the {BASELINE} lesson\n{header}{text}\n")
}
