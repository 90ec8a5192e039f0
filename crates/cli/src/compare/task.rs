//! The work that every approach is given, and the timing of one batch of it.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use life_catalog::Approach;
use life_catalog::input::LEETCODE_EXAMPLE;
use life_catalog::race::{LEETCODE_SIDE, Rows, soups};
use life_formats::World;

use crate::args::Compare;
use crate::input::{self, Purpose};

pub(super) struct Task {
    pub(super) world: World,
    pub(super) generations: u64,
    pub(super) max_memory: usize,
    pub(super) timeout: Duration,
    /// The input in LeetCode's shape, if the task is LeetCode's: one generation of a board.
    pub(super) rows: Option<Rows>,
    /// If there are any, calls are timed on these, since the input is too small to tell much.
    pub(super) soups: Vec<Rows>,
}

impl Task {
    pub(super) fn new(args: &Compare) -> Result<Self> {
        let (generations, max_memory) = (args.count.generations, args.memory.max_memory);
        let (world, _) =
            input::load(&args.source, LEETCODE_EXAMPLE, Purpose::Run(None), max_memory)?;
        let rows = match &world {
            // The board, the copy that is called on, and room for that call.
            World::Board(board) if generations == 1 => {
                let bytes = 3 * board.height() as u128 * (4 * board.width() as u128 + 56);
                (bytes <= max_memory as u128).then(|| board.to_rows())
            }
            _ => None,
        };
        let is_example = args.source.board.is_none() && args.source.size.is_none() && !args.json;
        let soups = if is_example && rows.is_some() { soups(LEETCODE_SIDE) } else { Vec::new() };
        Ok(Self { world, generations, max_memory, timeout: args.timeout, rows, soups })
    }

    pub(super) fn has_calls(&self) -> bool {
        self.rows.is_some()
    }

    /// The boards that calls are timed on.
    pub(super) fn boards(&self) -> &[Rows] {
        if self.soups.is_empty() { self.rows.as_slice() } else { &self.soups }
    }

    /// The seconds of one `game_of_life`, over `batch` fresh copies of each board.
    pub(super) fn time_calls(&self, approach: &Approach, batch: usize) -> f64 {
        let mut boards: Vec<Rows> = (0..batch).flat_map(|_| self.boards()).cloned().collect();
        let start = Instant::now();
        boards.iter_mut().for_each(|board| (approach.game_of_life)(black_box(board)));
        start.elapsed().as_secs_f64() / boards.len() as f64
    }

    /// The seconds of all the generations, over `batch` fresh engines.
    pub(super) fn time_runs(&self, approach: &Approach, batch: usize) -> f64 {
        let engines = (0..batch).flat_map(|_| approach.start(&self.world, self.max_memory));
        let mut engines: Vec<_> = engines.collect();
        let start = Instant::now();
        for engine in &mut engines {
            // The first run has shown how this ends.
            let _ = engine.advance(self.generations, &mut |_| ControlFlow::Continue(()));
        }
        start.elapsed().as_secs_f64() / batch as f64
    }
}
