//! One benchmark with its input made and its answer checked: to be timed, and have its heap counted.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use life_catalog::{DEFAULT_MEMORY, Solution};
use life_formats::World;
use life_judge::{Rows, oracle};
use life_measure::heap::{Heap, heap_of, heap_of_call};
use life_measure::rounds::time_calls;
use rayon::ThreadPoolBuilder;

use crate::answers::{is_right, population};
use crate::inputs::Input;
use crate::plan::{Benchmark, Step, Work};

pub(crate) struct Job {
    is_right: bool,
    /// The seconds of one iteration, over so many passes through its inputs.
    pub(crate) turn: Box<dyn Fn(usize) -> f64>,
    pub(crate) heap: Box<dyn Fn() -> Heap>,
    /// The iterations that it takes to go through all its inputs.
    inputs: u64,
}

impl Job {
    /// Fails if its answer is wrong.
    pub(crate) fn checked(benchmark: &Benchmark) -> Result<Self> {
        let Benchmark { work, input, .. } = *benchmark;
        let job = match work {
            Work::Step(approach) => Self::call(approach.game_of_life, oracle, input),
            Work::Variant(solution) => Self::call(solution, oracle, input),
            Work::Floor => Self::call(flip, inverse, input),
            Work::StdSet => Self::step::<RandomState>(life_hash_set::step, input)?,
            Work::FxSet(step) => Self::step(step, input)?,
            Work::Count { count, generations } => {
                let (world, expected) = (input.world(), population(input, generations)?);
                let once = move || timed(|| count(black_box(&world), generations));
                Self::in_pool(1, once, |cells| Ok(cells == expected))?
            }
            Work::Run { approach, generations, threads } => {
                let world = input.world();
                // Every run starts anew, so `hashlife` starts with nothing remembered.
                let once = move || {
                    let mut engine = approach.start(&world, DEFAULT_MEMORY).expect("it fits");
                    let go_on = &mut |_| ControlFlow::Continue(());
                    (timed(|| engine.advance(generations, go_on).expect("it fits")).0, engine)
                };
                Self::in_pool(threads, once, |end| is_right(input, generations, &end.world()?))?
            }
        };
        ensure!(job.is_right, "{}: wrong answer", benchmark.id());
        Ok(job)
    }

    /// The time of so many iterations, for criterion, which asks for none at times with `--profile-time`.
    pub(crate) fn time(&self, iterations: u64) -> Duration {
        let batch = iterations.div_ceil(self.inputs).max(1) as usize;
        Duration::from_secs_f64((self.turn)(batch) * iterations as f64)
    }

    /// One call on one board.
    fn call(solution: Solution, expected: fn(&[Vec<i32>]) -> Rows, input: Input) -> Self {
        let boards = Rc::new(input.boards());
        let same_boards = Rc::clone(&boards);
        Self {
            is_right: boards.iter().all(|board| {
                let mut actual = board.clone();
                solution(&mut actual);
                actual == expected(board)
            }),
            inputs: boards.len() as u64,
            turn: Box::new(move |batch| time_calls(&|board| solution(board), &boards, batch)),
            heap: Box::new(move || heap_of_call(|board| solution(board), &same_boards[0])),
        }
    }

    /// A `step`, without conversion from and to a board.
    fn step<S: BuildHasher + Default + Send + Sync + 'static>(
        step: Step<S>,
        input: Input,
    ) -> Result<Self> {
        let world = input.world();
        let live = HashSet::from_iter(world.to_board(world.frame())?.to_pattern(0, 0)?.cells());
        let is_right =
            |next: HashSet<_, S>| is_right(input, 1, &World::Pattern(next.into_iter().collect()));
        Self::in_pool(1, move || timed(|| step(black_box(&live))), is_right)
    }

    /// `once` gives its own seconds and its result. It runs inside a pool of so many `threads`, so that
    /// the hand-over to the pool is not timed.
    fn in_pool<T: Send>(
        threads: usize,
        once: impl Fn() -> (f64, T) + Send + Sync + 'static,
        is_right: impl FnOnce(T) -> Result<bool>,
    ) -> Result<Self> {
        let shared = Rc::new((ThreadPoolBuilder::new().num_threads(threads).build()?, once));
        let same = Rc::clone(&shared);
        Ok(Self {
            is_right: is_right(shared.0.install(&shared.1).1)?,
            inputs: 1,
            turn: Box::new(move |batch| {
                let (pool, once) = &*shared;
                pool.install(|| (0..batch).map(|_| once().0).sum::<f64>() / batch as f64)
            }),
            heap: Box::new(move || {
                let (pool, once) = &*same;
                pool.install(|| heap_of(|| drop(once())))
            }),
        })
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed().as_secs_f64(), result)
}

fn flip(board: &mut [Vec<i32>]) {
    board.iter_mut().flatten().for_each(|cell| *cell ^= 1);
}

fn inverse(board: &[Vec<i32>]) -> Rows {
    board.iter().map(|row| row.iter().map(|&cell| i32::from(cell == 0)).collect()).collect()
}
