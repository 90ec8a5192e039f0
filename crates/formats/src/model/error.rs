//! Why some rows are no board, or some nodes no pattern.

use crate::Limit;

/// What is wrong with the rows of a board, or with the nodes of a pattern.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CellsError {
    /// A cell other than 0 and 1.
    #[error("expected 0 or 1, found `{0}`")]
    Value(i32),
    /// A row of another length than the first.
    #[error("row {row} has a length of {found}, but the first row has {expected}")]
    Ragged {
        /// The row, counted from 1.
        row: usize,
        /// Its length.
        found: usize,
        /// The first row's length.
        expected: usize,
    },
    /// A node whose child is not an earlier node of half its size.
    #[error("child {0} is not an earlier node that is one level down")]
    Child(u32),
    /// A tree that has no root, or a level that cannot be.
    #[error(
        "a node's level must be from 4 to 120, and the last node, the root, must be such a one"
    )]
    Level,
    /// Too much of something.
    #[error(transparent)]
    Limit(#[from] Limit),
}
