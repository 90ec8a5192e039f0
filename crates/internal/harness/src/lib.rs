//! Runs a solution in a process of its own, under limits.
//!
//! This crate is internal. It offers no stable interface, and any release may change it.
//!
//! A reader's attempt may loop forever or end its process. So it is asked its questions in a child
//! [`process`], which ends itself at a limit. For `cargo practice`, that child is a [`program`]
//! that links the attempt. An attempt that is being traced also calls the [`recorder`].

mod folder;
pub mod long_board;
pub mod process;
pub mod program;
pub mod recorder;
mod watchdog;
