//! A board approach on the plane.

use life_formats::{Board, Pattern, Rect, World};

use crate::Solution;
use crate::engine::{Engine, Error, Watch};
use crate::engines::BoardKind;

/// Life spreads a cell a generation at most. So for k generations, a board with a dead margin of
/// k cells is as good as the plane. Then it is trimmed, and gets a new margin.
pub(crate) struct Margin {
    /// The pattern at first, and then the board of the latest round.
    cells: World,
    /// Where the (0, 0) of `cells` is on the plane.
    origin: (i128, i128),
    kind: BoardKind,
    solution: Solution,
    max_memory: usize,
}

impl Margin {
    pub(crate) fn new(
        pattern: &Pattern,
        kind: BoardKind,
        solution: Solution,
        max_memory: usize,
    ) -> Result<Self, Error> {
        Board::check_frame(pattern.bounds()).map_err(|_| Error::Box(pattern.bounds()))?;
        Ok(Self {
            cells: World::Pattern(pattern.clone()),
            origin: (0, 0),
            kind,
            solution,
            max_memory,
        })
    }

    fn bounds(&self) -> Rect {
        match &self.cells {
            World::Board(board) => board.bounds(),
            World::Pattern(pattern) => pattern.bounds(),
        }
    }

    /// Advances by up to `left` generations within one margin. Returns how many, and whether the
    /// watcher stopped it.
    fn round(&mut self, left: u64, watch: Watch<'_>) -> Result<(u64, bool), Error> {
        let bounds = self.bounds();
        if bounds.width == 0 {
            return Ok((left, false));
        }
        // A wider margin means more dead cells to compute, a narrower one more conversions.
        let margin = (bounds.width.min(bounds.height) / 1024 * 8).clamp(8, 64).min(left.into());
        let frame = bounds.grown(margin);
        let board = self.cells.to_board(frame).map_err(|_| Error::Box(frame))?;
        let mut engine = self.kind.start(self.solution, &board, self.max_memory)?;
        drop(board);
        let outcome = match engine.advance(margin as u64, watch) {
            Err(Error::Stopped(done)) => (done, true),
            finished => finished.map(|()| (margin as u64, false))?,
        };
        self.cells = engine.world()?;
        self.origin = (self.origin.0 + frame.left, self.origin.1 + frame.top);
        Ok(outcome)
    }
}

impl Engine for Margin {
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

    fn world(&self) -> Result<World, Error> {
        Ok(World::Pattern(match &self.cells {
            World::Board(board) => board.to_pattern(self.origin.0, self.origin.1)?,
            World::Pattern(pattern) => pattern.clone(),
        }))
    }
}
