//! Boards and patterns in memory. Nothing here knows of `text`.

pub(crate) mod board;
pub(crate) mod error;
pub(crate) mod geometry;
pub(crate) mod limits;
pub(crate) mod pattern;
mod plant;
pub(crate) mod tree;
pub(crate) mod world;
