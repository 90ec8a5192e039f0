//! The far future: a quadtree that remembers.
//!
//! # The idea
//!
//! Cut the plane into squares, each made of four smaller ones, and store every distinct square
//! once, in a hash set like the one that held live cells. A square's center cannot hear from
//! outside for a while, so its future depends on the square alone: work it out once, remember it,
//! and reuse it wherever and whenever that square turns up again.
//!
//! # A board going through it
//!
//! News travels one cell a generation. So a square of side 4s fixes its center, of side 2s, for
//! s generations. Getting there takes the same question, asked of squares half as wide:
//!
//! ```text
//! 16 tiles of side s      9 tiles, s/2 later       4 tiles, s later
//!
//!      a b c d
//!      e f g h                  A B C
//!      i j k l                  D E F                    W X
//!      m n o p                  G H I                    Y Z
//!
//!                        A is the center of a b   W is the center of A B
//!                                           e f                      D E
//! ```
//!
//! Each level up doubles both the width and the leap in time, for 13 questions, most of which
//! have been asked before. That recursion is `step.rs`. `table.rs` and `store.rs` keep each square
//! once, `leaf.rs` does the smallest squares by brute force, `collect.rs` frees memory, and
//! `universe.rs` keeps a margin around the pattern so that nothing flies off.
//!
//! # Cost
//!
//! Time and space go with the number of *distinct* squares that the pattern ever shows. For a
//! regular pattern that is O(log t) for t generations. For chaos nothing repeats, and it is
//! O(cells × t) like any other approach, with a hash table on top.
//!
//! # The common mistake
//!
//! Leaping without a margin. A step returns only the center, so the pattern must first be wrapped
//! in enough empty space for all that it can reach, or its gliders vanish without a trace.
//!
//! # When to choose it
//!
//! For the far future of a pattern with structure: guns, breeders, machines. For a random soup,
//! [`bit-parallel`] is faster. This is the last lesson; [`copy-buffer`] is where it all started.
//!
//! [`bit-parallel`]: ../life_bit_parallel/index.html
//! [`copy-buffer`]: ../life_copy_buffer/index.html
//!
//! # Example
//!
//! ```
//! use life_hashlife::Universe;
//!
//! let glider = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
//! let mut universe = Universe::from_cells(glider, Universe::DEFAULT_MEMORY)?;
//! universe.advance(4_000_000_000_000)?;
//! assert_eq!(universe.population(), 5);
//! assert_eq!(universe.bounding_box().unwrap().left, 1_000_000_000_000);
//! # Ok::<(), life_hashlife::Error>(())
//! ```

mod build;
mod collect;
mod leaf;
mod place;
mod query;
mod step;
mod store;
mod table;
mod universe;

pub use build::Node;
pub use place::Bounds;
pub use universe::{Error, Universe};

/// Advances `board` by one generation, in place.
///
/// The board is a rectangle of 0 and 1 of any size, `[]` and `[[]]` included. Anything else gives
/// meaningless cells or a panic; `life_formats::Board::from_rows` checks a board first.
pub fn game_of_life(board: &mut [Vec<i32>]) {
    let mut live = Vec::new();
    for (y, line) in (0..).zip(board.iter_mut()) {
        for (x, cell) in (0..).zip(line).filter(|(_, cell)| **cell == 1) {
            live.push((x, y));
            *cell = 0;
        }
    }
    let fits = "the tree is far smaller than the board, which is in memory";
    let mut universe = Universe::from_cells(live, usize::MAX).expect(fits);
    universe.advance(1).expect(fits);
    let (width, height) = (board.first().map_or(0, Vec::len) as i64, board.len() as i64);
    for (x, y) in
        universe.cells_in(Bounds { left: 0, top: 0, right: width - 1, bottom: height - 1 })
    {
        board[y as usize][x as usize] = 1;
    }
}

#[cfg(test)]
life_cases::board_suite!(game_of_life);
#[cfg(test)]
life_cases::plane_suite!(|cells, generations| {
    let mut universe =
        Universe::from_cells(cells.iter().copied(), Universe::DEFAULT_MEMORY).unwrap();
    universe.advance(generations).unwrap();
    universe.cells()
});
