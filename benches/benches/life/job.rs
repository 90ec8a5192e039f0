//! One benchmark, with its input made and its answer checked.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use criterion::{BatchSize, Bencher};
use life_benches::inputs::Input;
use life_benches::plan::{Benchmark, Work};
use life_cases::oracle;
use life_catalog::{Approach, DEFAULT_MEMORY, Engine, Solution};
use life_formats::World;
use rustc_hash::FxBuildHasher;

use crate::answers::is_right;

const WRONG: &str = "wrong answer";

pub(crate) struct Job(Box<dyn Fn(&mut Bencher<'_>)>);

impl Job {
    pub(crate) fn checked(benchmark: &Benchmark) -> Result<Self> {
        let input = benchmark.input;
        match benchmark.work {
            Work::Step(approach) => step(approach.game_of_life, oracle, input),
            Work::Floor => {
                let inverse =
                    |row: &Vec<i32>| row.iter().map(|&cell| i32::from(cell == 0)).collect();
                step(flip, |board| board.iter().map(inverse).collect(), input)
            }
            Work::StdSet => bare_set::<RandomState>(input),
            Work::FxSet => bare_set::<FxBuildHasher>(input),
            Work::Run { approach, generations, threads } => {
                run(approach, generations, threads, input)
            }
        }
    }

    pub(crate) fn time(&self, bencher: &mut Bencher<'_>) {
        self.0(bencher);
    }
}

fn flip(board: &mut [Vec<i32>]) {
    board.iter_mut().flatten().for_each(|cell| *cell ^= 1);
}

fn step(
    solution: Solution,
    expected: impl Fn(&[Vec<i32>]) -> Vec<Vec<i32>>,
    input: Input,
) -> Result<Job> {
    let boards = input.boards();
    for board in &boards {
        let mut actual = board.clone();
        solution(&mut actual);
        ensure!(actual == expected(board), WRONG);
    }
    Ok(Job(Box::new(move |bencher| {
        let step = |boards: &mut Vec<Vec<_>>| {
            boards.iter_mut().for_each(|board| solution(black_box(board)))
        };
        // One clone at a time: in a batch, the first would be out of the cache by its turn.
        bencher.iter_batched_ref(|| boards.clone(), step, BatchSize::PerIteration);
    })))
}

fn bare_set<S: BuildHasher + Default + 'static>(input: Input) -> Result<Job> {
    let World::Board(board) = input.world(0) else { unreachable!("densities are of boards") };
    let live: HashSet<_, S> = board.to_pattern(0, 0)?.cells().into_iter().collect();
    let next = World::Pattern(life_hash_set::step(&live).into_iter().collect());
    ensure!(is_right(input, 1, &next)?, WRONG);
    Ok(Job(Box::new(move |bencher| bencher.iter(|| life_hash_set::step(black_box(&live))))))
}

fn run(approach: &'static Approach, generations: u64, threads: usize, input: Input) -> Result<Job> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let world = input.world(0);
    // Every run starts anew, so `hashlife` starts with nothing remembered.
    let timed_run = move || -> Result<(Duration, Box<dyn Engine>)> {
        let mut engine = approach.start(&world, DEFAULT_MEMORY)?;
        let start = Instant::now();
        engine.advance(generations, &mut |_| ControlFlow::Continue(()))?;
        Ok((start.elapsed(), engine))
    };
    ensure!(pool.install(|| is_right(input, generations, &timed_run()?.1.world()?))?, WRONG);
    // The clock runs inside the pool, or it would also time the hand-over to the pool's thread.
    Ok(Job(Box::new(move |bencher| {
        let one = |_| timed_run().expect("it ran for the check").0;
        bencher.iter_custom(|runs| pool.install(|| (0..runs).map(one).sum()));
    })))
}
