//! 64 cells in each word, and several words in each instruction.
//!
//! # The idea
//!
//! Store each cell in one bit, and add neighbors the way hardware does: with AND, OR and XOR, and
//! with one word for each binary digit of the sum. The same few operations then decide 64 cells
//! at once, or 256 and more in a vector register.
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
//! Read [`plain`] first. It has only this idea, and works on one word at a time.
//!
//! The tuned [`Grid`] adds these steps, and `cargo bench -- tuning` shows what they gain:
//!
//! 1. `adder.rs` sums each row once for the three rows that need it, as in the diagram. The plain
//!    form adds the eight neighbors one by one.
//! 2. `sweep.rs` runs the adder on the widest vectors that the processor has. Each row gets a dead
//!    word at both ends, so the first and last words need no special case.
//! 3. `wave.rs` takes a few rows through many generations while they are in the cache. Otherwise
//!    a large board would wait for memory.
//! 4. `bands.rs` gives each thread a band of rows.
//! 5. `pack.rs` uses vectors to turn `i32` cells into bits. For a single generation, that is
//!    nearly all of the work.
//!
//! # Cost
//!
//! For m rows of n cells, a generation takes O(mn / 64) time, and the board takes O(mn / 64)
//! words. Packing reads every `i32` and costs as much as many generations, so keep the [`Grid`]
//! from one generation to the next.
//!
//! # The common mistake
//!
//! People forget the edges of a word. A shift must bring in a bit from the neighboring word. Also,
//! the unused bits after the last column must be cleared in every generation, or cells are born
//! there and count as neighbors.
//!
//! # When to choose it
//!
//! Choose it for many generations of a crowded board. It computes every cell, live or dead, in
//! every generation. To skip the parts that do not change, read [`tiles`] next.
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

/// Advances `board` by one generation.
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
