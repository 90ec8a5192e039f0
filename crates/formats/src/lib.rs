//! Checked boards and patterns, from and to text.
//!
//! A [`Board`] is bounded, with dead edges. A [`Pattern`] lies on the infinite plane. [`read()`]
//! tells the format from the content and gives a [`World`], which is one or the other.
//!
//! ```
//! use life_formats::{Form, read, write};
//!
//! let input = read("board = [[0, 1], [1, 1]]".as_bytes())?;
//! let mut text = Vec::new();
//! write(&input.world, Form::Cells, &mut text)?;
//! assert_eq!(text, b".O\nOO\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod builtin;
mod canvas;
mod detect;
mod error;
mod geometry;
mod limits;
mod pattern;
mod plant;
mod read;
mod rows;
mod rule;
mod syntax;
mod text;
mod tree;
mod world;
mod write;

pub use board::Board;
pub use builtin::{BUILTINS, Builtin};
pub use error::{Cause, ReadError, WriteError};
pub use geometry::Rect;
pub use limits::Limit;
pub use pattern::Pattern;
pub use read::{Input, read};
pub use rows::RowReader;
pub use tree::Node;
pub use world::World;
pub use write::{Form, write};
