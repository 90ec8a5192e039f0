//! Which approach to use when none is named, and which to advise when one has failed.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use life_formats::{Board, World};

use crate::memory::Size;
use crate::{Approach, OnBoard};

/// From the fastest on a crowded board to those that pay only for live cells.
const FOR_BOARDS: [&str; 5] = ["bit-parallel", "row-buffer", "tiles", "hashlife", "hash-set"];
const FOR_PATTERNS: [&str; 3] = ["hashlife", "tiles", "hash-set"];

/// `tiles` is faster than `bit-parallel` on a board if fewer than one of this many squares is busy.
const SQUARES_FOR_EACH_BUSY_ONE: usize = 32;
/// The side of those squares: one word, and about one tile.
const SQUARE: usize = 64;

/// How long another approach is tried before it is advised.
const TIME_TO_TRY: Duration = Duration::from_millis(500);

pub(crate) fn named(name: &str) -> &'static Approach {
    Approach::named(name).expect("it is in the list")
}

/// The fastest approach for `board`. It goes by the room that the live cells take, not by their number.
fn for_board(board: &Board, max_memory: usize) -> &'static Approach {
    let (size, tiles) = (Size::of(board), named("tiles"));
    // `tiles` must have room even if the cells spread over the whole board.
    if tiles.check(size.filled(), max_memory).is_ok() && is_mostly_empty(board, size.population) {
        tiles
    } else {
        for_a_crowded_board(size, max_memory)
    }
}

/// A square is busy if it has three live cells or more, since fewer cannot live on by themselves.
fn is_mostly_empty(board: &Board, population: u128) -> bool {
    let (across, down) = (board.width().div_ceil(SQUARE), board.height().div_ceil(SQUARE));
    let too_many = across * down / SQUARES_FOR_EACH_BUSY_ONE;
    let is_busy = |square: &usize| {
        let top = square / across * SQUARE;
        let mut cells = 0;
        (top..board.height().min(top + SQUARE)).any(|y| {
            cells += board.row(y)[square % across].count_ones();
            cells >= 3
        })
    };
    population / 3 < too_many as u128
        || (0..across * down).filter(is_busy).take(too_many).count() < too_many
}

/// The fastest approach that a crowded board fits in or, if there is none, the fastest.
pub fn for_a_crowded_board(size: Size, max_memory: usize) -> &'static Approach {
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
    let better = (current.name == "tiles").then(|| for_board(board, max_memory))?;
    let engine = better.is_for_boards().then(|| better.on_board(board, max_memory))?.ok()?;
    *current = better;
    Some(engine)
}

/// The approach for steps of any length, one after another. For one run of a pattern, see
/// [`fastest`](crate::fastest()).
pub fn for_steps(world: &World, max_memory: usize) -> &'static Approach {
    match world {
        World::Board(board) => for_board(board, max_memory),
        World::Pattern(_) => named(FOR_PATTERNS[0]),
    }
}

/// [`for_steps`] and then, for a board, the approaches to try if that runs out of memory. Only a run
/// can show what one for the plane needs.
pub fn in_turn(world: &World, max_memory: usize) -> Vec<&'static Approach> {
    let first = for_steps(world, max_memory);
    let is_another_chance = |other: &&Approach| {
        matches!(world, World::Board(_)) && !other.is_for_boards() && other.name != first.name
    };
    [first].into_iter().chain(FOR_BOARDS.map(named).into_iter().filter(is_another_chance)).collect()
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
