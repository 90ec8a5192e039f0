//! The small parts that all readers are made of. Nothing here knows a format.

pub(crate) mod cause;
pub(crate) mod decode;
pub(crate) mod error;
pub(crate) mod json;
pub(crate) mod lines;
pub(crate) mod marks;
pub(crate) mod rule;
pub(crate) mod source;
pub(crate) mod words;
