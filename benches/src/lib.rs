//! What the benchmarks and the two reports share.
//!
//! This crate is internal. It offers no stable interface, and any release may change it.

pub mod docs;
pub mod inputs;
pub mod machine;
pub mod plan;
pub mod record;
pub mod spellings;
pub mod tuning;
