//! What a running approach can do.

use std::ops::ControlFlow;

use bytesize::ByteSize;
use life_formats::{Board, Cause, Limit, Rect, World};

/// Called now and then during a run with the generations done so far. It may stop the run.
pub type Watch<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

/// A board or pattern inside an approach.
pub trait Engine {
    /// Advances by `generations`.
    fn advance(&mut self, generations: u64, watch: Watch<'_>) -> Result<(), Error>;

    /// The cells, as the same kind of world that went in.
    fn world(&self) -> Result<World, Error>;

    /// The number of live cells.
    fn population(&self) -> Result<u128, Error> {
        Ok(self.world()?.population())
    }

    /// The whole board, or the pattern's bounding box.
    fn frame(&self) -> Result<Rect, Error> {
        Ok(self.world()?.frame())
    }

    /// The cells inside `frame`.
    fn window(&self, frame: Rect) -> Result<Board, Error> {
        Ok(self.world()?.to_board(frame)?)
    }
}

/// An engine on the infinite plane.
pub(crate) trait Plane: Engine {
    /// Kills every cell outside `frame`.
    fn crop(&mut self, frame: Rect) -> Result<(), Error>;
}

/// Why an approach gave no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It needs more than this many bytes.
    #[error("needs more than the limit of {} of memory", ByteSize(*.0 as u64))]
    Memory(usize),
    /// The pattern's bounding box cannot be a board.
    #[error("needs a board of {}×{}, {}", .0.width, .0.height, Limit::Board)]
    Box(Rect),
    /// It ran into a limit.
    #[error("goes {0}")]
    Limit(#[from] Limit),
    /// The quadtree refused.
    #[error("failed: {0}")]
    Tree(Box<dyn std::error::Error + Send + Sync>),
    /// A `game_of_life` left something other than a rectangle of 0 and 1.
    #[error("left a bad board: {cause}")]
    BadBoard {
        /// What is wrong with it.
        cause: Cause,
        /// Its cells that are 1.
        population: u128,
    },
    /// The watcher stopped the run, and the engine is this many generations further on.
    #[error("was stopped")]
    Stopped(u64),
}

pub(crate) fn check_memory(needed: i128, max_memory: usize) -> Result<(), Error> {
    if needed > max_memory as i128 { Err(Error::Memory(max_memory)) } else { Ok(()) }
}

/// Calls `advance` with the generations left until there are none, and `watch` in between.
/// `advance` says how many it did.
pub(crate) fn in_steps(
    generations: u64,
    watch: Watch<'_>,
    mut advance: impl FnMut(u64) -> Result<u64, Error>,
) -> Result<(), Error> {
    let mut done = 0;
    while done < generations {
        if done > 0 && watch(done).is_break() {
            return Err(Error::Stopped(done));
        }
        done += advance(generations - done)?;
    }
    Ok(())
}
