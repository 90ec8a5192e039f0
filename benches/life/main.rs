//! `cargo bench`: the race of `kata.rs`, with the reader's attempts and board, or whatever a filter
//! matches, and then the ranking.

mod answers;
mod arguments;
mod attempts;
mod inputs;
mod job;
#[allow(dead_code, reason = "its `main` is for `cargo bench --bench kata`")]
#[path = "../kata.rs"]
mod kata;
mod kata_table;
mod plan;
mod ranking;
mod tuning;

use std::cell::{OnceCell, RefCell};
use std::collections::HashSet;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

use anyhow::{Context, Result};
use criterion::{AxisScale, BenchmarkId, Criterion, PlotConfiguration, SamplingMode};
use life_input::words::printable;
use life_measure::heap::Allocator;
use life_measure::summary;

use arguments::Mode;
use attempts::Unfit;
use job::Job;
use plan::{Benchmark, KATA};

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

fn main() -> ExitCode {
    #[cfg(feature = "practice")]
    life_catalog::rehearsal::serve();
    let Err(error) = bench() else { return ExitCode::SUCCESS };
    eprintln!("error: {}", printable(&format!("{error:#}")));
    ExitCode::FAILURE
}

fn bench() -> Result<()> {
    let mut criterion = kata::settings().configure_from_args();
    let has_own_board = inputs::load_own()?;
    let plan = plan::plan();

    // Criterion applies its own filter. Each benchmark notes that it was called.
    let (called, mut unfit) = (RefCell::new(HashSet::new()), Unfit::default());
    let on_run = |id| _ = called.borrow_mut().insert(id);
    if !has_own_board {
        kata::race(&mut criterion, &on_run);
    }
    let mut offered = Vec::from_iter(plan.iter().filter(|benchmark| !benchmark.is_in_kata_rs()));
    offered.retain(|benchmark| arguments::has_filter() || benchmark.group == KATA);
    offered.sort_by_key(|it| plan.iter().position(|first| first.group == it.group));
    for group in offered.chunk_by(|a, b| a.group == b.group) {
        run(&mut criterion, group, &mut unfit, &on_run);
    }
    criterion.final_summary();

    let ran = Vec::from_iter(plan.iter().filter(|it| called.borrow().contains(&it.id())));
    if ran.is_empty() && arguments::mode() != Mode::NoRun {
        println!("No benchmark was run. `cargo bench -- . --list` names them all.");
    }
    if ran.is_empty() || arguments::mode() != Mode::Measure {
        return Ok(());
    }
    let (results, folder) = (ranking::rank(&plan, &ran, &unfit)?, kata::folder());
    summary::save(&folder, ran.len() == plan.len() && !has_own_board, &results)
        .with_context(|| format!("cannot write into {}", folder.display()))?;
    let report = folder.join("report").join("index.html");
    if report.exists() {
        println!("Criterion's report, with plots: {}", report.display());
    }
    Ok(())
}

/// Offers criterion the `benchmarks` of one group.
fn run(
    criterion: &mut Criterion,
    benchmarks: &[&Benchmark],
    unfit: &mut Unfit,
    on_run: &dyn Fn(String),
) {
    let mut group = criterion.benchmark_group(benchmarks[0].group);
    group.sampling_mode(SamplingMode::Flat);
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    for benchmark in benchmarks {
        // An input is made and checked only if criterion runs its benchmark.
        let job = OnceCell::new();
        let id = BenchmarkId::new(&benchmark.contender, &benchmark.parameter);
        let ran = panic::catch_unwind(AssertUnwindSafe(|| {
            group.bench_function(id, |bencher| {
                on_run(benchmark.id());
                let job = job.get_or_init(|| {
                    if let Some(why) = unfit.check(benchmark) {
                        println!("{} is left out: {why}\n", benchmark.id());
                        // Criterion has no other way to skip a benchmark that it has begun.
                        panic::resume_unwind(Box::new(()));
                    }
                    Job::checked(benchmark).unwrap_or_else(|why| panic!("{why:#}"))
                });
                bencher.iter_custom(|runs| job.time(runs));
            });
        }));
        if let (Err(cause), None) = (ran, unfit.why(benchmark)) {
            panic::resume_unwind(cause);
        }
    }
    group.finish();
}
