//! One generation of packed rows, in vectors chosen when the program runs.
//!
//! `dispatch!` compiles its body once for each instruction set. Whatever it calls must be
//! `#[inline(always)]` to become part of that body.

use fearless_simd::{Level, dispatch, prelude::*};

use crate::adder::{Row, next};

/// How rows lie in memory. Cell `x` is bit `x % 64` of word `1 + x / 64`. The cells of a
/// row fill whole vectors, and one more vector of dead words is split between its two ends. So
/// every vector has a word on either side, and all rows are aligned alike.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    level: Level,
    pub(crate) width: usize,
    /// The words from one row to the next.
    pub(crate) stride: usize,
}

impl Layout {
    pub(crate) fn new(level: Level, width: usize) -> Self {
        fn lanes<S: Simd>(_: S) -> usize {
            S::u64s::LEN
        }
        let lanes = dispatch!(level, simd => lanes(simd));
        Self { level, width, stride: width.div_ceil(64).next_multiple_of(lanes) + lanes }
    }

    /// Clears the bits past the last column, in the word of `row` where they begin.
    pub(crate) fn trim(&self, row: &mut [u64]) {
        row[1 + self.width / 64] &= (1 << (self.width % 64)) - 1;
    }

    /// Fills `new` with the next generation of the rows of `old`, from row `first` on.
    /// Rows beyond `old` are dead.
    pub(crate) fn step(&self, old: &[u64], first: usize, new: &mut [u64]) {
        dispatch!(self.level, simd => sweep(simd, self.stride, old, first, new));
        new.chunks_exact_mut(self.stride).for_each(|row| self.trim(row));
    }
}

/// Goes down one column of vectors at a time. Each row's sums serve three rows, and this way they
/// stay in registers for all of them.
#[inline(always)]
fn sweep<S: Simd>(simd: S, stride: usize, old: &[u64], first: usize, new: &mut [u64]) {
    let lanes = S::u64s::LEN;
    let zero = S::u64s::splat(simd, 0);
    let dead = Row::new(zero, zero, zero);
    let (before, old) = old.split_at(first * stride);
    let Some((top, rest)) = old.split_at_checked(stride) else { return };
    for word in (0..stride - lanes).step_by(lanes) {
        let mut above = match before.rchunks_exact(stride).next() {
            Some(words) => load(simd, words, word),
            None => dead,
        };
        let mut row = load(simd, top, word);
        let mut new_rows = new.chunks_exact_mut(stride);
        for (words_below, new_row) in rest.chunks_exact(stride).zip(&mut new_rows) {
            let below = load(simd, words_below, word);
            next(above, row, below).store_slice(&mut new_row[word + 1..][..lanes]);
            (above, row) = (row, below);
        }
        if let Some(last_row) = new_rows.next() {
            next(above, row, dead).store_slice(&mut last_row[word + 1..][..lanes]);
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, row: &[u64], word: usize) -> Row<S::u64s> {
    let lanes = S::u64s::LEN;
    let words = &row[word..][..lanes + 2];
    // Loading one word early and one late puts each word's neighbors in its own lane.
    let before = S::u64s::from_slice(simd, &words[..lanes]);
    let cells = S::u64s::from_slice(simd, &words[1..][..lanes]);
    let after = S::u64s::from_slice(simd, &words[2..]);
    Row::new((cells << 1) | (before >> 63), cells, (cells >> 1) | (after << 63))
}
