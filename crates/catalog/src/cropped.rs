//! A plane approach on a board.

use life_formats::{Board, Rect, World};

use crate::engine::{Engine, Error, Plane, Watch, in_steps};

/// Crops after every generation, so that no cell born outside ever counts as a neighbor.
pub(crate) struct Cropped {
    pub(crate) plane: Box<dyn Plane>,
    pub(crate) frame: Rect,
}

impl Engine for Cropped {
    fn advance(&mut self, generations: u64, watch: Watch<'_>) -> Result<(), Error> {
        in_steps(generations, watch, |_| {
            self.plane.advance(1, &mut |_| std::ops::ControlFlow::Continue(()))?;
            self.plane.crop(self.frame)?;
            Ok(1)
        })
    }

    fn world(&self) -> Result<World, Error> {
        Ok(World::Board(self.plane.world()?.to_board(self.frame)?))
    }

    fn population(&self) -> Result<u128, Error> {
        self.plane.population()
    }

    fn frame(&self) -> Result<Rect, Error> {
        Ok(self.frame)
    }

    fn window(&self, frame: Rect) -> Result<Board, Error> {
        self.plane.window(frame)
    }
}
