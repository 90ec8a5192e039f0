//! `hash-set`'s live cells, advanced by its lesson's `step`.

use std::collections::HashSet;

use life_formats::{Board, Limit, Pattern, Rect};

use crate::engine::{Crop, Error, OnPlane, Simulation, Watch, in_steps};
use crate::memory::{Size, check_own};
use crate::native::Native;

pub(crate) const NATIVE: Native = Native::Plane { load, least };

/// An estimate: this generation's set, the next one's, and about four counts a cell, all in
/// tables that may be half empty.
const BYTES_PER_CELL: u128 = 400;

struct Set {
    live: HashSet<(i64, i64)>,
    max_memory: usize,
}

/// What loading adds to the input's own memory. The input is freed before the counts are made.
fn least(size: Size) -> u128 {
    size.population
        .saturating_mul(BYTES_PER_CELL)
        .saturating_sub(size.bytes.saturating_add(size.pattern_bytes()))
}

fn load(pattern: &Pattern, max_memory: usize) -> Result<Box<dyn Crop>, Error> {
    check_own(pattern.population().saturating_mul(BYTES_PER_CELL), max_memory)?;
    let live = pattern.cells().into_iter().collect();
    Ok(Box::new(Set { live, max_memory }))
}

impl Simulation for Set {
    fn advance(&mut self, generations: u64, watch: Watch<'_>) -> Result<(), Error> {
        in_steps(generations, watch, |left| {
            if self.live.is_empty() {
                return Ok(left);
            }
            check_own(self.live.len() as u128 * BYTES_PER_CELL, self.max_memory)?;
            let is_end = |coordinate| coordinate == i64::MIN || coordinate == i64::MAX;
            if self.live.iter().any(|&(x, y)| is_end(x) || is_end(y)) {
                return Err(Limit::Plane.into());
            }
            self.live = life_hash_set::step(&self.live);
            Ok(1)
        })
    }

    fn population(&self) -> Result<u128, Error> {
        Ok(self.live.len() as u128)
    }

    fn frame(&self) -> Result<Rect, Error> {
        Ok(self.pattern()?.bounds())
    }

    fn window(&self, frame: Rect) -> Result<Board, Error> {
        let visible = self.live.iter().copied().filter(|&cell| frame.contains(cell));
        Ok(Pattern::from_iter(visible).to_board(frame)?)
    }
}

impl OnPlane for Set {
    fn pattern(&self) -> Result<Pattern, Error> {
        Ok(self.live.iter().copied().collect())
    }
}

impl Crop for Set {
    fn crop(&mut self, frame: Rect) -> Result<(), Error> {
        self.live.retain(|&cell| frame.contains(cell));
        Ok(())
    }
}
