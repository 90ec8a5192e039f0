//! The textbook form: a map of squares, a 4×4 base case, one recursion and a memo. Read this first.
//!
//! A square of level k has a side of 2^k cells, and is named by a number. Equal squares get equal
//! numbers, so a square of any size is hashed and compared in one step.

use std::collections::HashMap;

/// Advances `board` by one generation, in place.
///
/// The board is a rectangle of 0 and 1 of any size. Anything else gives meaningless cells.
pub fn game_of_life(board: &mut [Vec<i32>]) {
    let mut live = Vec::new();
    for (y, line) in (0..).zip(board.iter_mut()) {
        for (x, cell) in (0..).zip(line).filter(|(_, cell)| **cell == 1) {
            live.push((x, y));
            *cell = 0;
        }
    }
    let mut plane = Plane::new(&live);
    plane.advance(1);
    for (x, y) in plane.cells() {
        if let Some(cell) = board.get_mut(y as usize).and_then(|line| line.get_mut(x as usize)) {
            *cell = 1;
        }
    }
}

type Id = usize;

/// The two squares of level 0.
const DEAD: Id = 0;
const LIVE: Id = 1;

#[derive(Clone, Copy, Debug)]
struct Square {
    /// North-west, north-east, south-west, south-east.
    quarters: [Id; 4],
    level: u32,
    population: u128,
}

/// The infinite plane: one square around the origin, and all the squares that it has ever seen.
#[derive(Clone, Debug)]
pub struct Plane {
    root: Id,
    squares: Vec<Square>,
    ids: HashMap<[Id; 4], Id>,
    /// A square's center, by the square and the generations.
    memo: HashMap<(Id, u64), Id>,
}

impl Plane {
    /// A plane of the live `(x, y)`.
    pub fn new(cells: &[(i64, i64)]) -> Self {
        let squares = [0, 1].map(|population| Square { quarters: [DEAD; 4], level: 0, population });
        let mut plane =
            Self { root: DEAD, squares: squares.into(), ids: HashMap::new(), memo: HashMap::new() };
        let reach = cells.iter().map(|(x, y)| x.unsigned_abs().max(y.unsigned_abs())).max();
        let level = reach.unwrap_or(0).max(1).ilog2() + 2;
        let from_corner = |at: i64| i128::from(at) + (1 << (level - 1));
        let cells = cells.iter().map(|&(x, y)| (from_corner(x), from_corner(y))).collect();
        plane.root = plane.build(level, cells);
        plane
    }

    /// Advances by `generations`.
    pub fn advance(&mut self, generations: u64) {
        // Only the center comes back, so first there must be room for all that the pattern can reach.
        while 1 << (self.squares[self.root].level - 1) < u128::from(generations) {
            self.surround();
        }
        self.surround();
        self.surround();
        self.root = self.future(self.root, generations);
        // The margin that was not needed goes again.
        while self.squares[self.root].level > 2 {
            let center = self.future(self.root, 0);
            if self.squares[center].population < self.population() {
                break;
            }
            self.root = center;
        }
    }

    /// The number of live cells.
    pub fn population(&self) -> u128 {
        self.squares[self.root].population
    }

    /// The `(x, y)` of every live cell, in no set order.
    ///
    /// # Panics
    ///
    /// If one is past the range of `i64`.
    pub fn cells(&self) -> Vec<(i64, i64)> {
        let corner: i128 = -(1 << (self.squares[self.root].level - 1));
        let (mut cells, mut to_do) = (Vec::new(), vec![(self.root, corner, corner)]);
        while let Some((id, x, y)) = to_do.pop() {
            let Square { quarters: [nw, ne, sw, se], level, population } = self.squares[id];
            if id == LIVE {
                cells.push([x, y].map(|at| i64::try_from(at).expect("a cell is past i64")).into());
            } else if population > 0 {
                let half = 1 << (level - 1);
                to_do.extend([
                    (nw, x, y),
                    (ne, x + half, y),
                    (sw, x, y + half),
                    (se, x + half, y + half),
                ]);
            }
        }
        cells
    }

