//! The plan, with what criterion measured.

use life_benches::plan::{Benchmark, plan};
use life_benches::record::Record;
use life_catalog::Role;

pub(crate) struct Measured {
    pub(crate) benchmark: Benchmark,
    /// Nanoseconds: a cell update on a board, or the whole run on the plane.
    pub(crate) time: f64,
}

pub(crate) struct Results(Vec<Measured>);

impl Results {
    /// What the latest run measured, and a line for each contender in a group that it missed.
    pub(crate) fn read(record: &Record) -> (Self, Vec<String>) {
        let (mut found, mut missing) = (Vec::new(), Vec::new());
        for benchmark in plan() {
            match record.nanoseconds(&benchmark.id()) {
                _ if benchmark
                    .approach()
                    .is_some_and(|approach| approach.role == Role::Practice) => {}
                Some(time) => found.push(Measured {
                    time: time / benchmark.updates().unwrap_or(1) as f64,
                    benchmark,
                }),
                None => missing.push((
                    format!("{}/{}", benchmark.group, benchmark.contender),
                    benchmark.parameter,
                )),
            }
        }
        let line = |name: &String| {
            let parameters =
                missing.iter().filter(|(other, _)| other == name).map(|(_, at)| at.as_str());
            format!("{name}: {}", parameters.collect::<Vec<_>>().join(", "))
        };
        (
            Self(found),
            distinct(missing.iter().map(|(name, _)| name)).into_iter().map(line).collect(),
        )
    }

    pub(crate) fn groups(&self) -> impl Iterator<Item = &[Measured]> {
        self.0.chunk_by(|a, b| a.benchmark.group == b.benchmark.group)
    }

    /// The time of `group/contender/parameter`.
    pub(crate) fn time(&self, id: &str) -> Option<f64> {
        self.0.iter().find(|measured| measured.benchmark.id() == id).map(|measured| measured.time)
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
fn an_empty_run_lacks_everything() {
    let folder = tempfile::tempdir().unwrap();
    let (results, missing) = Results::read(&Record(folder.path().to_owned()));
    assert_eq!(results.groups().count(), 0);
    assert_eq!(missing[0], "size/copy-buffer: 25, 64, 256, 1024");
}
