//! The plan, with what criterion measured.

use anyhow::{Result, ensure};
use life_benches::plan::{Benchmark, plan};
use life_benches::record::{Measurement, Summary};
use life_catalog::Role;
use life_catalog::figures::median;

pub(crate) struct Measured {
    pub(crate) benchmark: Benchmark,
    pub(crate) result: Measurement,
}

impl Measured {
    pub(crate) fn seconds(&self) -> f64 {
        median(&self.result.times)
    }
}

pub(crate) struct Results(Vec<Measured>);

impl Results {
    /// Fails unless `summary` has the whole plan, apart from the reader's attempts.
    pub(crate) fn new(summary: &Summary) -> Result<Self> {
        let (mut found, mut missing) = (Vec::new(), Vec::new());
        for benchmark in plan().into_iter().filter(|benchmark| benchmark.role() != Role::Practice) {
            match summary.results.get(&benchmark.id()) {
                Some(result) => found.push(Measured { benchmark, result: result.clone() }),
                None => missing.push(benchmark.group),
            }
        }
        ensure!(
            missing.is_empty(),
            "the latest run lacks some of {}, so the docs stay as they are; run `cargo bench -- .`",
            distinct(missing.into_iter()).join(", ")
        );
        Ok(Self(found))
    }

    pub(crate) fn group(&self, name: &str) -> Vec<&Measured> {
        self.0.iter().filter(|measured| measured.benchmark.group == name).collect()
    }

    pub(crate) fn get(&self, group: &str, contender: &str, parameter: &str) -> Option<&Measured> {
        let id = format!("{group}/{contender}/{parameter}");
        self.0.iter().find(|measured| measured.benchmark.id() == id)
    }
}

/// Each item once, in the order of first appearance.
pub(crate) fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}

#[test]
fn an_empty_run_lacks_every_group() {
    let error = Results::new(&Summary::default()).err().unwrap().to_string();
    assert!(error.contains("some of kata, spelling, "), "{error}");
}
