//! A board or a pattern.

use crate::model::geometry::Strip;
use crate::{Board, Limit, Pattern, Rect};

/// Cells, and what happens at their edges.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum World {
    /// Bounded, as in LeetCode.
    Board(Board),
    /// On the infinite plane.
    Pattern(Pattern),
}

impl World {
    /// The number of live cells.
    pub fn population(&self) -> u128 {
        match self {
            Self::Board(board) => board.population(),
            Self::Pattern(pattern) => pattern.population(),
        }
    }

    /// The whole board, or the pattern's bounding box.
    pub fn frame(&self) -> Rect {
        match self {
            Self::Board(board) => board.frame(),
            Self::Pattern(pattern) => pattern.bounds(),
        }
    }

    /// The cells inside `frame`, as a board of that size.
    ///
    /// # Errors
    ///
    /// If the board would have too many cells.
    pub fn to_board(&self, frame: Rect) -> Result<Board, Limit> {
        match self {
            Self::Board(board) => board.reframed(frame),
            Self::Pattern(pattern) => pattern.to_board(frame),
        }
    }

    /// About the memory that it holds.
    pub fn bytes(&self) -> usize {
        match self {
            Self::Board(board) => board.bytes(),
            Self::Pattern(pattern) => pattern.bytes(),
        }
    }

    /// Visits the live cells in reading order.
    pub(crate) fn try_for_each_strip<E>(
        &self,
        visit: impl FnMut(Strip) -> Result<(), E>,
    ) -> Result<(), E> {
        match self {
            Self::Board(board) => board.strips().try_for_each(visit),
            Self::Pattern(pattern) => pattern.try_for_each_strip(visit),
        }
    }
}
