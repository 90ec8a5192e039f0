//! From text to the model, and back.
//!
//! A file is cells, and the lines around them. `read` decodes it, `split` finds the cells and their
//! format, `around` checks the other lines, and a reader in `formats` gets the cells. Whatever none
//! of them used is kept in the `notes`.
//!
//! | Folder | Holds | Uses |
//! | --- | --- | --- |
//! | `scan` | Slices, words, rules and errors | |
//! | `around` | What a line around the cells is, in any format | `scan` |
//! | `formats` | A file or a folder for each format | Both |

pub(crate) mod builtin;
pub(crate) mod form;
pub(crate) mod notes;
pub(crate) mod read;
pub(crate) mod rows;
pub(crate) mod scan;
pub(crate) mod write;

mod ahead;
mod around;
mod canvas;
mod coordinates;
mod detect;
mod formats;
mod reading;
mod split;
