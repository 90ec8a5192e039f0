//! The second pass: which items tell the reader most.

use std::collections::HashMap;

use life_harness::recorder::{Jump, Origin};

use super::items::Item;
use super::told::Role;
use crate::trace::habits::Habits;
use crate::trace::run::Action;

/// How much a line tells. Where there is no room for all, the least goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    /// Loop counters and offsets. The reads show their indices anyway, so these get no line of their own.
    Counter,
    /// An update that leaves its variable as it was, as `k += 0` does.
    Idle,
    /// Something that is done for every neighbor.
    Detail,
    /// Something that helps to follow the rest.
    Context,
    /// A read, a write, a result.
    Essential,
}

/// The weight of each of the `items`.
pub(super) fn weigh(items: &[Item<'_>], habits: &Habits) -> Vec<Weight> {
    let by_action = of_actions(&Vec::from_iter(items.iter().map(|item| item.action)), habits);
    let first_own = items.iter().position(|item| item.told.role == Role::Own);
    let weight = |(index, (item, weight)): (usize, (&Item<'_>, Weight))| match item.told.role {
        _ if item.miss.is_some() => Weight::Context,
        // The first line of a turn says which cell it is for.
        Role::Own if Some(index) == first_own && item.told.begins_its_turn => {
            weight.max(Weight::Context)
        }
        Role::Own => weight,
        Role::Neighbor => weight.min(Weight::Context),
        Role::Source | Role::Detour => Weight::Context,
    };
    items.iter().zip(by_action).enumerate().map(weight).collect()
}

/// What each of the `actions` tells, whatever its role is.
fn of_actions(actions: &[&Action], habits: &Habits) -> Vec<Weight> {
    let (mut times, mut last_change) = (HashMap::new(), HashMap::new());
    let (mut values, mut is_idle) = (HashMap::new(), vec![false; actions.len()]);
    for (index, action) in actions.iter().enumerate() {
        *times.entry(action.probe()).or_insert(0) += 1;
        if let Action::Variable { name, origin, value, .. } = action {
            is_idle[index] = values.insert(name, value) == Some(value) && !origin.declares();
            last_change.extend((!origin.declares()).then_some((name, index)));
        }
    }
    let weight = |(index, action): (usize, &&Action)| {
        let depends_on_cells = !habits.is_fixed(action.probe());
        let is_single = times[&action.probe()] == 1;
        let of_a_value = |is_a_result: bool| match (depends_on_cells, is_a_result) {
            (true, true) => Weight::Essential,
            (false, true) => Weight::Context,
            (true, false) => Weight::Detail,
            (false, false) => Weight::Counter,
        };
        match action {
            Action::Read(read) if read.cells.is_none() && !depends_on_cells => Weight::Detail,
            Action::Write(write) if write.cells.is_none() && !depends_on_cells => Weight::Context,
            Action::Jump { jump: Jump::Continue, .. } => Weight::Context,
            Action::Read(_) | Action::Write(_) | Action::Jump { .. } => Weight::Essential,
            // A `contains` that no cell has a part in checks a range.
            Action::Lookup { value, .. } => match value.number() {
                Some(_) if !depends_on_cells => Weight::Counter,
                Some(1) => Weight::Essential,
                _ => Weight::Context,
            },
            Action::Return { value, .. } if value.number().is_none() => of_a_value(false),
            Action::Return { .. } if is_single => of_a_value(true),
            Action::Return { .. } if depends_on_cells => Weight::Context,
            Action::Return { .. } => Weight::Detail,
            Action::Variable { origin: Origin::Loop, .. } => {
                of_a_value(is_single && depends_on_cells)
            }
            Action::Variable { origin, .. } if origin.declares() => of_a_value(is_single),
            Action::Variable { name, .. } if last_change[name] == index => of_a_value(true),
            Action::Variable { .. } if is_idle[index] => of_a_value(false).min(Weight::Idle),
            Action::Variable { .. } => of_a_value(false),
        }
    };
    actions.iter().enumerate().map(weight).collect()
}
