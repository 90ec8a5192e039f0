//! Work only where something changes.
//!
//! # The idea
//!
//! Take `hash-set`'s map, but let each entry be a tile of packed words, as in `bit-parallel`,
//! instead of one cell. A tile that came out as it went in will do so again, so it sleeps until a
//! neighbor's edge changes.
//!
//! # A board going through it
//!
//! A visit copies a tile and a halo from its eight neighbors into 64 words, and runs six
//! generations on those alone. What is wrong at their rim spreads a cell a generation, so it just
//! fails to reach the tile (`tile.rs`). Then it wakes whoever could see a change (`plane.rs`):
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
//! Six generations apart, blinkers and pulsars look as still as blocks, so they sleep too.
//!
//! # Cost
//!
//! O(a) time a generation for a tiles that are awake, and O(t) space for t tiles with live cells.
//! A soup soon settles into debris, and then costs about as much as its gliders do.
//!
//! # The common mistake
//!
//! Letting a sleeper lie through a shorter step. It is known to come back after six generations,
//! not after one, so a step of another length has to wake every tile first.
//!
//! # When to choose it
//!
//! For "and if it were huge?": a large plane, busy in places, over thousands of generations. It
//! still takes every generation in turn; to leap over them, read [`hashlife`] next.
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

/// Advances `board` by one generation, in place.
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
