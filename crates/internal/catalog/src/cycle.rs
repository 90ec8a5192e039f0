//! Skipping ahead on a board. It has only so many states, so in the end it repeats.

use std::ops::ControlFlow;
use std::time::Instant;

use life_formats::Board;

use crate::engine::{Error, OnBoard, Watch};

/// The generations from one look at the board to the next. Any multiple of the period will do for
/// skipping, and this is one of the common periods: 2, 3, 4, 5, 8 and 15.
const STRIDE: u64 = 960;
/// The stride doubles until it takes this many times as long as a look.
const WORK_PER_LOOK: u32 = 50;

/// Advances as [`crate::Simulation::advance`] does, but leaves out whole cycles. It
/// finds one by Brent's method, with one earlier board, which it replaces ever more rarely. At each look,
/// `switch` may give another engine that holds the same board, to go on with.
///
/// # Errors
///
/// Those of the engine.
pub fn advance_skipping(
    engine: &mut Box<dyn OnBoard>,
    generations: u64,
    watch: Watch<'_>,
    switch: &mut dyn FnMut(&Board) -> Option<Box<dyn OnBoard>>,
) -> Result<(), Error> {
    let mut advance = |engine: &mut Box<dyn OnBoard>, done: u64, more: u64| {
        if done > 0 && watch(done) == ControlFlow::Break(()) {
            return Err(Error::Stopped(done));
        }
        engine.advance(more, &mut |part| watch(done + part)).map_err(|error| match error {
            Error::Stopped(part) => Error::Stopped(done + part),
            other => other,
        })
    };
    let (mut done, mut stride) = (0, STRIDE);
    let mut earlier: Option<(u64, Board)> = None;
    while generations - done > 2 * stride {
        let start = Instant::now();
        advance(engine, done, stride)?;
        done += stride;
        let (work, board) = (start.elapsed(), engine.board()?);
        if let Some(other) = switch(&board) {
            *engine = other;
        }
        match &earlier {
            Some((then, same)) if *same == board => {
                done = generations - (generations - done) % (done - then);
                break;
            }
            Some((then, _)) if done < 2 * then => {}
            _ => earlier = Some((done, board)),
        }
        if (start.elapsed() - work) * WORK_PER_LOOK > work {
            stride *= 2;
        }
    }
    advance(engine, done, generations - done)
}
