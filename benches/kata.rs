//! The four solutions in ordinary criterion. This file needs only them and criterion, so you can
//! copy it into a project of your own.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::{env, hint::black_box, path::Path, path::PathBuf, time::Duration};

use criterion::SamplingMode;
use criterion::{AxisScale, BatchSize, BenchmarkId, Criterion, PlotConfiguration, PlottingBackend};

type Board = Vec<Vec<i32>>;
type Solution = fn(&mut [Vec<i32>]);

/// A fifth solution joins with one more line here, and one for its crate in `Cargo.toml`. In this
/// workspace, one that has `Role::Kata` in the catalog is in plain `cargo bench` without them.
pub(crate) const SOLUTIONS: &[(&str, Solution)] = &[
    ("copy-buffer", life_copy_buffer::game_of_life),
    ("marker", life_marker::game_of_life),
    ("bitmask", life_bitmask::game_of_life),
    ("hash-set", life_hash_set::game_of_life),
];

/// Each kind of board. A soup is a random board, half live. A processor can learn the branches of
/// one small board by heart, so there are many of those.
pub(crate) fn inputs() -> [(&'static str, Vec<Board>); 4] {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let soup = |side, seed| square(side, |row, col| hasher.hash_one((seed, row, col)) & 1 == 1);
    let glider = [(64, 65), (65, 66), (66, 64), (66, 65), (66, 66)];
    [
        ("soup-25x25", (0..105).map(|seed| soup(25, seed)).collect()),
        ("soup-256x256", vec![soup(256, 0)]),
        ("still-256x256", vec![square(256, |row, col| row % 4 < 2 && col % 4 < 2)]),
        ("gliders-256x256", vec![square(256, |row, col| glider.contains(&(row % 128, col % 128)))]),
    ]
}

fn square(side: u32, is_live: impl Fn(u32, u32) -> bool) -> Board {
    (0..side).map(|row| (0..side).map(|col| i32::from(is_live(row, col))).collect()).collect()
}

/// Times each solution on each input. `on_run` gets the id of each benchmark that criterion runs.
pub(crate) fn race(criterion: &mut Criterion, on_run: &dyn Fn(String)) {
    let mut group = criterion.benchmark_group("kata");
    group.sampling_mode(SamplingMode::Flat);
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    for (input, boards) in inputs() {
        let mut answers = vec![boards[0].clone(); SOLUTIONS.len()];
        for (index, &(name, game_of_life)) in SOLUTIONS.iter().enumerate() {
            game_of_life(&mut answers[index]);
            assert!(answers[index] == answers[0], "{name} and the first solution disagree");
            group.bench_function(BenchmarkId::new(name, input), |bencher| {
                on_run(format!("kata/{name}/{input}"));
                let mut turns = boards.iter().cycle();
                bencher.iter_batched_ref(
                    || turns.next().unwrap().clone(), // Not timed: each call needs a fresh board.
                    |board| game_of_life(black_box(board)),
                    BatchSize::NumIterations(boards.len() as u64), // Few enough to stay in cache.
                );
            });
        }
    }
    group.finish();
}

/// Shorter than criterion's eight seconds for each benchmark. Its flags still override these.
pub(crate) fn settings() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .nresamples(5_000)
        .warm_up_time(Duration::from_millis(150))
        .measurement_time(Duration::from_millis(600))
        .plotting_backend(PlottingBackend::Plotters)
        .output_directory(&folder())
}

/// Where the results go: `criterion` in cargo's build folder, unless `CRITERION_HOME` names another.
pub(crate) fn folder() -> PathBuf {
    let named = env::var_os("CRITERION_HOME").filter(|home| !home.is_empty());
    named.map_or(Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion"), PathBuf::from)
}

fn main() {
    let mut criterion = settings().configure_from_args();
    race(&mut criterion, &drop);
    criterion.final_summary();
}
