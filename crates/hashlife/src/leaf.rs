//! The smallest squares, whose future is cheaper to compute than to look up.

use fearless_simd::{Level, dispatch, prelude::*, u32x8};

/// 16×16 cells: the cell `(x, y)` is bit `x` of row `y`.
pub(crate) type Leaf = [u16; 16];

/// The center of four leaves after at most 8 generations.
#[inline]
pub(crate) fn center(vectors: Level, leaves: [&Leaf; 4], generations: u64) -> Leaf {
    dispatch!(vectors, simd => step(simd, leaves, generations))
}

/// Steps 32×32 cells in four vectors. What happens at their edges is wrong, but that spreads only
/// a cell a generation, and never reaches the center.
#[inline(always)]
fn step<S: Simd>(simd: S, [nw, ne, sw, se]: [&Leaf; 4], generations: u64) -> Leaf {
    let mut rows = [0; 32];
    for y in 0..16 {
        rows[y] = u32::from(nw[y]) | u32::from(ne[y]) << 16;
        rows[y + 16] = u32::from(sw[y]) | u32::from(se[y]) << 16;
    }
    // Vector k holds rows k, k + 4, k + 8…, so the rows above and below are whole vectors too.
    let load = |k: usize| u32x8::from_slice(simd, &rows[8 * k..][..8]);
    let (even_north, odd_north) = load(0).deinterleave(load(1));
    let (even_south, odd_south) = load(2).deinterleave(load(3));
    let (mut a, mut c) = even_north.deinterleave(even_south);
    let (mut b, mut d) = odd_north.deinterleave(odd_south);

    for _ in 0..generations {
        let [sum_a, sum_b, sum_c, sum_d] = [across(a), across(b), across(c), across(d)];
        let above_a =
            [sum_d[0].rotate_elements_right::<1>(), sum_d[1].rotate_elements_right::<1>()];
        let below_d = [sum_a[0].rotate_elements_left::<1>(), sum_a[1].rotate_elements_left::<1>()];
        a = next(above_a, a, sum_b);
        b = next(sum_a, b, sum_c);
        c = next(sum_b, c, sum_d);
        d = next(sum_c, d, below_d);
    }

    let (even_north, even_south) = a.interleave(c);
    let (odd_north, odd_south) = b.interleave(d);
    even_north.zip_high(odd_north).store_slice(&mut rows[..8]);
    even_south.zip_low(odd_south).store_slice(&mut rows[8..16]);
    std::array::from_fn(|y| (rows[y] >> 8) as u16)
}

/// A number from 0 to 3 for each cell, as its ones and its twos.
type Sum<S> = [u32x8<S>; 2];

#[inline(always)]
fn add<S: Simd>(a: u32x8<S>, b: u32x8<S>, c: u32x8<S>) -> Sum<S> {
    [a ^ b ^ c, (a & b) | ((a ^ b) & c)]
}

/// The sum of each cell and the two beside it.
#[inline(always)]
fn across<S: Simd>(cells: u32x8<S>) -> Sum<S> {
    add(cells << 1, cells >> 1, cells)
}

/// The rule, as in `bit-parallel`, whose adder this crate repeats so that it can be read alone.
#[inline(always)]
fn next<S: Simd>(above: Sum<S>, alive: u32x8<S>, below: Sum<S>) -> u32x8<S> {
    let (left, right) = (alive << 1, alive >> 1);
    let [ones, carry] = add(above[0], below[0], left ^ right);
    let [twos, fours] = add(above[1], below[1], left & right);
    (twos ^ carry) & !fours & (ones | alive)
}
