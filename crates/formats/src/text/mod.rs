//! From text to the model, and back.
//!
//! Reading goes `decode` (bytes to plain text), `wrapper` (what stands around the cells, with
//! `heading` and `object`), `detect`,
//! and then one of the readers in `syntax`.

pub(crate) mod builtin;
pub(crate) mod error;
pub(crate) mod read;
pub(crate) mod rows;
pub(crate) mod write;

mod canvas;
mod decode;
mod detect;
mod heading;
mod lines;
mod object;
mod rule;
mod syntax;
mod wrapper;
