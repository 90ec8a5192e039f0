//! One visit to one tile: gather its rows, advance them, and put them back.
//!
//! A word is a row, so a vector is two, four or eight rows, whichever the processor has. All that
//! uses vectors is `#[inline(always)]`, to be compiled anew for each instruction set.

use std::ops::Range;

use fearless_simd::prelude::*;

/// The most generations of one visit, and so the cells of halo that it needs.
pub(crate) const HALO: usize = 6;
pub(crate) const WIDTH: i64 = 64 - 2 * HALO as i64;
/// A whole number of vectors, on any processor.
pub(crate) const HEIGHT: usize = 48;

/// The cell `(x, y)` is bit `HALO + x` of word `y`, which leaves room for the halo on both sides.
pub(crate) type Words = [u64; HEIGHT];

pub(crate) const EMPTY: Words = [0; HEIGHT];
pub(crate) const INSIDE: u64 = u64::MAX >> (2 * HALO) << HALO;

/// Where a tile has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Changes {
    /// Bit `y` for each row.
    pub(crate) rows: u64,
    /// For each column, the bit that it has in a word.
    pub(crate) columns: u64,
}

/// The words that a visit works on. They have room for the rows of three tiles, one above the
/// other, and the tile that is visited is the middle one.
#[repr(align(64))]
pub(crate) struct Window(pub(crate) [u64; 3 * HEIGHT]);

/// The rows from the first to the last bit of `awake_rows`, and a few more to fill whole vectors.
#[inline(always)]
pub(crate) fn span<S: Simd>(_: S, awake_rows: u64) -> Range<usize> {
    let (first, last) = (awake_rows.trailing_zeros() as usize, awake_rows.ilog2() as usize);
    let length = (last + 1 - first).next_multiple_of(S::u64s::LEN);
    let first = first.min(HEIGHT - length);
    first..first + length
}

impl Window {
    /// Copies in some `rows` of a tile, with their halo. `block` gives the 3×3 tiles around it, by
    /// their place in reading order.
    #[inline(always)]
    pub(crate) fn gather<'a, S: Simd>(
        &mut self,
        simd: S,
        block: impl Fn(usize) -> &'a Words,
        rows: &Range<usize>,
    ) {
        let lanes = S::u64s::LEN;
        let (top, bottom) =
            ((HEIGHT + rows.start - HALO) / lanes * lanes, HEIGHT + rows.end + HALO);
        for band in top / HEIGHT..bottom.div_ceil(HEIGHT) {
            let (west, middle, east) = (block(3 * band), block(3 * band + 1), block(3 * band + 2));
            let window = &mut self.0[band * HEIGHT..][..HEIGHT];
            let wanted = top.saturating_sub(band * HEIGHT)..HEIGHT.min(bottom - band * HEIGHT);
            for y in vectors::<S>(wanted) {
                let halo =
                    load(simd, west, y) >> WIDTH as u32 | load(simd, east, y) << WIDTH as u32;
                store::<S>(halo | load(simd, middle, y), window, y);
            }
        }
    }

    /// Advances those `rows` by at most [`HALO`] generations.
    ///
    /// Each new row is stored in place of the row above it, which nothing needs any more. So no
    /// second buffer is needed, and everything moves up by one word in each generation. The rows at
    /// both ends lack a neighbor, so each generation has two rows less than the one before.
    #[inline(always)]
    pub(crate) fn advance<S: Simd>(&mut self, simd: S, rows: &Range<usize>, generations: usize) {
        let top = HEIGHT + rows.start - generations;
        for later in (0..generations).rev() {
            for y in vectors::<S>(top..top + rows.len() + 2 * later) {
                let words = &mut self.0;
                let (above, below) = (load(simd, words, y), load(simd, words, y + 2));
                store::<S>(next::<S>(above, load(simd, words, y + 1), below), words, y);
            }
        }
    }

    /// Copies those `rows` out into `new`, and says where they differ from `old`.
    #[inline(always)]
    pub(crate) fn put_back<S: Simd>(
        &self,
        simd: S,
        [old, new]: [&mut Words; 2],
        rows: Range<usize>,
        generations: usize,
    ) -> Changes {
        let tile = &self.0[HEIGHT - generations..][..HEIGHT];
        let (mut changed_rows, mut columns) = (0, S::u64s::splat(simd, 0));
        for y in vectors::<S>(rows) {
            let words = load(simd, tile, y) & INSIDE;
            store::<S>(words, new, y);
            let difference = words ^ load(simd, old, y);
            changed_rows |= (!difference.simd_eq(0)).to_bitmask() << y;
            columns |= difference;
        }
        let columns = columns.as_slice().iter().fold(0, |all, word| all | word);
        Changes { rows: changed_rows, columns }
    }
}

/// The next generation of `row`, with `bit-parallel`'s adder. A pair is a sum's ones and twos.
#[inline(always)]
fn next<S: Simd>(above: S::u64s, row: S::u64s, below: S::u64s) -> S::u64s {
    // A cell's neighbors are the two in its own column, and the whole columns on both sides.
    let own = [above ^ below, above & below];
    let whole = add::<S>(above, below, row);
    let [ones, carry] = add::<S>(whole[0] << 1, whole[0] >> 1, own[0]);
    let [twos, fours] = add::<S>(whole[1] << 1, whole[1] >> 1, own[1]);
    (twos ^ carry) & !fours & (ones | row)
}

/// The sum of three cells.
#[inline(always)]
fn add<S: Simd>(a: S::u64s, b: S::u64s, c: S::u64s) -> [S::u64s; 2] {
    // AVX-512 has one instruction for any function of three words, if no part of it is shared.
    let either = if S::u64s::LEN == 8 { a | b } else { a ^ b };
    [a ^ b ^ c, (a & b) | (either & c)]
}

/// The first row of each vector that it takes to cover `rows`.
#[inline(always)]
fn vectors<S: Simd>(rows: Range<usize>) -> impl Iterator<Item = usize> {
    rows.step_by(S::u64s::LEN)
}

#[inline(always)]
fn load<S: Simd>(simd: S, words: &[u64], y: usize) -> S::u64s {
    S::u64s::from_slice(simd, &words[y..y + S::u64s::LEN])
}

#[inline(always)]
fn store<S: Simd>(vector: S::u64s, words: &mut [u64], y: usize) {
    vector.store_slice(&mut words[y..y + S::u64s::LEN]);
}

#[cfg(test)]
mod tests;
