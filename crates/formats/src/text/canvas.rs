//! Where the pattern readers put their live cells.

use crate::model::limits::LISTED_CELLS;
use crate::model::pattern::Strips;
use crate::text::scan::error::Parsed;
use crate::{Board, Cause, Limit, Rect, World};

/// Only a longer text could fill gigabytes before it runs into the limit, so it is rehearsed.
const LONG_TEXT: usize = 32 << 20;

/// Takes runs of live cells, and checks them against the edges and the limits.
pub(crate) struct Canvas {
    frame: Rect,
    population: u128,
    max_memory: usize,
    surface: Surface,
}

enum Surface {
    Board(Board),
    Plane(Strips),
    /// A rehearsal on the plane, which only counts.
    Nothing,
}

impl Canvas {
    /// Refuses a long text sooner than drawing would, where it is quick to `count` its live cells.
    pub(crate) fn foresee(
        text: &str,
        board: Option<Rect>,
        count: impl Fn() -> usize,
    ) -> Parsed<'_, ()> {
        let is_too_many = |cells| cells as u128 > LISTED_CELLS;
        if board.is_none() && is_too_many(text.len()) && is_too_many(count()) {
            return Err(Cause::from(Limit::List).at(text));
        }
        Ok(())
    }

    /// Lets `draw` read `text` onto the plane or, if there is a `board`, onto that.
    pub(crate) fn collect<'a>(
        text: &'a str,
        board: Option<Rect>,
        max_memory: usize,
        draw: impl Fn(&mut Self) -> Parsed<'a, ()>,
    ) -> Parsed<'a, World> {
        let frame = board.unwrap_or(Rect::PLANE);
        let surface = match board {
            Some(frame) => {
                Surface::Board(Board::sized(frame).map_err(|e| Cause::from(e).at(text))?)
            }
            None => Surface::Plane(Strips::default()),
        };
        if board.is_none() && text.len() > LONG_TEXT {
            draw(&mut Self { frame, population: 0, max_memory, surface: Surface::Nothing })?;
        }
        let mut canvas = Self { frame, population: 0, max_memory, surface };
        draw(&mut canvas)?;
        Ok(match canvas.surface {
            Surface::Board(board) => World::Board(board),
            Surface::Plane(strips) => World::Pattern(strips.finish()),
            Surface::Nothing => unreachable!("the rehearsal has a canvas of its own"),
        })
    }

    /// Brings `length` cells to life, from `(x, y)` to the right.
    pub(crate) fn run(&mut self, x: i128, y: i128, length: u64) -> Result<(), Cause> {
        self.admit(Rect { left: x, top: y, width: length.into(), height: 1 }, length)?;
        for done in (0..length).step_by(64) {
            self.paint(x + i128::from(done), y, u64::MAX >> (64 - (length - done).min(64)))?;
        }
        Ok(())
    }

    /// Brings the cells in `bits` to life, the lowest at `(x, y)`, or on an error none of them.
    pub(crate) fn word(&mut self, x: i128, y: i128, bits: u64) -> Result<(), Cause> {
        let Some(last) = bits.checked_ilog2() else { return Ok(()) };
        let span =
            Rect::spanning([x + i128::from(bits.trailing_zeros()), y, x + i128::from(last), y]);
        self.admit(span, bits.count_ones().into())?;
        Ok(self.paint(x, y, bits)?)
    }

    fn admit(&mut self, span: Rect, cells: u64) -> Result<(), Cause> {
        let on_board = matches!(self.surface, Surface::Board(_));
        if !on_board && self.population + u128::from(cells) > LISTED_CELLS {
            return Err(Limit::List.into());
        }
        if !self.frame.covers(span) {
            return Err(if on_board { Cause::OutsideBoard } else { Limit::Plane.into() });
        }
        self.population += u128::from(cells);
        Ok(())
    }

    fn paint(&mut self, x: i128, y: i128, bits: u64) -> Result<(), Limit> {
        match &mut self.surface {
            Surface::Board(board) => board.paint(x - self.frame.left, y - self.frame.top, bits),
            Surface::Plane(strips) if strips.bytes() > self.max_memory => {
                return Err(Limit::Memory);
            }
            Surface::Plane(strips) => strips.add(x, y, bits)?,
            Surface::Nothing => {}
        }
        Ok(())
    }
}
