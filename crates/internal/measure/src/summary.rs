//! What the latest `cargo bench` measured, as it is saved for the report.

use std::path::Path;
use std::{fs, io};

/// The result of one benchmark.
#[derive(Clone, Debug, PartialEq)]
pub struct Measurement {
    /// Criterion knows it as `group/contender/parameter`.
    pub id: [String; 3],
    /// The parameter, as a number for a chart.
    pub x: f64,
    /// The seconds of one iteration, in each round.
    pub times: Vec<f64>,
    /// The peak extra heap of one iteration.
    pub bytes: u64,
}

/// The summary's name, in criterion's folder.
const FILE: &str = "summary.json";

/// Replaces the summary, since ratios between two runs would mean little. `is_whole` says that
/// every benchmark ran.
///
/// # Errors
///
/// If it cannot be written.
pub fn save(folder: &Path, is_whole: bool, results: &[Measurement]) -> io::Result<()> {
    let results: Vec<_> = results.iter().map(|it| (&it.id, it.x, &it.times, it.bytes)).collect();
    fs::create_dir_all(folder)?;
    fs::write(folder.join(FILE), serde_json::to_vec(&(is_whole, results))?)
}

/// The results of the latest run, if every benchmark ran in it.
pub fn load_whole(folder: &Path) -> Option<Vec<Measurement>> {
    let (is_whole, results): (bool, Vec<_>) =
        serde_json::from_slice(&fs::read(folder.join(FILE)).ok()?).ok()?;
    let measurement = |(id, x, times, bytes)| Measurement { id, x, times, bytes };
    is_whole.then(|| results.into_iter().map(measurement).collect())
}
