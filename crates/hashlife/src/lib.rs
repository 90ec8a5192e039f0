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
//! have been asked before. Read [`plain`] first: it is all of that, and nothing more.
//!
//! The tuned [`Universe`] keeps the same margin around the pattern (`universe.rs`), so that nothing
//! flies off. It adds these steps, and `cargo bench -- tuning` shows what they buy:
//!
//! 1. `leaf.rs` stops the recursion at 32×32 cells, and runs those through `bit-parallel`'s adder.
//!    Squares so small are quicker to compute than to look up, and they are most of all squares.
//! 2. `store.rs` names a square in 32 bits, gives every empty one the same name, and keeps no level
//!    or population. The work is waiting for memory, so a smaller square is a faster one.
//! 3. `step.rs` keeps the usual answer beside its square, which saves a second hash.
//! 4. `table.rs` stores each square once, and not again as a key.
//! 5. `collect.rs` frees squares, and `pace.rs` shortens the leaps, when memory runs out. That is
//!    why the recursion returns a `Result`.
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
//! [`tiles`] is faster. This is the last lesson; [`copy-buffer`] is where it all started.
//!
//! [`tiles`]: ../life_tiles/index.html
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
mod pace;
mod place;
pub mod plain;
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
