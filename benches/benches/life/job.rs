//! One benchmark with its input made: to be checked, timed, and have its heap counted.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use life_benches::inputs::Input;
use life_benches::plan::{Benchmark, Work};
use life_benches::tuning::Count;
use life_cases::oracle;
use life_catalog::race::{self, Rows};
use life_catalog::{Approach, DEFAULT_MEMORY, Engine, Solution};
use life_formats::World;
use life_harness::extra_heap;
use rayon::{ThreadPool, ThreadPoolBuilder};
use rustc_hash::FxBuildHasher;

use crate::answers::{is_right, population};

pub(crate) struct Job(Box<dyn Kind>);

trait Kind {
    fn is_right(&self) -> Result<bool>;
    /// The time of so many iterations.
    fn time(&self, iterations: u64) -> Duration;
    /// The iterations that it takes to go through all its inputs.
    fn inputs(&self) -> u64 {
        1
    }
    fn extra_heap(&self) -> u64;
}

impl Job {
    pub(crate) fn new(&Benchmark { work, input, .. }: &Benchmark) -> Result<Self> {
        let call =
            |solution, expected| Box::new(Call { solution, expected, boards: input.boards() });
        Ok(Self(match work {
            Work::Step(approach) => call(approach.game_of_life, oracle),
            Work::Variant(solution) => call(solution, oracle),
            Work::Floor => call(flip, inverse),
            Work::StdSet => Box::new(BareSet::<RandomState>::new(input)?),
            Work::FxSet => Box::new(BareSet::<FxBuildHasher>::new(input)?),
            Work::Count { count, generations } => {
                let pool = ThreadPoolBuilder::new().num_threads(1).build()?;
                Box::new(Counting { count, generations, pool, input, world: input.world() })
            }
            Work::Run { approach, generations, threads } => {
                let pool = ThreadPoolBuilder::new().num_threads(threads).build()?;
                Box::new(Run { approach, generations, pool, input, world: input.world() })
            }
        }))
    }

    pub(crate) fn check(&self) -> Result<()> {
        ensure!(self.0.is_right()?, "wrong answer");
        Ok(())
    }

    pub(crate) fn time(&self, iterations: u64) -> Duration {
        self.0.time(iterations)
    }

    /// The seconds of one iteration, over `batch` passes through its inputs.
    pub(crate) fn turn(&self, batch: usize) -> f64 {
        let iterations = batch as u64 * self.0.inputs();
        self.time(iterations).as_secs_f64() / iterations as f64
    }

    pub(crate) fn extra_heap(&self) -> u64 {
        self.0.extra_heap()
    }
}

fn repeated<T>(iterations: u64, work: impl Fn() -> T) -> Duration {
    let start = Instant::now();
    (0..iterations).for_each(|_| drop(black_box(work())));
    start.elapsed()
}

fn flip(board: &mut [Vec<i32>]) {
    board.iter_mut().flatten().for_each(|cell| *cell ^= 1);
}

fn inverse(board: &[Vec<i32>]) -> Rows {
    board.iter().map(|row| row.iter().map(|&cell| i32::from(cell == 0)).collect()).collect()
}

/// One call on one board, timed as in `kata.rs`.
struct Call {
    solution: Solution,
    expected: fn(&[Vec<i32>]) -> Rows,
    boards: Vec<Rows>,
}

impl Kind for Call {
    fn is_right(&self) -> Result<bool> {
        Ok(self.boards.iter().all(|board| {
            let mut actual = board.clone();
            (self.solution)(&mut actual);
            actual == (self.expected)(board)
        }))
    }

    fn time(&self, iterations: u64) -> Duration {
        let pass = |done: u64| {
            let mut boards = self.boards[..self.inputs().min(iterations - done) as usize].to_vec();
            let start = Instant::now();
            boards.iter_mut().for_each(|board| (self.solution)(black_box(board)));
            start.elapsed()
        };
        (0..iterations).step_by(self.boards.len()).map(pass).sum()
    }

    fn inputs(&self) -> u64 {
        self.boards.len() as u64
    }

    fn extra_heap(&self) -> u64 {
        race::extra_heap(self.solution, &self.boards[0])
    }
}

/// `hash-set`'s `step`, without conversion.
struct BareSet<S> {
    input: Input,
    live: HashSet<(i64, i64), S>,
}

impl<S: BuildHasher + Default> BareSet<S> {
    fn new(input: Input) -> Result<Self> {
        let world = input.world();
        let cells = world.to_board(world.frame())?.to_pattern(0, 0)?.cells();
        Ok(Self { input, live: cells.into_iter().collect() })
    }
}

impl<S: BuildHasher + Default> Kind for BareSet<S> {
    fn is_right(&self) -> Result<bool> {
        let next = life_hash_set::step(&self.live).into_iter().collect();
        is_right(self.input, 1, &World::Pattern(next))
    }

    fn time(&self, iterations: u64) -> Duration {
        repeated(iterations, || life_hash_set::step(black_box(&self.live)))
    }

    fn extra_heap(&self) -> u64 {
        extra_heap(|| drop(black_box(life_hash_set::step(&self.live))))
    }
}

/// Many generations in an approach's own representation.
struct Run {
    approach: &'static Approach,
    generations: u64,
    pool: ThreadPool,
    input: Input,
    world: World,
}

impl Run {
    /// Every run starts anew, so `hashlife` starts with nothing remembered.
    fn once(&self) -> Result<(Duration, Engine)> {
        let mut engine = self.approach.start(&self.world, DEFAULT_MEMORY)?;
        let start = Instant::now();
        engine.advance(self.generations, &mut |_| ControlFlow::Continue(()))?;
        Ok((start.elapsed(), engine))
    }
}

impl Kind for Run {
    fn is_right(&self) -> Result<bool> {
        self.pool.install(|| is_right(self.input, self.generations, &self.once()?.1.world()?))
    }

    fn time(&self, iterations: u64) -> Duration {
        // The clock runs inside the pool, or it would also time the hand-over to the pool's thread.
        let one = |_| self.once().expect("it ran for the check").0;
        self.pool.install(|| (0..iterations).map(one).sum())
    }

    fn extra_heap(&self) -> u64 {
        self.pool.install(|| extra_heap(|| drop(self.once())))
    }
}

/// Many generations, from the input to a population.
struct Counting {
    count: Count,
    generations: u64,
    pool: ThreadPool,
    input: Input,
    world: World,
}

impl Counting {
    fn once(&self) -> u128 {
        (self.count)(black_box(&self.world), self.generations)
    }
}

impl Kind for Counting {
    fn is_right(&self) -> Result<bool> {
        Ok(self.pool.install(|| self.once()) == population(self.input, self.generations)?)
    }

    fn time(&self, iterations: u64) -> Duration {
        self.pool.install(|| repeated(iterations, || self.once()))
    }

    fn extra_heap(&self) -> u64 {
        self.pool.install(|| extra_heap(|| _ = black_box(self.once())))
    }
}
