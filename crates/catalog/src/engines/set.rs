//! `hash-set`'s live cells, with the faster of the two hashers that the benchmarks compare.

use life_formats::{Limit, Pattern, Rect, World};
use rustc_hash::FxHashSet;

use crate::engine::{Engine, Error, Plane, Watch, check_memory, in_steps};

/// An estimate: this generation's set, the next one's, and about four tallies a cell, all in
/// tables that may be half empty.
const BYTES_PER_CELL: i128 = 400;

struct Set {
    live: FxHashSet<(i64, i64)>,
    max_memory: usize,
}

pub(crate) fn start(pattern: &Pattern, max_memory: usize) -> Result<Box<dyn Plane>, Error> {
    let population = i128::try_from(pattern.population()).unwrap_or(i128::MAX);
    check_memory(population.saturating_mul(BYTES_PER_CELL), max_memory)?;
    Ok(Box::new(Set { live: pattern.cells().into_iter().collect(), max_memory }))
}

impl Engine for Set {
    fn advance(&mut self, generations: u64, watch: Watch<'_>) -> Result<(), Error> {
        in_steps(generations, watch, |left| {
            if self.live.is_empty() {
                return Ok(left);
            }
            check_memory(self.live.len() as i128 * BYTES_PER_CELL, self.max_memory)?;
            let is_end = |coordinate| coordinate == i64::MIN || coordinate == i64::MAX;
            if self.live.iter().any(|&(x, y)| is_end(x) || is_end(y)) {
                return Err(Limit::Plane.into());
            }
            self.live = life_hash_set::step(&self.live);
            Ok(1)
        })
    }

    fn world(&self) -> Result<World, Error> {
        Ok(World::Pattern(self.live.iter().copied().collect()))
    }

    fn population(&self) -> Result<u128, Error> {
        Ok(self.live.len() as u128)
    }
}

impl Plane for Set {
    fn crop(&mut self, frame: Rect) -> Result<(), Error> {
        self.live.retain(|&cell| frame.contains(cell));
        Ok(())
    }
}
