//! `tiles`' plane. Cells go in and out a word at a time.

use std::ops::ControlFlow;

use life_formats::{Board, Limit, Pattern, Rect};
use life_tiles::Plane;

use crate::engine::{Crop, Error, OnPlane, Simulation, Watch, in_steps};
use crate::memory::{BYTES_PER_WORD, Size, check_conversion, check_own};
use crate::native::Native;

pub(crate) const NATIVE: Native = Native::Plane {
    load: |pattern, max_memory| {
        Ok(Box::new(load(pattern, max_memory, &mut |_| ControlFlow::Continue(()))?))
    },
    least,
};

/// The generations of one visit. A step of any other length wakes every tile.
const VISIT: u64 = 6;
/// About the visits, or the words that are loaded, from one call of the watcher to the next.
const BETWEEN_LOOKS: u64 = 8192;

pub(crate) struct Tiles {
    plane: Plane,
    pub(crate) max_memory: usize,
}

/// A tile has 52×48 cells, in about 900 bytes.
fn least(size: Size) -> u128 {
    size.population / (size.width.clamp(1, 52) * size.height.clamp(1, 48)) * 900
}

/// A small tree can hold billions of cells, so `watch` may stop the loading too.
pub(crate) fn load(pattern: &Pattern, max_memory: usize, watch: Watch<'_>) -> Result<Tiles, Error> {
    // A tree may have more cells than could ever be listed. Each takes two bits at the very least.
    check_own(pattern.population() / 4, max_memory)?;
    let mut plane =
        Plane::new(check_conversion(&[pattern.bytes() as u128], max_memory)?.min(max_memory));
    let mut words = 0_u64;
    pattern.try_for_each_word(|place, bits| {
        words += 1;
        if words.is_multiple_of(BETWEEN_LOOKS) && watch(0).is_break() {
            return Err(Error::Stopped(0));
        }
        plane.insert(place, bits).map_err(explain(max_memory))
    })?;
    Ok(Tiles { plane, max_memory })
}

impl Simulation for Tiles {
    fn advance(&mut self, generations: u64, watch: Watch<'_>) -> Result<(), Error> {
        // The cost of a generation varies widely, so the stride doubles or halves to keep the work
        // between two calls of the watcher about the same.
        let mut stride = VISIT;
        in_steps(generations, watch, |left| {
            let (start, generations) = (self.plane.visits(), left.min(stride));
            self.plane.advance(generations).map_err(explain(self.max_memory))?;
            let visits = self.plane.visits() - start;
            // Once all tiles sleep, the rest takes no time, and a pace would only mislead the watcher.
            if visits == 0 {
                self.plane.advance(left - generations).map_err(explain(self.max_memory))?;
                return Ok(left);
            }
            stride = if visits < BETWEEN_LOOKS {
                stride.saturating_mul(2)
            } else {
                VISIT.max(stride / 2)
            };
            Ok(generations)
        })
    }

    fn population(&self) -> Result<u128, Error> {
        Ok(self.plane.population().into())
    }

    fn frame(&self) -> Result<Rect, Error> {
        Ok(self.pattern()?.bounds())
    }

    fn window(&self, frame: Rect) -> Result<Board, Error> {
        let reach = Rect { left: frame.left - 63, width: frame.width + 63, ..frame };
        let visible = self.plane.words().filter(|&(place, _)| reach.contains(place));
        Ok(Pattern::from_words(visible)?.to_board(frame)?)
    }

    fn make_room_for_a_copy(&mut self) -> Result<(), Error> {
        // A pattern's words start at multiples of 64, so one of ours can lie in two of them.
        let places = self
            .plane
            .words_in_order()
            .flat_map(|((x, y), bits)| [x, x + i64::from(bits.ilog2())].map(|x| Some((x >> 6, y))));
        let mut last = None;
        let words = places.filter(|&place| std::mem::replace(&mut last, place) != place).count();
        let bytes = [self.plane.bytes() as u128, words as u128 * BYTES_PER_WORD];
        check_conversion(&bytes, self.max_memory).map(drop)
    }
}

impl OnPlane for Tiles {
    fn pattern(&self) -> Result<Pattern, Error> {
        // In this order, the pattern merges the words as they come, and holds half as many.
        Ok(Pattern::from_words(self.plane.words_in_order())?)
    }
}

impl Crop for Tiles {
    fn crop(&mut self, Rect { left, top, width, height }: Rect) -> Result<(), Error> {
        self.plane.crop(left as i64..(left + width) as i64, top as i64..(top + height) as i64);
        Ok(())
    }
}

fn explain(max_memory: usize) -> impl Fn(life_tiles::Error) -> Error {
    move |error| match error {
        life_tiles::Error::OutOfMemory => Error::Memory(max_memory),
        life_tiles::Error::OffThePlane => Limit::Plane.into(),
        other => Error::Other(other.into()),
    }
}
