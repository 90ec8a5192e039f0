//! What is known of an attempt before any one board is traced.

use super::habits::Habits;
use super::traced::Traced;
use crate::built::Built;

/// The attempt that is being traced.
pub(super) struct Subject<'a> {
    pub(super) built: &'a Built,
    /// Its runs on a few larger boards.
    pub(super) samples: Vec<Traced>,
    pub(super) habits: Habits,
}