    /// The center of a square, half as wide, after as many generations as a quarter of its side,
    /// or fewer. The letters are those of the lesson's diagram.
    fn future(&mut self, id: Id, generations: u64) -> Id {
        if let Some(&center) = self.memo.get(&(id, generations)) {
            return center;
        }
        let Square { quarters, level, .. } = self.squares[id];
        let [[a, b, e, f], [c, d, g, h], [i, j, m, n], [k, l, o, p]] =
            quarters.map(|quarter| self.squares[quarter].quarters);
        let tiles = [[a, b, c, d], [e, f, g, h], [i, j, k, l], [m, n, o, p]];
        let center = if generations == 0 {
            [f, g, j, k]
        } else if level == 2 {
            [(1, 1), (1, 2), (2, 1), (2, 2)].map(|(row, col)| next_cell(tiles, row, col))
        } else {
            // Two rounds, each of at most half the longest leap.
            let first = u128::from(generations).min(1 << (level - 3)) as u64;
            let nine = [0, 1, 2].map(|row| [0, 1, 2].map(|col| self.leap(&tiles, row, col, first)));
            let four = [(0, 0), (0, 1), (1, 0), (1, 1)];
            four.map(|(row, col)| self.leap(&nine, row, col, generations - first))
        };
        let center = self.join(center);
        self.memo.insert((id, generations), center);
        center
    }

    /// The future of the 2×2 tiles that start at `row` and `col`.
    fn leap<const N: usize>(
        &mut self,
        tiles: &[[Id; N]; N],
        row: usize,
        col: usize,
        generations: u64,
    ) -> Id {
        let (upper, lower) = (tiles[row], tiles[row + 1]);
        let square = self.join([upper[col], upper[col + 1], lower[col], lower[col + 1]]);
        self.future(square, generations)
    }

    /// The square made of these four. It is stored only the first time.
    fn join(&mut self, quarters: [Id; 4]) -> Id {
        *self.ids.entry(quarters).or_insert_with(|| {
            let level = self.squares[quarters[0]].level + 1;
            let population = quarters.iter().map(|&quarter| self.squares[quarter].population).sum();
            self.squares.push(Square { quarters, level, population });
            self.squares.len() - 1
        })
    }

    /// Makes the root twice as wide, with its cells in the center.
    fn surround(&mut self) {
        let Square { quarters: [nw, ne, sw, se], level, .. } = self.squares[self.root];
        let o = self.build(level - 1, Vec::new());
        let quarters = [[o, o, o, nw], [o, o, ne, o], [o, sw, o, o], [se, o, o, o]];
        let quarters = quarters.map(|quarter| self.join(quarter));
        self.root = self.join(quarters);
    }

    /// The square with these live cells. Bit `level - 1` of a coordinate tells its half.
    fn build(&mut self, level: u32, cells: Vec<(i128, i128)>) -> Id {
        if cells.is_empty() {
            return (0..level).fold(DEAD, |empty, _| self.join([empty; 4]));
        } else if level == 0 {
            return LIVE;
        }
        let mut quarters: [Vec<_>; 4] = Default::default();
        for (x, y) in cells {
            quarters[(2 * (y >> (level - 1) & 1) + (x >> (level - 1) & 1)) as usize].push((x, y));
        }
        let quarters = quarters.map(|cells| self.build(level - 1, cells));
        self.join(quarters)
    }
}

/// The base case: the rule itself, for one of the four inner cells of a 4×4 square.
fn next_cell(cells: [[Id; 4]; 4], row: usize, col: usize) -> Id {
    let block = cells[row - 1..=row + 1].iter().flat_map(|line| &line[col - 1..=col + 1]);
    let alive = cells[row][col] == LIVE;
    let neighbors = block.filter(|&&cell| cell == LIVE).count() - usize::from(alive);
    if neighbors == 3 || (alive && neighbors == 2) { LIVE } else { DEAD }
}
