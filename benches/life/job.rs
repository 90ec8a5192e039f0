//! One benchmark with its input made: to be checked, timed, and have its heap counted.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Result, ensure};
use life_catalog::{Approach, DEFAULT_MEMORY, Engine, Solution};
use life_formats::World;
use life_judge::{Rows, oracle};
use life_measure::heap::{Heap, heap_of, heap_of_call};
use life_measure::rounds::{time_calls, time_each};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::answers::{is_right, population};
use crate::inputs::Input;
use crate::plan::{Benchmark, Work};
use crate::tuning::Count;

/// One generation of the infinite board.
pub(crate) type Step<S> = fn(&HashSet<(i64, i64), S>) -> HashSet<(i64, i64), S>;

pub(crate) struct Job(Box<dyn Timed>);

trait Timed {
    fn is_right(&self) -> Result<bool>;
    /// The seconds of one iteration, over `batch` passes through its inputs.
    fn time(&self, batch: usize) -> f64;
    /// The iterations that it takes to go through all its inputs.
    fn inputs(&self) -> u64 {
        1
    }
    fn heap(&self) -> Heap;
}

impl Job {
    /// Fails if its answer is wrong.
    pub(crate) fn checked(benchmark: &Benchmark) -> Result<Self> {
        let Benchmark { work, input, .. } = *benchmark;
        let call =
            |solution, expected| Box::new(Call { solution, expected, boards: input.boards() });
        let timed: Box<dyn Timed> = match work {
            Work::Step(approach) => call(approach.game_of_life, oracle),
            Work::Variant(solution) => call(solution, oracle),
            Work::Floor => call(flip, inverse),
            Work::StdSet => Box::new(BareSet::<RandomState>::new(life_hash_set::step, input)?),
            Work::FxSet(step) => Box::new(BareSet::new(step, input)?),
            Work::Count { count, generations } => {
                let pool = ThreadPoolBuilder::new().num_threads(1).build()?;
                Box::new(Counting { count, generations, pool, input, world: input.world() })
            }
            Work::Run { approach, generations, threads } => {
                let pool = ThreadPoolBuilder::new().num_threads(threads).build()?;
                Box::new(EngineRun { approach, generations, pool, input, world: input.world() })
            }
        };
        ensure!(timed.is_right()?, "{}: wrong answer", benchmark.id());
        Ok(Self(timed))
    }

    /// The time of so many iterations, for criterion.
    pub(crate) fn time(&self, iterations: u64) -> Duration {
        let batch = iterations.div_ceil(self.0.inputs()) as usize;
        Duration::from_secs_f64(self.turn(batch) * iterations as f64)
    }

    pub(crate) fn turn(&self, batch: usize) -> f64 {
        self.0.time(batch)
    }

    pub(crate) fn extra_heap(&self) -> u64 {
        self.0.heap().peak
    }
}

fn repeated<T>(batch: usize, work: impl Fn() -> T) -> f64 {
    time_each(vec![(); batch], |()| drop(black_box(work())))
}

fn flip(board: &mut [Vec<i32>]) {
    board.iter_mut().flatten().for_each(|cell| *cell ^= 1);
}

fn inverse(board: &[Vec<i32>]) -> Rows {
    board.iter().map(|row| row.iter().map(|&cell| i32::from(cell == 0)).collect()).collect()
}

/// One call on one board.
struct Call {
    solution: Solution,
    expected: fn(&[Vec<i32>]) -> Rows,
    boards: Vec<Rows>,
}

impl Timed for Call {
    fn is_right(&self) -> Result<bool> {
        Ok(self.boards.iter().all(|board| {
            let mut actual = board.clone();
            (self.solution)(&mut actual);
            actual == (self.expected)(board)
        }))
    }

    fn time(&self, batch: usize) -> f64 {
        time_calls(&|board| (self.solution)(board), &self.boards, batch)
    }

    fn inputs(&self) -> u64 {
        self.boards.len() as u64
    }

    fn heap(&self) -> Heap {
        heap_of_call(|board| (self.solution)(board), &self.boards[0])
    }
}

/// `hash-set`'s `step`, without conversion.
struct BareSet<S> {
    step: Step<S>,
    input: Input,
    live: HashSet<(i64, i64), S>,
}

impl<S: BuildHasher + Default> BareSet<S> {
    fn new(step: Step<S>, input: Input) -> Result<Self> {
        let world = input.world();
        let cells = world.to_board(world.frame())?.to_pattern(0, 0)?.cells();
        Ok(Self { step, input, live: cells.into_iter().collect() })
    }
}

impl<S: BuildHasher + Default> Timed for BareSet<S> {
    fn is_right(&self) -> Result<bool> {
        let next = (self.step)(&self.live).into_iter().collect();
        is_right(self.input, 1, &World::Pattern(next))
    }

    fn time(&self, batch: usize) -> f64 {
        repeated(batch, || (self.step)(black_box(&self.live)))
    }

    fn heap(&self) -> Heap {
        heap_of(|| drop(black_box((self.step)(&self.live))))
    }
}

/// Many generations in an approach's own representation.
struct EngineRun {
    approach: &'static Approach,
    generations: u64,
    pool: ThreadPool,
    input: Input,
    world: World,
}

impl EngineRun {
    /// Every run starts anew, so `hashlife` starts with nothing remembered.
    fn once(&self) -> Result<(f64, Engine)> {
        let mut engine = self.approach.start(&self.world, DEFAULT_MEMORY)?;
        let mut result = Ok(());
        let seconds = time_each([&mut engine], |engine| {
            result = engine.advance(self.generations, &mut |_| ControlFlow::Continue(()));
        });
        Ok(result.map(|()| (seconds, engine))?)
    }
}

impl Timed for EngineRun {
    fn is_right(&self) -> Result<bool> {
        self.pool.install(|| is_right(self.input, self.generations, &self.once()?.1.world()?))
    }

    fn time(&self, batch: usize) -> f64 {
        // The clock runs inside the pool, or it would also time the hand-over to the pool's thread.
        let one = |_| self.once().expect("it ran for the check").0;
        self.pool.install(|| (0..batch).map(one).sum::<f64>() / batch as f64)
    }

    fn heap(&self) -> Heap {
        self.pool.install(|| heap_of(|| drop(self.once())))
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

impl Timed for Counting {
    fn is_right(&self) -> Result<bool> {
        Ok(self.pool.install(|| self.once()) == population(self.input, self.generations)?)
    }

    fn time(&self, batch: usize) -> f64 {
        self.pool.install(|| repeated(batch, || self.once()))
    }

    fn heap(&self) -> Heap {
        self.pool.install(|| heap_of(|| _ = black_box(self.once())))
    }
}
