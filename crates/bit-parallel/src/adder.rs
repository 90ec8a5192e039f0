//! The rule as logic gates. Every bit of a word is a cell of its own, and none affects another.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// A word, or a vector of words.
pub(crate) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}

impl<T> Bits for T where
    T: Copy + BitAnd<Output = T> + BitOr<Output = T> + BitXor<Output = T> + Not<Output = T>
{
}

/// A number from 0 to 3 for each cell.
#[derive(Clone, Copy)]
pub(crate) struct Sum<B> {
    ones: B,
    twos: B,
}

/// A half adder: the sum of two cells.
#[inline(always)]
fn add_two<B: Bits>(a: B, b: B) -> Sum<B> {
    Sum { ones: a ^ b, twos: a & b }
}

/// A full adder: the sum of three.
#[inline(always)]
fn add_three<B: Bits>(a: B, b: B, c: B) -> Sum<B> {
    let first = add_two(a, b);
    let second = add_two(first.ones, c);
    Sum { ones: second.ones, twos: first.twos | second.twos }
}

/// Some cells of a row, with what they add to the neighbor counts around them.
#[derive(Clone, Copy)]
pub(crate) struct Row<B> {
    alive: B,
    /// Left and right: the neighbors that a cell has in its own row.
    sides: Sum<B>,
    /// Left, middle and right: those that it has in the row above or below.
    across: Sum<B>,
}

impl<B: Bits> Row<B> {
    #[inline(always)]
    pub(crate) fn new(left: B, alive: B, right: B) -> Self {
        Self { alive, sides: add_two(left, right), across: add_three(left, right, alive) }
    }
}

/// The next state of the cells of `row`.
#[inline(always)]
pub(crate) fn next<B: Bits>(above: Row<B>, row: Row<B>, below: Row<B>) -> B {
    let low = add_three(above.across.ones, row.sides.ones, below.across.ones);
    let high = add_three(above.across.twos, row.sides.twos, below.across.twos);
    // The count is low.ones + 2 × (low.twos + high.ones) + 4 × high.twos.
    let two_or_three = (low.twos ^ high.ones) & !high.twos;
    two_or_three & (low.ones | row.alive)
}
