//! A board approach on the plane.

use life_formats::{Board, Limit, Pattern, Rect};

use crate::Approach;
use crate::engine::{Error, OnPlane, Simulation, Watch};
use crate::engines::seen_from;
use crate::memory::{Size, check_conversion};

/// Life spreads a cell a generation at most. So for k generations, a board with a dead margin of
/// k cells is as good as the plane. Then it is trimmed, and gets a new margin.
pub(crate) struct Margin {
    board: Board,
    /// Where the board's top-left cell is on the plane.
    origin: (i128, i128),
    approach: Approach,
    max_memory: usize,
}

impl Margin {
    pub(crate) fn new(
        approach: Approach,
        pattern: &Pattern,
        max_memory: usize,
    ) -> Result<Self, Error> {
        let frame = pattern.bounds();
        check(&approach, frame, max_memory)?;
        Ok(Self {
            board: pattern.to_board(frame)?,
            origin: (frame.left, frame.top),
            approach,
            max_memory,
        })
    }

    /// Advances by up to `left` generations within one margin. Returns how many, and whether the
    /// watcher stopped it.
    fn round(&mut self, left: u64, watch: Watch<'_>) -> Result<(u64, bool), Error> {
        let bounds = self.board.bounds();
        if bounds.width == 0 {
            return Ok((left, false));
        }
        // A wider margin means more dead cells to compute, a narrower one more conversions.
        let margin = (bounds.width.min(bounds.height) / 512 * 8).clamp(8, 64).min(left.into());
        let frame = bounds.grown(margin);
        check(&self.approach, frame, self.max_memory)?;
        let mut engine = self.approach.on_board(&self.board.reframed(frame)?, self.max_memory)?;
        let outcome = match engine.advance(margin as u64, watch) {
            Err(Error::Stopped(done)) => (done, true),
            finished => finished.map(|()| (margin as u64, false))?,
        };
        self.board = engine.board()?;
        self.origin = (self.origin.0 + frame.left, self.origin.1 + frame.top);
        Ok(outcome)
    }
}

/// Checks that a board of this size would fit, before it is made.
fn check(approach: &Approach, frame: Rect, max_memory: usize) -> Result<(), Error> {
    Board::check_frame(frame).map_err(|_| Error::Box(frame))?;
    approach.check(Size::of_dead(frame), max_memory)
}

impl OnPlane for Margin {
    fn pattern(&self) -> Result<Pattern, Error> {
        Ok(self.board.to_pattern(self.origin.0, self.origin.1)?)
    }
}

impl Simulation for Margin {
    fn advance(&mut self, generations: u64, watch: Watch<'_>) -> Result<(), Error> {
        let mut done = 0;
        while done < generations {
            let (more, stopped) = self.round(generations - done, &mut |more| watch(done + more))?;
            done += more;
            if stopped || (done < generations && watch(done).is_break()) {
                return Err(Error::Stopped(done));
            }
        }
        Ok(())
    }

    fn window(&self, frame: Rect) -> Result<Board, Error> {
        Ok(self.board.reframed(seen_from(frame, self.origin))?)
    }

    fn make_room_for_a_copy(&mut self) -> Result<(), Error> {
        let size = Size::of(&self.board);
        check_conversion(&[size.bytes, size.pattern_bytes()], self.max_memory).map(drop)
    }

    fn population(&self) -> Result<u128, Error> {
        self.frame().map(|_| self.board.population())
    }

    fn frame(&self) -> Result<Rect, Error> {
        let bounds = self.board.bounds();
        let (left, top) = (bounds.left + self.origin.0, bounds.top + self.origin.1);
        let edges = [left, top, left + bounds.width - 1, top + bounds.height - 1];
        match bounds.width {
            0 => Ok(bounds),
            _ if edges.iter().any(|&edge| i64::try_from(edge).is_err()) => Err(Limit::Plane.into()),
            _ => Ok(Rect { left, top, ..bounds }),
        }
    }
}
