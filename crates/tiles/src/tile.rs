//! One visit to one tile, in vectors chosen when the program runs.
//!
//! Everything here is `#[inline(always)]`, to be compiled anew for each instruction set.

use fearless_simd::{prelude::*, u64x8};

/// The most generations of one visit, and so the cells of halo that it needs.
pub(crate) const HALO: u64 = 6;
pub(crate) const WIDTH: i64 = 64 - 2 * HALO as i64;
/// Six vectors of eight rows, with one more for the halo above and one for that below.
pub(crate) const HEIGHT: i64 = 48;

/// The cell `(x, y)` is bit `HALO + x` of word `y`, which leaves room for the halo on both sides.
pub(crate) type Words = [u64; HEIGHT as usize];

pub(crate) const EMPTY: Words = [0; HEIGHT as usize];
pub(crate) const INSIDE: u64 = u64::MAX >> (2 * HALO) << HALO;

/// The center of a 3×3 block of tiles, in reading order, after at most [`HALO`] generations.
#[inline(always)]
pub(crate) fn visit<S: Simd>(simd: S, block: [&Words; 9], generations: u64) -> Words {
    let mut rows = [u64x8::splat(simd, 0); 8];
    for (index, vector) in rows.iter_mut().enumerate() {
        // The last eight rows of the tiles above, all of these, and the first eight of those below.
        let (tiles, y) = (&block[index.div_ceil(6) * 3..], (index + 5) % 6 * 8);
        let west = u64x8::from_slice(simd, &tiles[0][y..y + 8]);
        let east = u64x8::from_slice(simd, &tiles[2][y..y + 8]);
        *vector = west >> WIDTH as u32
            | u64x8::from_slice(simd, &tiles[1][y..y + 8])
            | east << WIDTH as u32;
    }
    rows = transpose(rows);
    for _ in 0..generations {
        rows = step(rows);
    }
    rows = transpose(rows);
    let mut center = EMPTY;
    for (words, vector) in center.chunks_exact_mut(8).zip(&rows[1..]) {
        (*vector & INSIDE).store_slice(words);
    }
    center
}

/// Which tiles of the 3×3 block can see a difference between `old` and `new`: bit `i` for tile `i`.
#[inline(always)]
pub(crate) fn witnesses(old: &Words, new: &Words) -> u16 {
    const WEST: u64 = (1 << (2 * HALO)) - 1;
    const EAST: u64 = WEST.reverse_bits();
    // Whole vectors of rows are quicker to look through than just six, and wake few tiles in vain.
    let across = |from: usize, to: usize| {
        let changed = (from..to).fold(0, |all, y| all | (old[y] ^ new[y]));
        u16::from(changed & WEST != 0)
            | u16::from(changed != 0) << 1
            | u16::from(changed & EAST != 0) << 2
    };
    across(0, 8) | across(0, EMPTY.len()) << 3 | across(EMPTY.len() - 8, EMPTY.len()) << 6
}

/// Afterwards, vector k holds rows k, k + 8, k + 16…, so the rows above and below all of its rows
/// are whole vectors too.
#[inline(always)]
fn transpose<S: Simd>(mut rows: [u64x8<S>; 8]) -> [u64x8<S>; 8] {
    for _ in 0..3 {
        let old = rows;
        for pair in 0..4 {
            (rows[pair], rows[pair + 4]) = old[2 * pair].deinterleave(old[2 * pair + 1]);
        }
    }
    rows
}

/// One generation of transposed rows, with `bit-parallel`'s adder and no carry between words.
#[inline(always)]
fn step<S: Simd>(rows: [u64x8<S>; 8]) -> [u64x8<S>; 8] {
    // Each row's sums, with those of the rows above the first vector and below the last.
    let mut across = [[rows[0]; 2]; 10];
    for (sum, &row) in across[1..].iter_mut().zip(&rows) {
        *sum = add(row << 1, row >> 1, row);
    }
    across[0] =
        [across[8][0].rotate_elements_right::<1>(), across[8][1].rotate_elements_right::<1>()];
    across[9] =
        [across[1][0].rotate_elements_left::<1>(), across[1][1].rotate_elements_left::<1>()];

    let mut next = rows;
    for (index, row) in next.iter_mut().enumerate() {
        let (above, below, left, right) = (across[index], across[index + 2], *row << 1, *row >> 1);
        let [ones, carry] = add(above[0], below[0], left ^ right);
        let [twos, fours] = add(above[1], below[1], left & right);
        *row = (twos ^ carry) & !fours & (ones | *row);
    }
    next
}

/// The sum of three cells, as its ones and its twos.
#[inline(always)]
fn add<S: Simd>(a: u64x8<S>, b: u64x8<S>, c: u64x8<S>) -> [u64x8<S>; 2] {
    [a ^ b ^ c, (a & b) | ((a ^ b) & c)]
}

#[cfg(test)]
mod tests;
