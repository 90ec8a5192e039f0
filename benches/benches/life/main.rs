//! `cargo bench`: runs the plan in criterion.

mod answers;
mod job;

use std::cell::LazyCell;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use life_benches::plan::{Benchmark, plan};
use life_benches::record::{self, Record};
use life_catalog::Role;

use job::Job;

fn main() -> anyhow::Result<()> {
    // Criterion's defaults would take twenty minutes. Its flags still override these.
    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(10_000)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(500))
        .configure_from_args();
    let has = |flag| std::env::args().any(|argument| argument == flag);
    if has("--bench") && !has("--test") && !has("--list") {
        Record::locate()?.stamp(&record::machine()?)?;
    }

    let mut practice_works = true;
    for benchmarks in plan().chunk_by(|a, b| a.group == b.group) {
        let mut group = criterion.benchmark_group(benchmarks[0].group);
        group.sampling_mode(SamplingMode::Flat);
        for benchmark in benchmarks {
            if benchmark.approach().is_some_and(|approach| approach.role == Role::Practice) {
                practice_works = practice_works && try_out(benchmark);
                if !practice_works {
                    continue;
                }
            }
            if let Some(updates) = benchmark.updates() {
                group.throughput(Throughput::Elements(updates));
            }
            // Lazy, so that a filter also skips the making and checking of inputs.
            let job = LazyCell::new(|| {
                Job::checked(benchmark).unwrap_or_else(|why| panic!("{}: {why}", benchmark.id()))
            });
            let id = BenchmarkId::new(&benchmark.contender, &benchmark.parameter);
            group.bench_function(id, |bencher| job.time(bencher));
        }
        group.finish();
    }
    criterion.final_summary();
    Ok(())
}

/// Whether the reader's attempt is right. If not, that is its result, and the others go on.
fn try_out(benchmark: &Benchmark) -> bool {
    let fault = match panic::catch_unwind(AssertUnwindSafe(|| Job::checked(benchmark))) {
        Ok(Ok(_)) => return true,
        Ok(Err(why)) => why.to_string(),
        Err(_) => "panicked".to_owned(),
    };
    println!("{}: {fault}, so it is not timed; see `cargo practice`\n", benchmark.id());
    false
}
