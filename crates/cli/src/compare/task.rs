//! The work that every approach is given, and the timing of one batch of it.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;
use life_catalog::Approach;
use life_formats::{ReadOptions, World};
use life_input::{LEETCODE_EXAMPLE, soups};
use life_judge::{LEETCODE_SIDE, Rows};
use life_measure::rounds;

use crate::args::CompareArgs;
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
    pub(super) fn new(args: &CompareArgs) -> Result<Self> {
        let (generations, max_memory) = (args.count.generations, args.memory.max_memory);
        let options = ReadOptions::within(max_memory);
        let world = input::load(&args.source, LEETCODE_EXAMPLE, Purpose::Run(None), options)?.world;
        let rows = match &world {
            // Three boards: the input, the copy that is called on, and one that the call may make.
            World::Board(board) if generations == 1 => {
                let row = 3 * (4 * board.width() as u128 + 56);
                let bytes = board.height() as u128 * row;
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
        rounds::time_calls(&|board| (approach.game_of_life)(board), self.boards(), batch)
    }

    /// The seconds of all the generations, over `batch` fresh engines.
    pub(super) fn time_runs(&self, approach: &Approach, batch: usize) -> f64 {
        let engines = (0..batch).flat_map(|_| approach.start(&self.world, self.max_memory));
        // The result is ignored, because the first run has already checked it.
        rounds::time_each(engines, |engine| {
            let _ = engine.advance(self.generations, &mut |_| ControlFlow::Continue(()));
        })
    }
}
