//! From an approach and an input to an engine, through an adapter if their kinds differ.

use life_formats::{Board, Pattern, World};

use crate::Approach;
use crate::cropped::Cropped;
use crate::engine::{Crop, Engine, Error, OnBoard, OnPlane};
use crate::engines::{packed, rows};
use crate::margin::Margin;
use crate::memory::{Size, check_conversion, check_own};

/// Loads a pattern, within a limit on memory.
type Load = fn(&Pattern, usize) -> Result<Box<dyn Crop>, Error>;

/// What an approach keeps between generations.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Native {
    /// LeetCode's shape. Its `game_of_life` has this many `copies` of the board at a time, and
    /// this many rows besides.
    Rows { copies: u8, spare_rows: u8 },
    /// `bit-parallel`'s grid.
    Packed,
    /// Something on the plane.
    Plane {
        load: Load,
        /// The least that loading adds for a board of some size.
        least: fn(Size) -> u128,
    },
}

impl Approach {
    /// Loads `world` into the approach's own representation.
    ///
    /// # Errors
    ///
    /// If that would take more than `max_memory` bytes.
    pub fn start(&self, world: &World, max_memory: usize) -> Result<Engine, Error> {
        match world {
            World::Board(board) => self.on_board(board, max_memory).map(Engine::Board),
            World::Pattern(pattern) => self.on_plane(pattern, max_memory).map(Engine::Plane),
        }
    }

    /// Checks that a board of this size would fit. A plane approach may still outgrow the limit.
    ///
    /// # Errors
    ///
    /// If it would not.
    pub fn check(&self, size: Size, max_memory: usize) -> Result<(), Error> {
        let [loaded, running] = match self.native {
            Native::Rows { copies, spare_rows } => rows::bytes(size, copies, spare_rows),
            Native::Packed => packed::bytes(size),
            Native::Plane { least, .. } => [size.pattern_bytes().saturating_add(least(size)), 0],
        };
        check_conversion(&[size.bytes, loaded], max_memory)?;
        check_own(running, max_memory)
    }

    /// Whether it needs no more memory later on than at its start.
    pub(crate) fn is_for_boards(&self) -> bool {
        !matches!(self.native, Native::Plane { .. })
    }

    pub(crate) fn on_board(
        &self,
        board: &Board,
        max_memory: usize,
    ) -> Result<Box<dyn OnBoard>, Error> {
        self.check(Size::of(board), max_memory)?;
        Ok(match self.native {
            Native::Rows { .. } => rows::load(self.game_of_life, board),
            Native::Packed => packed::load(board),
            Native::Plane { load, .. } => Box::new(Cropped {
                plane: load(&board.to_pattern(0, 0)?, max_memory)?,
                frame: board.frame(),
            }),
        })
    }

    pub(crate) fn on_plane(
        &self,
        pattern: &Pattern,
        max_memory: usize,
    ) -> Result<Box<dyn OnPlane>, Error> {
        Ok(match self.native {
            Native::Plane { load, .. } => load(pattern, max_memory)?,
            _ => Box::new(Margin::new(self.clone(), pattern, max_memory)?),
        })
    }
}
