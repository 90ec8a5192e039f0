//! Between LeetCode's `i32` a cell and one bit a cell, laid out as [`Layout`] says.
//!
//! A vector comparison gives a mask with a bit for each lane, which is already packed.
//!
//! [`Layout`]: crate::sweep::Layout

use fearless_simd::{Level, dispatch, prelude::*};

pub(crate) fn pack(level: Level, rows: &[Vec<i32>], packed: &mut [u64], stride: usize) {
    dispatch!(level, simd => {
        for (row, words) in rows.iter().zip(packed.chunks_exact_mut(stride)) {
            // With the length in the type, the compiler unrolls the loop over a whole word.
            let (whole, rest) = row.as_chunks::<64>();
            for (cells, word) in whole.iter().zip(&mut words[1..]) {
                *word = pack_word(simd, cells);
            }
            words[1 + whole.len()] = pack_word(simd, rest);
        }
    });
}

pub(crate) fn unpack(level: Level, packed: &[u64], rows: &mut [Vec<i32>], stride: usize) {
    dispatch!(level, simd => {
        for (row, words) in rows.iter_mut().zip(packed.chunks_exact(stride)) {
            let (whole, rest) = row.as_chunks_mut::<64>();
            for (cells, &word) in whole.iter_mut().zip(&words[1..]) {
                unpack_word(simd, word, cells);
            }
            unpack_word(simd, words[1 + whole.len()], rest);
        }
    });
}

#[inline(always)]
fn pack_word<S: Simd>(simd: S, cells: &[i32]) -> u64 {
    let (mut word, mut x) = (0, 0);
    let mut vectors = cells.chunks_exact(S::i32s::LEN);
    for vector in &mut vectors {
        word |= S::i32s::from_slice(simd, vector).simd_eq(1).to_bitmask() << x;
        x += S::i32s::LEN;
    }
    (x..).zip(vectors.remainder()).fold(word, |word, (x, &cell)| word | (cell as u64) << x)
}

#[inline(always)]
fn unpack_word<S: Simd>(simd: S, mut word: u64, cells: &mut [i32]) {
    let mut vectors = cells.chunks_exact_mut(S::i32s::LEN);
    for vector in &mut vectors {
        (S::mask32s::from_bitmask(simd, word).to_vector() & 1).store_slice(vector);
        word >>= S::i32s::LEN;
    }
    for (x, cell) in vectors.into_remainder().iter_mut().enumerate() {
        *cell = (word >> x) as i32 & 1;
    }
}
