//! A plane approach on a board.

use std::ops::ControlFlow;

use life_formats::{Board, Rect};

use crate::engine::{Crop, Error, OnBoard, Simulation, Watch, in_steps};

/// Crops after every generation, so that no cell born outside ever counts as a neighbor.
pub(crate) struct Cropped {
    pub(crate) plane: Box<dyn Crop>,
    pub(crate) frame: Rect,
}

impl Simulation for Cropped {
    fn advance(&mut self, generations: u64, watch: Watch<'_>) -> Result<(), Error> {
        in_steps(generations, watch, |_| {
            self.plane.advance(1, &mut |_| ControlFlow::Continue(()))?;
            self.plane.crop(self.frame)?;
            Ok(1)
        })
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

    fn make_room_for_a_copy(&mut self) -> Result<(), Error> {
        self.plane.make_room_for_a_copy()
    }
}

impl OnBoard for Cropped {
    fn board(&self) -> Result<Board, Error> {
        Ok(self.plane.pattern()?.to_board(self.frame)?)
    }
}
