//! The map of tiles, and who is awake.

use std::collections::TryReserveError;

use fearless_simd::{Level, dispatch};
use rustc_hash::FxHashMap;

use crate::tile::{self, Changes, EMPTY, HALO, HEIGHT, WIDTH, Window, Words};

/// Why a plane could not be built or advanced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Its tiles need more than the memory allowed. It has stopped at some generation on the way.
    #[error("the pattern does not fit in the memory allowed")]
    OutOfMemory,
    /// A live cell is past the range of `i64`. It and the cells beside it are left out of every list.
    #[error("the pattern reaches past the end of the plane, whose limit is the range of i64")]
    OffThePlane,
}

/// A tile's place in the list.
type Id = usize;

/// The tile that stands for all those that are not there. It is always empty.
const NONE: Id = 0;

/// A tile, and its entries in the map and the lists.
const TILE_BYTES: usize = size_of::<Tile>() + 100;

#[derive(Clone, Debug)]
pub(crate) struct Tile {
    /// A pass reads one and writes the other. In a tile that sleeps, the two are equal.
    pub(crate) rows: [Words; 2],
    /// Its top-left cell, divided by its size.
    pub(crate) place: (i64, i64),
    /// The 3×3 tiles around it in reading order, so that a visit does no hashing.
    block: [u32; 9],
    /// Bit `y` for each row that the next pass has to compute. In a tile that sleeps, there is none.
    awake_rows: u64,
}

/// The infinite plane, as the tiles that have live cells or are about to.
#[derive(Clone, Debug)]
pub struct Plane {
    pub(crate) tiles: Vec<Tile>,
    ids: FxHashMap<(i64, i64), u32>,
    /// Places in the list that can be used again.
    free: Vec<Id>,
    awake: Vec<Id>,
    /// Which of a tile's two `rows` is the present.
    pub(crate) now: usize,
    /// The generations after which every sleeper is known to be as it is. 0 if nothing is known.
    pub(crate) period: usize,
    most_tiles: usize,
    visits: u64,
    /// Whether a tile has ever come near an end of `i64`.
    is_far_out: bool,
    vectors: Level,
}

impl Plane {
    /// An empty plane, whose tiles may take `max_memory` bytes.
    pub fn new(max_memory: usize) -> Self {
        let most_tiles = (max_memory / TILE_BYTES).min(u32::MAX as usize);
        let tiles = vec![Tile::at((0, 0))];
        let (ids, free, awake) = Default::default();
        Self {
            tiles,
            ids,
            free,
            awake,
            now: 0,
            period: 0,
            most_tiles,
            visits: 0,
            is_far_out: false,
            vectors: Level::new(),
        }
    }

    /// About the memory that it holds.
    #[doc(hidden)]
    pub fn bytes(&self) -> usize {
        self.tiles.len() * TILE_BYTES
    }

    /// The work that it has done so far, as the number of visits to tiles.
    #[doc(hidden)]
    pub fn visits(&self) -> u64 {
        self.visits
    }

    /// Advances by `generations`.
    ///
    /// # Errors
    ///
    /// If memory runs out, or the pattern ends up off the plane.
    pub fn advance(&mut self, generations: u64) -> Result<(), Error> {
        for _ in 0..generations / HALO as u64 {
            self.pass(HALO)?;
            if self.awake.is_empty() {
                break;
            }
        }
        if !generations.is_multiple_of(HALO as u64) {
            self.pass((generations % HALO as u64) as usize)?;
        }
        if self.is_far_out && self.words().count() != self.wide_words().count() {
            return Err(Error::OffThePlane);
        }
        Ok(())
    }

    /// Takes the tiles that are awake through at most [`HALO`] generations.
    fn pass(&mut self, generations: usize) -> Result<(), Error> {
        // Should this pass fail, the next starts by waking all.
        if std::mem::take(&mut self.period) != generations {
            for id in 1..self.tiles.len() {
                // Only live cells can cause a change. The other rows sleep on, in both copies.
                let rows = self.tiles[id].rows[self.now];
                self.tiles[id].rows[1 - self.now] = rows;
                let live = Changes {
                    rows: rows.iter().rfold(0, |all, &row| all << 1 | u64::from(row != 0)),
                    columns: rows.iter().fold(0, |all, row| all | row),
                };
                self.wake(id, live)?;
            }
        }
        let (visited, now) = (std::mem::take(&mut self.awake), self.now);
        let mut changes = vec![Changes::default(); visited.len()];
        let (tiles, window) = (&mut self.tiles[..], &mut Window([0; 3 * HEIGHT]));
        dispatch!(self.vectors, simd => {
            for (&id, changes) in visited.iter().zip(&mut changes) {
                let rows = tile::span(simd, std::mem::take(&mut tiles[id].awake_rows));
                window.gather(simd, |index| &tiles[tiles[id].block[index] as Id].rows[now], &rows);
                window.advance(simd, &rows, generations);
                let copies = tiles[id].rows.get_disjoint_mut([now, 1 - now]).expect("0 and 1");
                *changes = window.put_back(simd, copies, rows, generations);
            }
        });
        self.now = 1 - now;
        self.visits += visited.len() as u64;
        self.awake.reserve(visited.len());
        visited.iter().zip(changes).try_for_each(|(&id, changes)| self.wake(id, changes))?;
        for id in visited {
            if self.tiles[id].awake_rows == 0 && self.tiles[id].rows[self.now] == EMPTY {
                self.remove(id);
            }
        }
        self.period = generations;
        Ok(())
    }

