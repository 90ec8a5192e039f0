//! `tiles`' plane. Cells go in and out a word at a time.

use std::time::{Duration, Instant};

use life_formats::{Board, Limit, Pattern, Rect};
use life_tiles::Plane;

use crate::engine::{Crop, Error, OnPlane, Simulation, Watch, in_steps};
use crate::memory::{Size, check_conversion, check_own};
use crate::native::Native;

pub(crate) const NATIVE: Native = Native::Plane { load, least };

/// The generations of one visit. A step of any other length wakes every tile.
const VISIT: u64 = 6;
/// About the time from one call of the watcher to the next.
const BETWEEN_LOOKS: Duration = Duration::from_millis(2);

struct Tiles {
    plane: Plane,
    max_memory: usize,
}

/// A tile has 52×48 cells, in about 900 bytes.
fn least(size: Size) -> u128 {
    size.population / (size.width.clamp(1, 52) * size.height.clamp(1, 48)) * 900
}

fn load(pattern: &Pattern, max_memory: usize) -> Result<Box<dyn Crop>, Error> {
    // A tree may have more cells than could ever be listed. Each takes two bits at the very least.
    check_own(pattern.population() / 4, max_memory)?;
    let mut plane =
        Plane::new(check_conversion(&[pattern.bytes() as u128], max_memory)?.min(max_memory));
    pattern
        .try_for_each_word(|place, bits| plane.insert(place, bits))
        .map_err(explain(max_memory))?;
    Ok(Box::new(Tiles { plane, max_memory }))
}

impl Simulation for Tiles {
    fn advance(&mut self, generations: u64, watch: Watch<'_>) -> Result<(), Error> {
        // A generation may cost anything from nothing up, so the steps follow the clock.
        let mut stride = VISIT;
        in_steps(generations, watch, |left| {
            let (start, generations) = (Instant::now(), left.min(stride));
            self.plane.advance(generations).map_err(explain(self.max_memory))?;
            let is_quick = start.elapsed() < BETWEEN_LOOKS;
            stride = if is_quick { stride.saturating_mul(2) } else { VISIT.max(stride / 2) };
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
}

impl OnPlane for Tiles {
    fn pattern(&self) -> Result<Pattern, Error> {
        Ok(Pattern::from_words(self.plane.words())?)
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
