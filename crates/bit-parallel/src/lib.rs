//! 64 cells a word, several words an instruction.
//!
//! # The idea
//!
//! Store one bit a cell, and count neighbors the way hardware adds: with AND, OR and XOR, one
//! binary digit of the sum to a word. The same few operations then decide 64 cells at once, or
//! 256 and more in a vector register.
//!
//! # A board going through it
//!
//! ```text
//!          cells   neighbors that it gives    as two words
//!                  to the middle row          twos    ones
//! above    0 1 0   1 1 1   left, mid, right   0 0 0   1 1 1
//! middle   0 0 1   0 1 0   left, right        0 0 0   0 1 0
//! below    1 1 1   2 3 2   left, mid, right   1 1 1   0 1 0
//!
//! their sum        3 5 3
//! middle, next     1 0 1
//! ```
//!
//! Read [`plain`] first: it is all of that in single words, and nothing more.
//!
//! The tuned [`Grid`] adds these steps, and `cargo bench -- tuning` shows what they buy:
//!
//! 1. `adder.rs` sums each row once for the three rows that need it, as in the diagram, where the
//!    plain form adds eight neighbors one by one.
//! 2. `sweep.rs` runs that on the widest vectors that the processor has. Rows get a dead word at
//!    each end, so the carry needs no `if`.
//! 3. `wave.rs` takes a few rows through many generations while they are in cache, since a large
//!    board would otherwise wait for memory.
//! 4. `bands.rs` gives each thread a band of rows.
//! 5. `pack.rs` packs with vectors too, since for one generation that is nearly all the work.
//!
//! # Cost
//!
//! O(mn / 64) time a generation for m rows of n cells, and O(mn / 64) words of space. Packing
//! touches every `i32` and costs more than many generations do, so keep a [`Grid`] between them.
//!
//! # The common mistake
//!
//! Forgetting the edges of a word. A shift must bring in a bit from the word next door, and the
//! spare bits past the last column must be cleared every generation, or life goes on in them.
//!
//! # When to choose it
//!
//! For many generations of a crowded board. It pays for every cell, live or dead, in every
//! generation; to escape that, read [`tiles`] next.
//!
//! [`tiles`]: ../life_tiles/index.html
//!
//! # Example
//!
//! ```
//! let mut grid = life_bit_parallel::Grid::new(3, 3);
//! grid.set_row(1, &[0b111]);
//! grid.advance(1001);
//! assert_eq!([grid.row(0), grid.row(1), grid.row(2)], [[0b010]; 3]);
//! ```

mod adder;
mod bands;
mod grid;
mod pack;
pub mod plain;
mod sweep;
mod wave;

pub use grid::Grid;

use fearless_simd::Level;
use sweep::Layout;

/// Advances `board` by one generation, in place.
///
/// The board is a rectangle of 0 and 1 of any size, `[]` and `[[]]` included. Anything else gives
/// meaningless cells or a panic; `life_formats::Board::from_rows` checks a board first.
pub fn game_of_life(board: &mut [Vec<i32>]) {
    advance_rows(Level::new(), board);
}

/// Packs, steps and unpacks a few rows at a time, so that they are still in cache to be written.
fn advance_rows(level: Level, board: &mut [Vec<i32>]) {
    const CELLS_AT_A_TIME: usize = 8192;
    let layout = Layout::new(level, board.first().map_or(0, Vec::len));
    let (height, stride) = (board.len(), layout.stride);
    let band = (CELLS_AT_A_TIME / layout.width.max(1)).max(2).min(height.max(1));
    // A band and the row on each side of it; `old` starts with the dead row above the board.
    let (mut old, mut new) = (vec![0; (band + 2) * stride], vec![0; band * stride]);
    pack::pack(level, &board[..height.min(1)], &mut old[stride..], stride);
    for top in (0..height).step_by(band) {
        let rows = band.min(height - top);
        let ahead = &board[top + 1..height.min(top + rows + 1)];
        pack::pack(level, ahead, &mut old[2 * stride..], stride);
        layout.step(&old[..(2 + ahead.len()) * stride], 1, &mut new[..rows * stride]);
        pack::unpack(level, &new, &mut board[top..top + rows], stride);
        old.copy_within(rows * stride..(rows + 2) * stride, 0);
    }
}

#[cfg(test)]
life_cases::board_suite!(game_of_life);
#[cfg(test)]
mod boundaries;
