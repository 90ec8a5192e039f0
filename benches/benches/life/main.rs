//! `cargo bench`: the kata's race, or with a filter whatever it matches, and then the ranking.

mod answers;
mod attempts;
mod flags;
mod job;
mod kata;
mod ranking;

use std::cell::LazyCell;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use criterion::{BenchmarkId, Criterion, PlottingBackend, SamplingMode};
use life_benches::plan::{Benchmark, KATA, plan};
use life_benches::record::{Record, Summary};
use life_benches::{inputs, machine};
use life_catalog::words::printable;

use flags::Flags;
use job::Job;

fn main() -> ExitCode {
    life_catalog::trial::serve();
    let Err(error) = bench() else { return ExitCode::SUCCESS };
    eprintln!("error: {}", printable(&format!("{error:#}")));
    ExitCode::FAILURE
}

fn bench() -> Result<()> {
    let (flags, record) = (Flags::new(), Record::locate()?);
    // Criterion's defaults would take eight seconds a benchmark. Its flags still override these.
    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(10_000)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(700))
        .output_directory(&record.0)
        .plotting_backend(PlottingBackend::Plotters)
        .configure_from_args();
    inputs::load_own()?;
    let mut plan = plan();
    plan.retain(|benchmark| flags.has_filter || benchmark.group == KATA);
    let mut summary = Summary { machine: machine::description()?, ..Summary::default() };
    let start = flags.measures.then(|| record.save(&summary)).transpose()?;

    let unfit = attempts::unfit(&plan);
    let fit: Vec<_> =
        plan.iter().filter(|benchmark| !unfit.contains_key(&benchmark.id())).cloned().collect();
    run(&mut criterion, &fit)?;
    criterion.final_summary();

    let Some(start) = start else { return Ok(()) };
    let measured = record.measured(start);
    for race in ranking::races(&fit) {
        let race: Vec<_> =
            race.iter().filter(|benchmark| measured.contains(&benchmark.id())).collect();
        summary.results.extend(ranking::measure(&race)?);
    }
    record.save(&summary)?;
    ranking::print(&plan, &summary, &unfit);
    let report = record.0.join("report/index.html");
    if report.exists() && !summary.results.is_empty() {
        println!("Criterion's report, with plots: {}", report.display());
    }
    Ok(())
}

fn run(criterion: &mut Criterion, plan: &[Benchmark]) -> Result<()> {
    let checked = |benchmark: &Benchmark| {
        let job = Job::new(benchmark)?;
        job.check().with_context(|| benchmark.id()).map(|()| job)
    };
    for benchmarks in plan.chunk_by(|a, b| a.group == b.group) {
        if benchmarks[0].group == KATA {
            benchmarks.iter().try_for_each(|benchmark| checked(benchmark).map(drop))?;
            kata::race(criterion, |board| {
                let on_it = benchmarks.iter().filter(|benchmark| benchmark.parameter == board);
                on_it.filter_map(Benchmark::approach).collect()
            });
            continue;
        }
        let mut group = criterion.benchmark_group(benchmarks[0].group);
        group.sampling_mode(SamplingMode::Flat);
        for benchmark in benchmarks {
            // Lazy, so that a filter also skips the making and checking of inputs.
            let job = LazyCell::new(|| checked(benchmark).unwrap_or_else(|why| panic!("{why:#}")));
            let id = BenchmarkId::new(&benchmark.contender, &benchmark.parameter);
            group.bench_function(id, |bencher| bencher.iter_custom(|runs| job.time(runs)));
        }
        group.finish();
    }
    Ok(())
}
