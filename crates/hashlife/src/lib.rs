//! The far future: a quadtree that remembers.
//!
//! # The idea
//!
//! Cut the plane into squares, each made of four smaller ones (a quadtree), and store each
//! distinct square only once, in a hash set. For some generations, nothing outside a square can
//! affect its center, so compute that future once, and reuse it wherever the square appears again.
//!
//! # A board going through it
//!
//! A change spreads by at most one cell per generation. So a square of side 4s decides its center,
//! of side 2s, for the next s generations. To compute that, solve the same problem for squares
//! that are half as wide:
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
//! Each level doubles both the width and the leap (the number of generations). It needs 13
//! answers from the level below, and most of those are already known. Read [`plain`] first. It
//! has only this idea.
//!
//! The tuned [`Universe`] keeps the same empty margin around the pattern (`universe.rs`), so that
//! no cell is lost. It adds these steps, and `cargo bench -- tuning` shows what they gain:
//!
//! 1. `leaf.rs` stops the recursion at 32×32 cells, and runs those through `bit-parallel`'s adder.
//!    Most squares are that small, and they are faster to compute than to look up.
//! 2. `store.rs` gives each square a 32-bit id, gives all empty squares the same id, and stores no
//!    level or population. Most time is spent waiting for memory, so smaller squares are faster.
//! 3. `step.rs` stores the most common answer beside its square, which saves a second lookup.
//! 4. `table.rs` stores each square once, and not a second time as a key.
//! 5. When memory runs out, `collect.rs` frees squares and `pace.rs` shortens the leaps. That is
//!    why the recursion returns a `Result`.
//!
//! # Cost
//!
//! Time and space grow with the number of *distinct* squares that ever appear. For a regular
//! pattern, that is O(log t) for t generations. In a chaotic pattern nothing repeats, so it takes
//! O(cells × t) like any other approach, plus the cost of the hash table.
//!
//! # The common mistake
//!
//! People leap without a margin. A step returns only the center of a square, so the pattern needs
//! enough empty space around it first. Otherwise the cells that travel outward are silently lost.
//!
//! # When to choose it
//!
//! Choose it for the far future of a regular pattern, such as a gun that emits gliders. For a
//! random pattern, [`tiles`] is faster. This is the last lesson; the first was [`copy-buffer`].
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

/// Advances `board` by one generation.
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
