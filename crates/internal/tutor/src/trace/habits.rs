//! What the samples show of an attempt's parts, which one small board cannot.

use std::collections::{HashMap, HashSet};

use life_harness::recorder::Probe;

use super::run::{Action, Run, Step};
use super::value::Value;

#[derive(Default)]
pub(super) struct Habits {
    /// The ids of the probes that record the same values whatever the cells are.
    pub(super) fixed_probes: HashSet<usize>,
    /// The ids of the functions and closures that read or look up something that depends on the cells.
    readers: HashSet<usize>,
}

impl Habits {
    pub(super) fn of(samples: &[Run]) -> Self {
        let fixed_probes = fixed_probes(samples);
        let is_a_read = |action: &Action| {
            matches!(action, Action::Read(_) | Action::Lookup { .. })
                && !fixed_probes.contains(&action.probe().id)
        };
        let reads = |step: &&Step| step.actions.iter().any(is_a_read);
        let steps = samples.iter().flat_map(|run| &run.steps);
        let readers = steps.filter(reads).map(|step| step.function).collect();
        Self { fixed_probes, readers }
    }

    /// Whether `probe` records the same values whatever the cells are, as that of a loop counter does.
    pub(super) fn is_fixed(&self, probe: Probe) -> bool {
        self.fixed_probes.contains(&probe.id)
    }

    pub(super) fn reads_cells(&self, function: usize) -> bool {
        self.readers.contains(&function)
    }

    /// The name of the variable that `action` sets, if that is a number which no cell has a part in.
    pub(super) fn counter<'a>(&self, action: &'a Action) -> Option<&'a str> {
        let Action::Variable { probe, name, value, .. } = action else { return None };
        (self.is_fixed(*probe) && !value.integers().is_empty()).then_some(name)
    }
}

/// The probes that record the same values on the first two `samples`, which differ only in their cells.
fn fixed_probes(samples: &[Run]) -> HashSet<usize> {
    fn values(run: &Run) -> HashMap<usize, Vec<Option<&Value>>> {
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
