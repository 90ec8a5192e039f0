//! Criterion's own times. Its files are not a public interface, so the test of a race with
//! attempts, in `tutor`, reads some that it really wrote.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;

/// The seconds of each benchmark, by its id.
pub(crate) type Estimates = HashMap<String, f64>;

/// Those that criterion has saved in `folder` since the last ranking, and since the last edit.
pub(crate) fn fresh(folder: &Path) -> Estimates {
    let written = |file: &Path| fs::metadata(file).and_then(|file| file.modified()).ok();
    let built = env::current_exe().ok().and_then(|program| written(&program));
    let since = written(&life_measure::summary::file(folder)).max(built);
    let estimate = |benchmark: PathBuf| {
        let read =
            |name| serde_json::from_slice::<Value>(&fs::read(benchmark.join(name)).ok()?).ok();
        let is_fresh = written(&benchmark.join("new/estimates.json")) > since;
        let nanoseconds = read("new/estimates.json")?["mean"]["point_estimate"].as_f64()?;
        let id = read("new/benchmark.json")?["full_id"].as_str()?.to_owned();
        is_fresh.then_some((id, nanoseconds / 1e9))
    };
    let inside = |folder: PathBuf| {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
    };
    // There is a folder for the group, the contender and the parameter.
    inside(folder.to_owned()).flat_map(inside).flat_map(inside).filter_map(estimate).collect()
}
