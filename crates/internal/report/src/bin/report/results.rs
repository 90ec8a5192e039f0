//! What the latest run measured.

use std::collections::HashSet;
use std::hash::Hash;

use life_catalog::Approach;
use life_measure::figures::{Ratio, median};
use life_measure::summary::Measurement;

pub(crate) const KATA: &str = "kata";
pub(crate) const ALWAYS_WRITE: &str = "kata-always-write";
pub(crate) const BRANCH_FREE: &str = "kata-branch-free";

pub(crate) struct Measured {
    pub(crate) group: String,
    pub(crate) contender: String,
    pub(crate) parameter: String,
    pub(crate) result: Measurement,
}

impl Measured {
    pub(crate) fn seconds(&self) -> f64 {
        median(&self.result.times)
    }

    /// The approach that it is, or is a variant of.
    pub(crate) fn approach(&self) -> Option<&'static Approach> {
        Approach::named(self.contender.split("-step-").next()?)
    }
}

pub(crate) struct Results(Vec<Measured>);

impl Results {
    /// The reader's attempts are left out, which are in the run only with `--features practice`.
    pub(crate) fn new(results: Vec<Measurement>) -> Self {
        let measured = |result: Measurement| {
            let [group, contender, parameter] = result.id.clone();
            Measured { group, contender, parameter, result }
        };
        let mut all: Vec<_> = results.into_iter().map(measured).collect();
        let is_a_stranger = |it: &&Measured| it.group == KATA && it.approach().is_none();
        let strangers: Vec<_> =
            all.iter().filter(is_a_stranger).map(|it| it.contender.clone()).collect();
        all.retain(|it| !strangers.contains(&it.contender));
        Self(all)
    }

    pub(crate) fn group(&self, name: &str) -> Vec<&Measured> {
        self.0.iter().filter(|measured| measured.group == name).collect()
    }

    pub(crate) fn get(&self, group: &str, contender: &str, parameter: &str) -> Option<&Measured> {
        self.0.iter().find(|measured| measured.result.id == [group, contender, parameter])
    }

    /// The ratio to the contender `baseline` on the same input, unless it is that one itself.
    pub(crate) fn against(&self, measured: &Measured, baseline: &str) -> Option<Ratio> {
        let group = if measured.group.starts_with(KATA) { KATA } else { &measured.group };
        let base = self.get(group, baseline, &measured.parameter)?;
        (base.result != measured.result)
            .then(|| Ratio::new(&measured.result.times, &base.result.times))
    }
}

/// Each item once, in the order of first appearance.
pub(crate) fn distinct<T: Copy + Eq + Hash>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    items.filter(|&item| seen.insert(item)).collect()
}
