//! The representations that approaches keep between generations.

pub(crate) mod packed;
mod rows;
pub(crate) mod set;
pub(crate) mod tree;

use life_formats::Board;

use crate::{Engine, Error, Solution};

/// Loads an input into an engine, within a limit on memory.
pub(crate) type Start<Input, Engine> = fn(&Input, usize) -> Result<Box<Engine>, Error>;

/// How an approach for boards holds one.
#[derive(Clone, Copy, Debug)]
pub(crate) enum BoardKind {
    /// In LeetCode's shape, of which its `game_of_life` has this many `copies` at a time.
    Rows { copies: u8 },
    /// In a form of its own.
    Own(Start<Board, dyn Engine>),
}

impl BoardKind {
    pub(crate) fn start(
        self,
        solution: Solution,
        board: &Board,
        max_memory: usize,
    ) -> Result<Box<dyn Engine>, Error> {
        match self {
            Self::Rows { copies } => rows::start(solution, copies, board, max_memory),
            Self::Own(start) => start(board, max_memory),
        }
    }
}
