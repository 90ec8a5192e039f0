//! Cells into the tiles, and out of them.

use std::num::NonZero;
use std::ops::Range;

use crate::plane::Tile;
use crate::tile::{HALO, HEIGHT, INSIDE, WIDTH};
use crate::{Error, Plane};

impl Plane {
    /// A plane of the live `(x, y)`, whose tiles may take `max_memory` bytes.
    ///
    /// # Errors
    ///
    /// If the cells do not fit in that.
    pub fn from_cells(
        cells: impl IntoIterator<Item = (i64, i64)>,
        max_memory: usize,
    ) -> Result<Self, Error> {
        let mut plane = Self::new(max_memory);
        cells.into_iter().try_for_each(|cell| plane.insert(cell, 1)).map(|()| plane)
    }

    /// Brings up to 64 cells to life: bit `i` is the cell `(x + i, y)`.
    ///
    /// # Errors
    ///
    /// If memory runs out, or one of them is off the plane.
    pub fn insert(&mut self, (x, y): (i64, i64), bits: u64) -> Result<(), Error> {
        x.checked_add(bits.checked_ilog2().unwrap_or(0).into()).ok_or(Error::OffThePlane)?;
        self.period = 0;
        let (mut column, mut rest) = (x.div_euclid(WIDTH), u128::from(bits) << x.rem_euclid(WIDTH));
        while rest != 0 {
            let word = (rest as u64) << HALO & INSIDE;
            if word != 0 {
                let id = self.tile_at((column, y.div_euclid(HEIGHT as i64)))?;
                self.tiles[id].rows[self.now][y.rem_euclid(HEIGHT as i64) as usize] |= word;
            }
            (column, rest) = (column + 1, rest >> WIDTH);
        }
        Ok(())
    }

    /// Kills every cell outside these columns and rows.
    pub fn crop(&mut self, xs: Range<i64>, ys: Range<i64>) {
        self.period = 0;
        for tile in &mut self.tiles {
            let (left, top) = corner(tile.place);
            let before = |x: i64| (1 << (i128::from(x) - left).clamp(0, WIDTH.into())) - 1;
            let columns: u64 = before(xs.end) & !before(xs.start);
            for (y, row) in (top..).zip(&mut tile.rows[self.now]) {
                let is_inside = i64::try_from(y).is_ok_and(|y| ys.contains(&y));
                *row &= if is_inside { columns << HALO } else { 0 };
            }
        }
    }

    /// The number of live cells.
    pub fn population(&self) -> u64 {
        self.tiles
            .iter()
            .flat_map(|tile| &tile.rows[self.now])
            .map(|row| u64::from(row.count_ones()))
            .sum()
    }

    /// The `(x, y)` of every live cell, in no set order.
    pub fn cells(&self) -> impl Iterator<Item = (i64, i64)> {
        self.words().flat_map(|((x, y), bits)| {
            let remaining = std::iter::successors(Some(bits), |bits| {
                Some(bits & (bits - 1)).filter(|&rest| rest != 0)
            });
            remaining.map(move |bits| (x + i64::from(bits.trailing_zeros()), y))
        })
    }

    /// The live cells as [`insert`](Self::insert) takes them, in no set order.
    pub fn words(&self) -> impl Iterator<Item = ((i64, i64), u64)> {
        self.wide_words().filter_map(on_the_plane)
    }

    /// The same in reading order, which takes longer.
    #[doc(hidden)]
    pub fn words_in_order(&self) -> impl Iterator<Item = ((i64, i64), u64)> {
        let mut tiles = Vec::from_iter(&self.tiles);
        tiles.sort_unstable_by_key(|tile| (tile.place.1, tile.place.0));
        let bands = Vec::from_iter(tiles.chunk_by(|a, b| a.place.1 == b.place.1).map(Vec::from));
        bands.into_iter().flat_map(move |band| {
            let across = band.len();
            let word = move |index: usize| self.word(band[index % across], index / across);
            (0..HEIGHT * across).filter_map(word).filter_map(on_the_plane)
        })
    }

    /// All the words, with those that are off the plane.
    pub(crate) fn wide_words(&self) -> impl Iterator<Item = WideWord> {
        self.tiles.iter().flat_map(move |tile| (0..HEIGHT).filter_map(move |y| self.word(tile, y)))
    }

    /// Row `y` of `tile` from its first live cell on, if it has one.
    fn word(&self, tile: &Tile, y: usize) -> Option<WideWord> {
        let row = tile.rows[self.now][y];
        let (dead, (left, top)) = (NonZero::new(row)?.trailing_zeros(), corner(tile.place));
        Some(((left + i128::from(dead) - HALO as i128, top + y as i128), row >> dead))
    }
}

type WideWord = ((i128, i128), u64);

fn on_the_plane(((x, y), bits): WideWord) -> Option<((i64, i64), u64)> {
    i64::try_from(x + i128::from(bits.ilog2())).ok()?;
    Some(((x.try_into().ok()?, y.try_into().ok()?), bits))
}

/// A tile at an end of the plane reaches past it, hence `i128`.
fn corner((x, y): (i64, i64)) -> (i128, i128) {
    (i128::from(x) * i128::from(WIDTH), i128::from(y) * HEIGHT as i128)
}
