//! Runs a solution under watch, and counts its heap.
//!
//! This crate is internal. It offers no stable interface, and any release may change it.
//!
//! A reader's attempt may fail to compile, loop forever or end its process. So it is found and
//! compiled apart from everything else ([`attempts`]), and first runs in a process of its own
//! ([`runner`]) that a [`watchdog`] can end.

pub mod attempts;
mod heap;
pub mod runner;
pub mod watchdog;

pub use heap::extra_heap;
