//! Work only where something changes.
//!
//! # The idea
//!
//! Keep a hash map, as `hash-set` does, but let each entry be a tile of many cells, packed into
//! words as in `bit-parallel`. A tile that did not change will not change next time either, so it
//! sleeps (is skipped) until the edge of a neighboring tile changes.
//!
//! # A board going through it
//!
//! To visit a tile, copy its rows into words together with their halo: a border of six cells from
//! the tiles around it. Then run six generations on those words alone. Their outermost cells lack
//! neighbors and go wrong, but an error moves only one cell per generation, so it never reaches
//! the tile (`tile.rs`). Last, wake the rows that are near a changed cell, in this tile and those
//! around it (`plane.rs`). The next visit computes only those rows.
//!
//! ```text
//! one word of a visit:   6 of halo │ 52 of the tile │ 6 of halo       a tile has 48 rows
//!
//! a blinker, and a glider               some visits later
//! ┌───────┬───────┐                     ┌───────┐       ┌───────┐
//! │       │   #   │                     │       │       │       │
//! │  ###  │    #  │                     │  ###  │       │   #   │
//! │       │  ###  │                     │       │       │    #  │
//! │       │       │                     │       │       │  ###  │
//! └───────┴───────┘                     └───────┘       └───────┘
//!  asleep   awake                        asleep   freed    new
//! ```
//!
//! A pattern that repeats every two or three generations, such as a blinker, looks unchanged after
//! six, so it sleeps too.
//!
//! # Cost
//!
//! A generation takes O(a) time, where a is the number of active tiles. The space is O(t), where t
//! is the number of tiles with live cells. A random pattern soon settles, and after that only the
//! gliders (small patterns that travel) cost time.
//!
//! # The common mistake
//!
//! People let a tile sleep through a shorter step. It is only known to be the same after six
//! generations, not after one, so a step of another length must first wake every tile.
//!
//! # When to choose it
//!
//! Choose it for thousands of generations of a huge pattern that is busy only in some places. It
//! still computes every generation in turn. To jump over generations, read [`hashlife`] next.
//!
//! [`hashlife`]: ../life_hashlife/index.html
//!
//! # Example
//!
//! ```
//! let r_pentomino = [(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)];
//! let mut plane = life_tiles::Plane::from_cells(r_pentomino, 1 << 20)?;
//! plane.advance(1103)?;
//! assert_eq!(plane.population(), 116);
//! # Ok::<(), life_tiles::Error>(())
//! ```

mod cells;
mod plane;
mod tile;

pub use plane::{Error, Plane};

/// Advances `board` by one generation.
///
/// The board is a rectangle of 0 and 1 of any size, `[]` and `[[]]` included. Anything else gives
/// meaningless cells; `life_formats::Board::from_rows` checks a board first.
pub fn game_of_life(board: &mut [Vec<i32>]) {
    let fits = "the board is in memory, and far from the ends of the plane";
    let mut plane = Plane::new(usize::MAX);
    for (y, line) in (0..).zip(board.iter_mut()) {
        for (x, cells) in (0..).step_by(64).zip(line.chunks(64)) {
            let bits = cells.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell == 1));
            plane.insert((x, y), bits).expect(fits);
        }
        line.fill(0);
    }
    plane.advance(1).expect(fits);
    for (x, y) in plane.cells() {
        // The crop: -1 casts to `usize::MAX`, so `get_mut` finds nothing past any edge.
        if let Some(cell) = board.get_mut(y as usize).and_then(|line| line.get_mut(x as usize)) {
            *cell = 1;
        }
    }
}