    /// Wakes every row that is near enough to the changes of tile `id` to change in the next pass,
    /// in that tile and those around it. It makes any such tile that is missing.
    fn wake(&mut self, id: Id, Changes { rows, columns }: Changes) -> Result<(), Error> {
        const WEST: u64 = (1 << (2 * HALO)) - 1;
        const EAST: u64 = WEST.reverse_bits();
        const ALL_ROWS: u64 = (1 << HEIGHT) - 1;
        let Some(last) = rows.checked_ilog2() else { return Ok(()) };
        // Bit `HALO + y` for each row from the halo above the first change to that below the last.
        let near = (2 << (last as usize + 2 * HALO)) - (1 << rows.trailing_zeros());
        let bands: [u64; 3] = [near << (HEIGHT - HALO), near >> HALO, near >> (HEIGHT + HALO)];
        let sides = usize::from(columns & WEST == 0)..2 + usize::from(columns & EAST != 0);
        for (band, rows) in bands.into_iter().enumerate().filter(|band| band.1 & ALL_ROWS != 0) {
            for index in sides.clone().map(|side| 3 * band + side) {
                let other = match self.tiles[id].block[index] as Id {
                    NONE => self.tile_at(beside(self.tiles[id].place, index))?,
                    other => other,
                };
                if self.tiles[other].awake_rows == 0 {
                    self.awake.push(other);
                }
                self.tiles[other].awake_rows |= rows & ALL_ROWS;
            }
        }
        Ok(())
    }

    /// The tile at `place`. If there is none, it is made, and linked to its neighbors.
    pub(crate) fn tile_at(&mut self, place: (i64, i64)) -> Result<Id, Error> {
        if let Some(&id) = self.ids.get(&place) {
            return Ok(id as Id);
        } else if self.ids.len() >= self.most_tiles {
            return Err(Error::OutOfMemory);
        }
        self.make_room().map_err(|_| Error::OutOfMemory)?;
        let id = self.free.pop().unwrap_or(self.tiles.len());
        if id == self.tiles.len() {
            self.tiles.push(Tile::at(place));
        }
        self.ids.insert(place, id as u32);
        self.tiles[id].place = place;
        for index in 0..9 {
            let other = self.ids.get(&beside(place, index)).map_or(NONE, |&other| other as Id);
            self.tiles[id].block[index] = other as u32;
            self.tiles[other].block[8 - index] = id as u32;
        }
        self.is_far_out |=
            place.0.abs() >= i64::MAX / WIDTH || place.1.abs() >= i64::MAX / HEIGHT as i64;
        Ok(id)
    }

    /// Makes room for one more tile. The list doubles as any `Vec` does, but never past the limit.
    fn make_room(&mut self) -> Result<(), TryReserveError> {
        let length = self.tiles.len();
        if self.free.is_empty() && length == self.tiles.capacity() {
            self.tiles.try_reserve_exact(length.min(self.most_tiles + 1 - length))?;
        }
        self.ids.try_reserve(1)
    }

    fn remove(&mut self, id: Id) {
        for (index, other) in self.tiles[id].block.into_iter().enumerate() {
            self.tiles[other as Id].block[8 - index] = NONE as u32;
        }
        self.ids.remove(&self.tiles[id].place);
        self.free.push(id);
    }
}

impl Tile {
    fn at(place: (i64, i64)) -> Self {
        Self { rows: [EMPTY; 2], place, block: [NONE as u32; 9], awake_rows: 0 }
    }
}

/// The place of tile `index` of the block around `(x, y)`.
fn beside((x, y): (i64, i64), index: usize) -> (i64, i64) {
    (x + index as i64 % 3 - 1, y + index as i64 / 3 - 1)
}

#[test]
fn the_list_of_tiles_never_grows_past_the_limit() {
    for max_memory in (1..200).map(|kibibytes| kibibytes << 10) {
        let mut plane = Plane::new(max_memory);
        assert!((0..300).any(|x| plane.tile_at((x, 0)).is_err()));
        assert!((plane.tiles.capacity() - 1) * size_of::<Tile>() <= max_memory);
    }
}
