//! A file or a folder for each format. A reader gets its cells and its own tags, as plain text.

pub(crate) mod bracketed;
pub(crate) mod digits;
pub(crate) mod life105;
pub(crate) mod life106;
pub(crate) mod macrocell;
pub(crate) mod object;
pub(crate) mod picture;
pub(crate) mod rle;
