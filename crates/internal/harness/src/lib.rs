//! Runs a solution in a process of its own, under limits.
//!
//! This crate is internal. It offers no stable interface, and any release may change it.
//!
//! A reader's attempt may loop forever or end its process. So it is asked its questions in a child
//! [`process`], which ends itself at a limit. For `cargo practice`, that child is a [`program`]
//! made of the attempt, with libraries that [`cargo`] finds.

pub mod cargo;
pub mod process;
pub mod program;
mod watchdog;
