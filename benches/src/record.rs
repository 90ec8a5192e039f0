//! What a run of `cargo bench` leaves on disk: criterion's files, and our summary.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs, path};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::machine;

const SUMMARY: &str = "summary.json";

/// All that one run measured. Ratios between two runs would mean little, so each replaces the last.
#[derive(Default, Deserialize, Serialize)]
pub struct Summary {
    /// What it ran on.
    pub machine: String,
    /// By the benchmark's id.
    pub results: HashMap<String, Measurement>,
}

/// The result of one benchmark.
#[derive(Clone, Deserialize, Serialize)]
pub struct Measurement {
    /// The seconds of one iteration, in each round.
    pub times: Vec<f64>,
    /// The peak extra heap of one iteration.
    pub bytes: u64,
}

/// The folder of criterion's results.
pub struct Record(pub PathBuf);

impl Record {
    /// Where they go, as an absolute path.
    pub fn locate() -> Result<Self> {
        match env::var_os("CRITERION_HOME") {
            Some(home) => Ok(Self(path::absolute(home)?)),
            None => Ok(Self(machine::target_folder()?.join("criterion"))),
        }
    }

    /// Replaces the summary, and returns the time of that by the file system's clock.
    pub fn save(&self, summary: &Summary) -> Result<SystemTime> {
        let path = self.0.join(SUMMARY);
        fs::create_dir_all(&self.0)
            .and_then(|()| fs::write(&path, serde_json::to_vec(summary)?))
            .and_then(|()| fs::metadata(&path)?.modified())
            .with_context(|| format!("cannot write {}", path.display()))
    }

    /// The summary of the latest run, if there was one.
    pub fn summary(&self) -> Option<Summary> {
        read(&self.0.join(SUMMARY))
    }

    /// The ids that criterion has measured `since`. Its files are not a public interface, so a test
    /// reads some that it really wrote.
    pub fn measured(&self, since: SystemTime) -> HashSet<String> {
        #[derive(Deserialize)]
        struct Names {
            full_id: String,
        }
        let latest = |benchmark: PathBuf| {
            let samples = fs::metadata(benchmark.join("new/sample.json")).ok()?;
            samples.modified().ok().filter(|&written| written >= since)?;
            read(&benchmark.join("new/benchmark.json")).map(|Names { full_id }| full_id)
        };
        let inside = |folder: PathBuf| {
            fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
        };
        // A folder for the group, the contender and the parameter.
        inside(self.0.clone()).flat_map(inside).flat_map(inside).filter_map(latest).collect()
    }
}

fn read<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

#[test]
fn criterion_s_own_files_are_read_and_older_ones_are_not() {
    use std::time::Duration;

    let folder = tempfile::tempdir().unwrap();
    let record = Record(folder.path().to_owned());
    let start = record.save(&Summary::default()).unwrap();
    let mut criterion = criterion::Criterion::default()
        .output_directory(&record.0)
        .without_plots()
        .sample_size(10)
        .nresamples(1001)
        .warm_up_time(Duration::from_millis(1))
        .measurement_time(Duration::from_millis(1));
    let id = criterion::BenchmarkId::new("odd: name", "25");
    criterion.benchmark_group("group").bench_function(id, |bencher| {
        bencher.iter(std::time::Instant::now);
    });

    assert_eq!(record.measured(start), HashSet::from(["group/odd: name/25".to_owned()]));
    assert!(record.measured(start + Duration::from_secs(3600)).is_empty());
}
