//! What is known of an attempt before any one board is traced.

use super::habits::Habits;
use super::traced::Traced;
use super::turns::Turn;
use crate::built::Built;

/// The attempt that is being traced.
pub(super) struct Subject<'a> {
    pub(super) built: &'a Built,
    /// Its runs on a few larger boards.
    pub(super) samples: Vec<Traced>,
    pub(super) habits: Habits,
}

impl Subject<'_> {
    /// The longest turn of all, and its sample. It is a pass through the loop that decides the cells.
    pub(super) fn longest_turn(&self) -> Option<(&Traced, &Turn)> {
        let turns = self.samples.iter().flat_map(|it| it.turns.iter().map(move |turn| (it, turn)));
        turns.max_by_key(|(_, turn)| turn.steps.len())
    }
}
