//! The recursion: a square's center, some generations on.
//!
//! It is `plain.rs`'s, written twice. Nearly every question asks for the longest leap, whose answer
//! is kept in the square's own entry and so costs no hashing. The other lengths share a table.

use crate::store::{EMPTY, Id, LEAF_LEVEL, Quad, Store, UNKNOWN};
use crate::table::Full;

/// The most generations for which a square of `level` fixes its center: a quarter of its side.
fn longest_leap(level: u8) -> u128 {
    1 << (level - 2)
}

impl Store {
    /// The center of the square `id` after any number of `generations` up to its longest leap.
    ///
    /// On [`Full`], all that was worked out stays remembered, so trying again repeats no work.
    pub(crate) fn step(&mut self, id: Id, level: u8, generations: u64) -> Result<Id, Full> {
        if id == EMPTY || u128::from(generations) == longest_leap(level) {
            return self.leap(id, level);
        }
        let memo = self.short_leaps.intern((id, generations), UNKNOWN, &mut self.room)? as usize;
        if self.short_leaps.entries[memo].value == UNKNOWN {
            self.short_leaps.entries[memo].value =
                self.work_out_short_leap(id, level, generations)?;
        }
        Ok(self.short_leaps.entries[memo].value)
    }

    /// [`step`](Self::step), by the longest leap. Nearly all the time goes here.
    #[inline]
    fn leap(&mut self, id: Id, level: u8) -> Result<Id, Full> {
        match self.nodes.entries[id as usize].value {
            UNKNOWN => self.work_out_leap(id, level),
            known => Ok(known),
        }
    }

    fn work_out_leap(&mut self, id: Id, level: u8) -> Result<Id, Full> {
        let center = if level == LEAF_LEVEL + 1 {
            self.step_leaves(self.quad(id), 8)?
        } else {
            let mut nine = self.nine_squares(id)?;
            for square in &mut nine {
                *square = self.leap(*square, level - 1)?;
            }
            let mut four = self.four_squares(nine)?;
            for square in &mut four {
                *square = self.leap(*square, level - 1)?;
            }
            self.join(four)?
        };
        self.nodes.entries[id as usize].value = center;
        Ok(center)
    }

    /// The first round takes a whole leap or none, and the second takes the rest. So each level
    /// settles one binary digit of `generations`.
    fn work_out_short_leap(&mut self, id: Id, level: u8, generations: u64) -> Result<Id, Full> {
        if level == LEAF_LEVEL + 1 {
            return self.step_leaves(self.quad(id), generations);
        }
        if generations == 0 {
            return self.center(self.quad(id), level);
        }
        let first = generations & longest_leap(level - 1) as u64;
        let mut nine = self.nine_squares(id)?;
        for square in &mut nine {
            *square = self.step(*square, level - 1, first)?;
        }
        let mut four = self.four_squares(nine)?;
        for square in &mut four {
            *square = self.step(*square, level - 1, generations - first)?;
        }
        self.join(four)
    }

    /// The 3×3 overlapping squares, half as wide, within `id`. The names are the lesson's.
    #[inline]
    fn nine_squares(&mut self, id: Id) -> Result<[Id; 9], Full> {
        let [nw, ne, sw, se] = self.quad(id);
        let ([_, b, e, f], [c, _, g, h]) = (self.quad(nw), self.quad(ne));
        let ([i, j, _, n], [k, l, o, _]) = (self.quad(sw), self.quad(se));
        let [north, west, middle, east, south] =
            self.join_all([[b, c, f, g], [e, f, i, j], [f, g, j, k], [g, h, k, l], [j, k, n, o]])?;
        Ok([nw, north, ne, west, middle, east, sw, south, se])
    }

    /// The 2×2 overlapping squares that nine tiles make.
    #[inline]
    fn four_squares(&mut self, [a, b, c, d, e, f, g, h, i]: [Id; 9]) -> Result<Quad, Full> {
        self.join_all([[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]])
    }

    #[inline]
    fn join_all<const N: usize>(&mut self, quads: [Quad; N]) -> Result<[Id; N], Full> {
        let mut ids = [EMPTY; N];
        for (id, quad) in ids.iter_mut().zip(quads) {
            *id = self.join(quad)?;
        }
        Ok(ids)
    }
}
