//! Time and extra heap, measured and shown the same way wherever they appear.
//!
//! This crate is internal. It offers no stable interface, and any release may change it.

pub mod figures;
pub mod heap;
pub mod markdown;
pub mod ranking;
pub mod rounds;
pub mod summary;
