//! What things take, worked out before they are made.

use life_formats::{Board, Rect};

use crate::Error;

/// An input and its conversions may take this much beyond the limit, so that a small limit still
/// means something for the approach itself.
pub const SLACK: usize = 16 << 20;

/// A pattern holds 64 cells and their place in this many bytes.
pub(crate) const BYTES_PER_WORD: u128 = 24;

/// As much as needs to be known of a board.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub(crate) width: u128,
    pub(crate) height: u128,
    /// What the packed board holds.
    pub bytes: u128,
    /// Its words that have a live cell, or about so.
    live_words: u128,
    pub(crate) population: u128,
}

impl Size {
    /// That of a board that is there.
    pub fn of(board: &Board) -> Self {
        let (bytes, population) = (board.bytes() as u128, board.population());
        let (width, height) = (board.width() as u128, board.height() as u128);
        Self { width, height, bytes, live_words: population.min(bytes / 8), population }
    }

    /// That of a half-live board that is yet to be made.
    pub fn of_soup(width: u64, height: u64) -> Self {
        let (width, height) = (u128::from(width), u128::from(height));
        let (words, population) = (width.div_ceil(64) * height, width * height / 2);
        Self {
            width,
            height,
            bytes: words.saturating_mul(8),
            live_words: population.min(words),
            population,
        }
    }

    /// That of the same board with every cell live.
    pub(crate) fn filled(self) -> Self {
        Self { live_words: self.bytes / 8, population: self.width * self.height, ..self }
    }

    pub(crate) fn of_dead(frame: Rect) -> Self {
        Self {
            width: frame.width as u128,
            height: frame.height as u128,
            bytes: 0,
            live_words: 0,
            population: 0,
        }
    }

    /// What it takes as a pattern: a word and its place, for each word with a live cell.
    pub fn pattern_bytes(self) -> u128 {
        self.live_words.saturating_mul(BYTES_PER_WORD)
    }
}

/// Checks an approach's own data.
pub(crate) fn check_own(bytes: u128, max_memory: usize) -> Result<(), Error> {
    if bytes > max_memory as u128 { Err(Error::Memory(max_memory)) } else { Ok(()) }
}

/// Checks an input together with what is made from it, and says how much is left.
///
/// # Errors
///
/// If they are past the limit and the [`SLACK`].
pub fn check_conversion(bytes: &[u128], max_memory: usize) -> Result<usize, Error> {
    let left = bytes
        .iter()
        .try_fold(max_memory.saturating_add(SLACK) as u128, |left, &bytes| left.checked_sub(bytes));
    left.map(|left| left as usize).ok_or(Error::Memory(max_memory))
}
