//! The third pass: which items share a line.

use std::collections::HashSet;

use life_harness::recorder::{Jump, Origin, Probe};

use super::items::Item;
use super::weight::Weight;
use crate::trace::run::{Action, Cell};

/// What happens on one line of the code, up to where something there happens again.
pub(super) struct Group<'a> {
    pub(super) number: usize,
    pub(super) items: Vec<Item<'a>>,
    /// That of its weightiest item.
    pub(super) weight: Weight,
}

impl Group<'_> {
    /// Whether `probe` is on its line, and has not yet recorded anything in it.
    fn has_a_place_for(&self, probe: Probe) -> bool {
        self.number == probe.line && self.items.iter().all(|item| item.action.probe() != probe)
    }

    /// The probe of the miss that it begins with, if it does.
    fn miss(&self) -> Option<Probe> {
        self.items.first().filter(|item| item.miss.is_some()).map(|item| item.action.probe())
    }

    /// The neighbor whose turn it begins, if it does.
    pub(super) fn neighbor(&self) -> Option<Cell> {
        self.items.first()?.told.neighbor()
    }

    fn has_a_break(&self) -> bool {
        self.items.iter().any(|it| matches!(it.action, Action::Jump { jump: Jump::Break, .. }))
    }
}

/// There is one of the `weights` for each of the `items`.
pub(super) fn group(items: Vec<Item<'_>>, weights: Vec<Weight>) -> Vec<Group<'_>> {
    let mut groups = without_the_counters_of_misses(by_line(items, weights));
    show_the_counters_before_breaks(&mut groups);
    groups
}

fn by_line(items: Vec<Item<'_>>, weights: Vec<Weight>) -> Vec<Group<'_>> {
    let (mut groups, mut openers) = (Vec::<Group<'_>>::new(), HashSet::new());
    for (item, weight) in items.into_iter().zip(weights) {
        let probe = item.action.probe();
        // A counter that has once begun a line, as an outer loop's does, always begins one. So does
        // that of the pass or the call after a miss. A neighbor's turn has lines of its own.
        let stands_apart = |last: &Group<'_>| {
            let is_an_opener = openers.contains(&probe) || last.miss().is_some();
            (is_a_counter(item.action) && is_an_opener) || last.neighbor() != item.told.neighbor()
        };
        match groups.last_mut() {
            Some(last)
                if item.miss.is_none() && last.has_a_place_for(probe) && !stands_apart(last) =>
            {
                last.items.push(item);
                last.weight = last.weight.max(weight);
            }
            _ => {
                openers.insert(probe);
                groups.push(Group { number: probe.line, items: vec![item], weight });
            }
        }
    }
    groups
}

fn is_a_counter(action: &Action) -> bool {
    matches!(action, Action::Variable { origin: Origin::Loop | Origin::Parameter, .. })
}

/// The key of a miss says more than the counters that have led to it.
fn without_the_counters_of_misses(groups: Vec<Group<'_>>) -> Vec<Group<'_>> {
    let mut kept: Vec<Group<'_>> = Vec::new();
    for group in groups {
        if let Some(miss) = group.miss() {
            kept.pop_if(|last| last.weight == Weight::Counter && last.has_a_place_for(miss));
        }
        kept.push(group);
    }
    kept
}

/// The counters just before a `break` say which pass it ends.
fn show_the_counters_before_breaks(groups: &mut [Group<'_>]) {
    for index in 0..groups.len() {
        if groups[index].has_a_break() {
            let before = groups[..index].iter_mut().rev().take(2);
            before
                .take_while(|group| group.weight == Weight::Counter)
                .for_each(|group| group.weight = Weight::Detail);
        }
    }
}
