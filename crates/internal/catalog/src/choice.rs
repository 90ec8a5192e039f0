//! Which approach to use when none is named, and which to advise when one has failed.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use life_formats::{Board, World};

use crate::memory::Size;
use crate::{Approach, OnBoard};

/// From the fastest on a crowded board to those that pay only for live cells.
const FOR_BOARDS: [&str; 4] = ["bit-parallel", "row-buffer", "tiles", "hash-set"];
const FOR_PATTERNS: [&str; 3] = ["hashlife", "tiles", "hash-set"];

/// From this many cells for each live one, `tiles` is faster than `bit-parallel` on a board.
const CELLS_FOR_EACH_LIVE_ONE: u128 = 1 << 14;

/// How long another approach is tried before it is advised.
const TIME_TO_TRY: Duration = Duration::from_millis(500);

pub(crate) fn named(name: &str) -> &'static Approach {
    Approach::named(name).expect("it is in the list")
}

/// The fastest approach that a board fits in or, if there is none, the fastest on a crowded one.
pub fn for_board(size: Size, max_memory: usize) -> &'static Approach {
    // `tiles` must have room even if the cells spread over the whole board.
    let is_sparse =
        size.population.saturating_mul(CELLS_FOR_EACH_LIVE_ONE) < size.width * size.height;
    if is_sparse && named("tiles").check(size.filled(), max_memory).is_ok() {
        return named("tiles");
    }
    let all = FOR_BOARDS.map(named);
    all.into_iter().find(|approach| approach.check(size, max_memory).is_ok()).unwrap_or(all[0])
}

/// For [`advance_skipping`](crate::advance_skipping): an engine for a board that has become too
/// crowded for `tiles`, which is the `current` approach.
pub fn when_crowded(
    current: &mut &Approach,
    board: &Board,
    max_memory: usize,
) -> Option<Box<dyn OnBoard>> {
    let better = (current.name == "tiles").then(|| for_board(Size::of(board), max_memory))?;
    let engine = better.is_for_boards().then(|| better.on_board(board, max_memory))?.ok()?;
    *current = better;
    Some(engine)
}

/// The approach for steps of any length, one after another. For one run of a pattern, see
/// [`fastest`](crate::fastest()).
pub fn for_steps(world: &World, max_memory: usize) -> &'static Approach {
    match world {
        World::Board(board) => for_board(Size::of(board), max_memory),
        World::Pattern(_) => named(FOR_PATTERNS[0]),
    }
}

/// What is still known of an input when a run of it has failed.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    /// Its size, if it is a board.
    pub size: Option<Size>,
    /// Its cells, if they were small enough to keep.
    pub world: Option<&'a World>,
    /// How far it was to go.
    pub generations: u64,
    /// The limit on memory.
    pub max_memory: usize,
}

impl Known<'_> {
    /// An approach, other than those that `failed`, that is sure to work: one for boards that has
    /// room, or else one that has just been seen to finish.
    pub fn workaround(&self, failed: &[&str]) -> Option<&'static Approach> {
        let has_room = |approach: &&Approach| {
            approach.is_for_boards()
                && self.size.is_some_and(|size| approach.check(size, self.max_memory).is_ok())
        };
        let finishes = |approach: &&Approach| {
            let start = Instant::now();
            let mut in_time = |_| {
                if start.elapsed() < TIME_TO_TRY {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            };
            let engine = self.world.and_then(|world| approach.start(world, self.max_memory).ok());
            engine.is_some_and(|mut engine| engine.advance(self.generations, &mut in_time).is_ok())
        };
        let others = |names: &'static [&str]| {
            names.iter().filter(|name| !failed.contains(name)).map(|name| named(name))
        };
        others(&FOR_BOARDS).find(has_room).or_else(|| others(&FOR_PATTERNS).find(finishes))
    }
}
