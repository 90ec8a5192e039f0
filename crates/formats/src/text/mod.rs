//! From text to the model, and back.
//!
//! Reading goes `decode` (bytes to plain text), `wrapper` (what stands around the cells, with
//! `heading` and `title`), `detect`, and then `object` or one of the readers in `syntax`. Every
//! character outside a comment is a cell, something that is known to be harmless, or an error.

pub(crate) mod builtin;
pub(crate) mod error;
pub(crate) mod notes;
pub(crate) mod read;
pub(crate) mod rows;
pub(crate) mod write;

mod canvas;
mod decode;
mod detect;
mod heading;
mod json;
mod lines;
mod object;
mod rule;
mod settings;
mod syntax;
mod title;
mod wrapper;
