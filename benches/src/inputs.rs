//! The seeded inputs of the benchmarks.

use life_formats::{BUILTINS, Board, World};

/// An input, by description.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    /// A half-live board with this side.
    Soup(usize),
    /// A board of [`SPARSE_SIDE`] on which one cell in 2^this is live.
    Thin(u32),
    /// A board of [`SPARSE_SIDE`] with four gliders.
    Gliders,
    /// A half-live square with this side, on the plane.
    SoupOnPlane(usize),
    /// The Gosper gun, on the plane.
    Gun,
}

/// The side of the boards that differ in density.
pub const SPARSE_SIDE: usize = 1024;

impl Input {
    /// Makes it, with `seed` for whatever is random.
    pub fn world(self, seed: u64) -> World {
        let soup = |side, seed| Board::soup(side, side, seed).expect("within the limit");
        let builtin = |name| BUILTINS.iter().find(|b| b.name == name).expect("a built-in").world();
        match self {
            Self::Soup(side) => World::Board(soup(side, seed)),
            Self::Thin(halvings) => {
                let soups: Vec<_> =
                    (0..halvings).map(|i| soup(SPARSE_SIDE, seed << 8 | u64::from(i))).collect();
                sparse(|x, y| soups.iter().all(|soup| soup.is_live(x, y)))
            }
            Self::Gliders => {
                let glider = builtin("glider");
                let glider = glider.to_board(glider.frame()).expect("within the limit");
                sparse(|x, y| glider.is_live((x + 256) % 512, (y + 256) % 512))
            }
            Self::SoupOnPlane(side) => {
                World::Pattern(soup(side, seed).to_pattern(0, 0).expect("on the plane"))
            }
            Self::Gun => builtin("gosper-gun"),
        }
    }

    /// The boards of one timed iteration. A branch predictor can learn one small board by heart,
    /// so a small size gets many.
    pub fn boards(self) -> Vec<Vec<Vec<i32>>> {
        let rows = |world: World| world.to_board(world.frame()).expect("a board").to_rows();
        (0..self.count()).map(|seed| rows(self.world(seed))).collect()
    }

    /// How many [`boards`](Self::boards) there are.
    pub fn count(self) -> u64 {
        self.cells().map_or(1, |cells| (1_u64 << 16).div_ceil(cells))
    }

    /// The cells of one board. The plane has no such number.
    pub fn cells(self) -> Option<u64> {
        match self {
            Self::Soup(side) => Some(side.pow(2) as u64),
            Self::Thin(_) | Self::Gliders => Some(SPARSE_SIDE.pow(2) as u64),
            Self::SoupOnPlane(_) | Self::Gun => None,
        }
    }
}

fn sparse(is_live: impl Fn(usize, usize) -> bool) -> World {
    let row = |y| (0..SPARSE_SIDE).map(|x| i32::from(is_live(x, y))).collect();
    let rows: Vec<_> = (0..SPARSE_SIDE).map(row).collect();
    World::Board(Board::from_rows(&rows).expect("a rectangle of 0 and 1"))
}
