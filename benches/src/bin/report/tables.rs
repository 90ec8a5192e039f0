//! The tables. Where two groups time the same work, only one of them shows it.

use life_benches::docs::{BENCHMARKS, table};
use life_benches::plan::{Benchmark, KATA, Work};
use life_catalog::figures::{self, Ratio};
use life_catalog::{APPROACHES, Approach, BASELINE, Role};

use crate::results::{Measured, Results, distinct};

/// Each table, with its page and its name there.
pub(crate) fn all(results: &Results) -> Vec<(&'static str, &'static str, String)> {
    let time = |measured: &Measured| figures::time(measured.seconds());
    let heap = |measured: &Measured| figures::bytes(measured.result.bytes);
    let ratio = |baseline| move |measured: &Measured| against(results, measured, baseline);
    let both = |baseline| move |m: &Measured| format!("{}, {}", time(m), ratio(baseline)(m));
    let every = |_: &Benchmark| true;
    let further = |benchmark: &Benchmark| benchmark.role() == Role::Further;
    let grid =
        |name, group, corner, keep: fn(&Benchmark) -> bool, cell: &dyn Fn(&Measured) -> String| {
            (BENCHMARKS, name, grid(results, group, corner, keep, cell))
        };
    vec![
        (
            "README.md",
            "kata",
            overview(results, Role::Kata, KATA, &["soup-25x25", "gliders-256x256"]),
        ),
        ("README.md", "further", overview(results, Role::Further, "size", &["25", "256"])),
        grid("kata", KATA, "Board", every, &both(BASELINE)),
        grid("kata-heap", KATA, "Extra heap", every, &heap),
        grid(
            "spelling",
            "spelling",
            "Against the lesson",
            |b| b.contender != "lesson",
            &ratio("lesson"),
        ),
        grid("density", "density", "Live cells", is_about_density, &time),
        grid("size", "size", "Side", further, &time),
        grid(
            "size-heap",
            "size",
            "Extra heap",
            |b| matches!(b.work, Work::Step(a) if a.role == Role::Further),
            &heap,
        ),
        grid("tuning", "tuning", "Workload", every, &both("plain")),
        grid("generations", "generations", "Generations", every, &time),
        grid("packed", "packed", "Side", every, &time),
        grid("plane-gun", "plane-gun", "Generations", every, &time),
        grid("plane-soup", "plane-soup", "Generations", every, &time),
    ]
}

/// The set, and the baseline that it has to beat.
pub(crate) fn is_about_density(benchmark: &Benchmark) -> bool {
    benchmark.approach().is_some_and(|approach| [BASELINE, "hash-set"].contains(&approach.name))
}

fn against(results: &Results, measured: &Measured, baseline: &str) -> String {
    let Benchmark { group, contender, parameter, .. } = &measured.benchmark;
    match results.get(group, baseline, parameter) {
        Some(base) if contender != baseline => {
            Ratio::new(&measured.result.times, &base.result.times).to_string()
        }
        _ => "baseline".to_owned(),
    }
}

/// A row for each contender of `group` and a column for each parameter.
fn grid(
    results: &Results,
    group: &str,
    corner: &str,
    keep: fn(&Benchmark) -> bool,
    cell: &dyn Fn(&Measured) -> String,
) -> String {
    let shown =
        || results.group(group).into_iter().map(|measured| &measured.benchmark).filter(|b| keep(b));
    let parameters = distinct(shown().map(|benchmark| benchmark.parameter.clone()));
    let mut rows = vec![[vec![corner.to_owned()], parameters.clone()].concat()];
    for contender in distinct(shown().map(|benchmark| &benchmark.contender)) {
        let cells = parameters
            .iter()
            .map(|at| results.get(group, contender, at).map(cell).unwrap_or_default());
        rows.push([format!("`{contender}`")].into_iter().chain(cells).collect());
    }
    table(&rows, 1)
}

/// One of the README's two tables.
fn overview(results: &Results, role: Role, group: &str, parameters: &[&str; 2]) -> String {
    let boards = if role == Role::Kata { "Four gliders on 256×256" } else { "256×256" };
    let header = ["Approach", "Idea", "Time", "Extra space", "25×25", boards];
    let mut rows = vec![header.map(String::from).to_vec()];
    for approach in APPROACHES.iter().filter(|approach| approach.role == role) {
        let Approach { name, idea, time, space, .. } = *approach;
        let link = format!("[{name}]({})", approach.lesson());
        let speed = |at| {
            results.get(group, name, at).map(|m| against(results, m, BASELINE)).unwrap_or_default()
        };
        let labels = [&link, idea, time, space].map(String::from);
        rows.push(labels.into_iter().chain(parameters.map(speed)).collect());
    }
    table(&rows, 4)
}
