//! Runs a solution under watch, and counts its heap.
//!
//! This crate is internal. It offers no stable interface, and any release may change it.

mod heap;

pub use heap::extra_heap;
