//! The kata's race: what `cargo bench` runs when it has no filter.
//!
//! To time functions of your own this way, copy this file, replace `approaches` and `inputs` by your
//! own lists, and end it with `criterion_group!(benches, race); criterion_main!(benches);`.

use std::hint::black_box;

use criterion::{BatchSize, BenchmarkId, Criterion};
use life_benches::inputs;
use life_catalog::Approach;

/// Times `game_of_life` on each kind of board, for the approaches that race on it.
pub(crate) fn race(criterion: &mut Criterion, approaches: impl Fn(&str) -> Vec<&'static Approach>) {
    let mut group = criterion.benchmark_group("kata");
    group.sampling_mode(criterion::SamplingMode::Flat);
    for (name, input) in inputs::kata() {
        // A branch predictor can learn one small board by heart, so there may be many.
        let boards = input.boards();
        for approach in approaches(&name) {
            group.bench_function(BenchmarkId::new(approach.name, &name), |bencher| {
                let mut turns = boards.iter().cycle();
                bencher.iter_batched_ref(
                    // The call changes its board, so each gets a fresh copy. This is not timed.
                    || turns.next().unwrap().clone(),
                    // This is. `black_box` keeps the optimizer from seeing through the board.
                    |board| (approach.game_of_life)(black_box(board)),
                    // No more copies at a time than stay in the cache.
                    BatchSize::NumIterations(boards.len() as u64),
                );
            });
        }
    }
    group.finish();
}
