//! What a running approach can do.

use std::ops::ControlFlow;

use bytesize::ByteSize;
use life_formats::{Board, CellsError, Limit, Pattern, Rect, World};

/// Called now and then during a run with the generations done so far. It may stop the run.
pub type Watch<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

/// Cells in an approach's own representation.
pub trait Simulation: Send {
    /// Advances by `generations`.
    fn advance(&mut self, generations: u64, watch: Watch<'_>) -> Result<(), Error>;

    /// The number of live cells.
    fn population(&self) -> Result<u128, Error>;

    /// The whole board, or the pattern's bounding box.
    fn frame(&self) -> Result<Rect, Error>;

    /// The cells inside `frame`, with no copy made of the others.
    fn window(&self, frame: Rect) -> Result<Board, Error>;

    /// Frees what it can, and checks that a copy of all the cells then fits in its limit on memory.
    /// Most approaches have allowed for that when they started.
    fn make_room_for_a_copy(&mut self) -> Result<(), Error> {
        Ok(())
    }
}

/// Cells with dead edges.
pub trait OnBoard: Simulation {
    /// A copy of them.
    fn board(&self) -> Result<Board, Error>;
}

/// Cells on the infinite plane.
pub trait OnPlane: Simulation {
    /// A copy of them.
    fn pattern(&self) -> Result<Pattern, Error>;
}

/// An approach that is at home on the plane, and so needs this to run a board.
pub(crate) trait Crop: OnPlane {
    /// Kills every cell outside `frame`.
    fn crop(&mut self, frame: Rect) -> Result<(), Error>;
}

/// A board or a pattern inside an approach.
pub enum Engine {
    /// A board went in.
    Board(Box<dyn OnBoard>),
    /// A pattern went in.
    Plane(Box<dyn OnPlane>),
}

impl Engine {
    /// The cells, as the same kind of world that went in.
    pub fn world(&self) -> Result<World, Error> {
        match self {
            Self::Board(cells) => cells.board().map(World::Board),
            Self::Plane(cells) => cells.pattern().map(World::Pattern),
        }
    }
}

impl std::ops::Deref for Engine {
    type Target = dyn Simulation;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Board(cells) => cells.as_ref(),
            Self::Plane(cells) => cells.as_ref(),
        }
    }
}

impl std::ops::DerefMut for Engine {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Board(cells) => cells.as_mut(),
            Self::Plane(cells) => cells.as_mut(),
        }
    }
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
    /// The approach's own crate refused.
    #[error("failed: {0}")]
    Other(Box<dyn std::error::Error + Send + Sync>),
    /// A `game_of_life` left something other than a rectangle of 0 and 1.
    #[error("left a bad board: {cause}")]
    BadBoard {
        /// What is wrong with it.
        cause: CellsError,
        /// Its cells that are 1.
        population: u128,
    },
    /// The watcher stopped the run, and the engine is this many generations further on.
    #[error("was stopped")]
    Stopped(u64),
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
