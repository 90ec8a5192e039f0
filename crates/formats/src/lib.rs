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

mod model;
mod text;

pub use model::board::Board;
pub use model::error::CellsError;
pub use model::geometry::Rect;
pub use model::limits::Limit;
pub use model::pattern::Pattern;
pub use model::tree::Node;
pub use model::world::World;
pub use text::builtin::{BUILTINS, Builtin};
pub use text::form::Form;
pub use text::notes::Notes;
pub use text::read::{Input, ReadOptions, read, read_with};
pub use text::rows::RowReader;
pub use text::scan::cause::Cause;
pub use text::scan::error::{ReadError, WriteError};
pub use text::write::{write, write_with_notes};
