//! How large things may be. Each limit is checked before anything expands.

pub(crate) const TEXT_BYTES: u64 = 512 << 20;
pub(crate) const BOARD_CELLS: i128 = 1 << 28;
pub(crate) const LISTED_CELLS: u128 = 1 << 26;

/// A limit that something went past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// The size of a text, after decompression.
    #[error("more than the limit of 512 MiB of text")]
    Text,
    /// The cells of a board, live or dead.
    #[error("more than the limit of 2^28 cells in a board")]
    Board,
    /// The live cells of a pattern that is written out one by one.
    #[error("more than the limit of 2^26 live cells in a list")]
    List,
    /// The plane ends where `i64` does.
    #[error("past the end of the plane, whose limit is the range of i64")]
    Plane,
    /// The memory that the caller allows.
    #[error("more than fits in the memory allowed")]
    Memory,
}
