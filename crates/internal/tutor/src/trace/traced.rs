//! A run with its turns.

use std::collections::HashMap;

use super::run::{Cell, Run};
use super::turns::Turn;

/// A run, and its turns in order.
pub(crate) struct Traced {
    pub(crate) run: Run,
    pub(crate) turns: Vec<Turn>,
}

impl Traced {
    /// The turn that the step with this `index` is in.
    pub(crate) fn turn_at(&self, index: usize) -> Option<&Turn> {
        let turn = self.turns.get(self.turns.partition_point(|turn| turn.steps.end <= index))?;
        turn.steps.contains(&index).then_some(turn)
    }

    /// For each cell that has a turn, the one in which it is decided: the one in the block whose passes
    /// are the longest. Its other turns copy it, or are a second pass.
    pub(crate) fn main_turns(&self) -> HashMap<Cell, &Turn> {
        let block = |turn: &Turn| turn.block(&self.run);
        let mut longest = HashMap::new();
        for turn in &self.turns {
            let so_far = longest.entry(block(turn)).or_insert(0);
            *so_far = turn.steps.len().max(*so_far);
        }
        let mut main: HashMap<Cell, &Turn> = HashMap::new();
        for turn in &self.turns {
            let so_far = main.entry(turn.cell).or_insert(turn);
            if longest[&block(turn)] > longest[&block(so_far)] {
                *so_far = turn;
            }
        }
        main
    }
}
