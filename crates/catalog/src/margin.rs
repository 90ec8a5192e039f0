//! A board approach on the plane.

use life_formats::{Board, Limit, Rect, World};

use crate::Solution;
use crate::engine::{Engine, Error, Watch};
use crate::engines::BoardKind;

/// Life spreads a cell a generation at most. So for k generations, a board with a dead margin of
/// k cells is as good as the plane. Then it is trimmed, and gets a new margin.
pub(crate) struct Margin {
    board: Board,
    /// Where the board's top-left cell is on the plane.
    origin: (i128, i128),
    kind: BoardKind,
    solution: Solution,
    max_memory: usize,
}

impl Margin {
    pub(crate) fn new(
        pattern: &World,
        kind: BoardKind,
        solution: Solution,
        max_memory: usize,
    ) -> Result<Self, Error> {
        let frame = pattern.frame();
        let board = pattern.to_board(frame).map_err(|_| Error::Box(frame))?;
        Ok(Self { board, origin: (frame.left, frame.top), kind, solution, max_memory })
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
        let board = self.board.reframed(frame).map_err(|_| Error::Box(frame))?;
        let mut engine = self.kind.start(self.solution, &board, self.max_memory)?;
        drop(board);
        let outcome = match engine.advance(margin as u64, watch) {
            Err(Error::Stopped(done)) => (done, true),
            finished => finished.map(|()| (margin as u64, false))?,
        };
        let World::Board(board) = engine.world()? else { unreachable!("a board went in") };
        self.board = board;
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
        Ok(World::Pattern(self.board.to_pattern(self.origin.0, self.origin.1)?))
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
