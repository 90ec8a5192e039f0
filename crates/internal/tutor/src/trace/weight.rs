//! Which actions tell the reader most.

use std::collections::{HashMap, HashSet};

use life_harness::recorder::{Jump, Origin};

use super::run::{Action, Run, number};

/// How much a line tells. Where there is no room for all, the least goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    /// Loop counters and offsets. The reads show their indices anyway, so these get no line of their own.
    Counter,
    /// Something that is done for every neighbor.
    Detail,
    /// Something that helps to follow the rest.
    Context,
    /// A read, a write, a result.
    Essential,
}

/// The probes that record the same values on the first two `samples`, which differ only in their cells.
pub(super) fn fixed_probes(samples: &[Run]) -> HashSet<usize> {
    fn values(run: &Run) -> HashMap<usize, Vec<Option<&str>>> {
        let mut values: HashMap<usize, Vec<_>> = HashMap::new();
        for action in run.steps.iter().flat_map(|step| &step.actions) {
            values.entry(action.probe().id).or_default().push(action.value());
        }
        values
    }
    let [first, second, ..] = samples else { return HashSet::new() };
    let (others, are_whole) = (values(second), first.result.is_some() && second.result.is_some());
    let is_fixed = |(probe, own): &(usize, Vec<_>)| {
        others.get(probe).is_some_and(|other| {
            own.iter().zip(other).all(|(a, b)| a == b) && (!are_whole || own.len() == other.len())
        })
    };
    values(first).into_iter().filter(is_fixed).map(|(probe, _)| probe).collect()
}

/// The weight of each of the `actions` that a summary is made of.
pub(super) fn weigh(actions: &[&Action], fixed_probes: &HashSet<usize>) -> Vec<Weight> {
    let (mut times, mut last_change) = (HashMap::new(), HashMap::new());
    for (index, action) in actions.iter().enumerate() {
        *times.entry(action.probe()).or_insert(0) += 1;
        if let Action::Variable { name, origin, .. } = action
            && !origin.declares()
        {
            last_change.insert(name, index);
        }
    }
    let weight = |(index, action): (usize, &&Action)| {
        let depends_on_cells = !fixed_probes.contains(&action.probe().id);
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
            Action::Return { value, .. } if number(value).is_none() => of_a_value(false),
            Action::Return { .. } if is_single => of_a_value(true),
            Action::Return { .. } if depends_on_cells => Weight::Context,
            Action::Return { .. } => Weight::Detail,
            Action::Variable { origin: Origin::Loop, .. } => {
                of_a_value(is_single && depends_on_cells)
            }
            Action::Variable { origin, .. } if origin.declares() => of_a_value(is_single),
            Action::Variable { name, .. } => of_a_value(last_change[name] == index),
        }
    };
    actions.iter().enumerate().map(weight).collect()
}
