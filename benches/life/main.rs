//! All that `cargo bench` does after `kata.rs`: the branch-free forms, the reader's attempts and
//! board, whatever else a filter matches, and then the ranking.

mod answers;
mod attempts;
mod estimates;
mod flags;
mod inputs;
mod job;
#[allow(dead_code, unreachable_pub, reason = "only its lists and its settings are used here")]
#[path = "../kata.rs"]
mod kata;
mod plan;
mod ranking;
mod tuning;

use std::cell::LazyCell;
use std::process::ExitCode;

use anyhow::{Context, Result};
use criterion::{AxisScale, BenchmarkId, Criterion, PlotConfiguration, SamplingMode};
use life_input::words::printable;
use life_measure::heap::Allocator;
use life_measure::summary;

use flags::Flags;
use job::Job;
use plan::{Benchmark, KATA};

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

fn main() -> ExitCode {
    life_catalog::rehearsal::serve();
    let Err(error) = bench() else { return ExitCode::SUCCESS };
    eprintln!("error: {}", printable(&format!("{error:#}")));
    ExitCode::FAILURE
}

fn bench() -> Result<()> {
    let folder = life_harness::cargo::criterion_folder()?;
    let mut criterion = kata::settings().output_directory(&folder).configure_from_args();
    let flags = Flags::new()?;
    let has_own_board = inputs::load_own()?;
    let plan = plan::plan();
    let is_chosen = |benchmark: &&Benchmark| match &flags.filter {
        Some(filter) => filter.is_match(&benchmark.id()),
        None => benchmark.race().0 == KATA,
    };
    let chosen: Vec<_> = plan.iter().filter(is_chosen).collect();
    let unfit = attempts::unfit(&chosen);

    // `kata.rs` has run its own by now, unless this target was asked for alone.
    let done = estimates::fresh(&folder);
    let is_left = |benchmark: &&Benchmark| {
        let is_done =
            benchmark.is_in_kata_rs() && (!flags.saves || done.contains_key(&benchmark.id()));
        !is_done && !unfit.contains_key(&benchmark.id())
    };
    run(&mut criterion, &chosen.iter().copied().filter(is_left).collect::<Vec<_>>());
    criterion.final_summary();
    if !flags.measures {
        return Ok(());
    } else if chosen.is_empty() {
        println!("No benchmark matches. `cargo bench -- . --list` names them all.");
        return Ok(());
    }

    let estimates = if flags.saves { estimates::fresh(&folder) } else { Default::default() };
    let results = ranking::rank(&plan, &chosen, &unfit, &estimates)?;
    if flags.saves {
        summary::save(&folder, chosen.len() == plan.len() && !has_own_board, &results)
            .with_context(|| format!("cannot write into {}", folder.display()))?;
        let report = folder.join("report/index.html");
        if report.exists() {
            println!("Criterion's report, with plots: {}", report.display());
        }
    }
    Ok(())
}

fn run(criterion: &mut Criterion, benchmarks: &[&Benchmark]) {
    let mut names: Vec<_> = Vec::new();
    for benchmark in benchmarks {
        names.extend((!names.contains(&benchmark.group)).then_some(benchmark.group));
    }
    for name in names {
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
        for benchmark in benchmarks.iter().filter(|benchmark| benchmark.group == name) {
            // Lazy, so that `--list` makes and checks no input.
            let job =
                LazyCell::new(|| Job::checked(benchmark).unwrap_or_else(|why| panic!("{why:#}")));
            let id = BenchmarkId::new(&benchmark.contender, &benchmark.parameter);
            group.bench_function(id, |bencher| bencher.iter_custom(|runs| job.time(runs)));
        }
        group.finish();
    }
}
