//! What the two reports share.
//!
//! This crate is internal. It offers no stable interface, and any release may change it.

pub mod docs;
pub mod machine;
