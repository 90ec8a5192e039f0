//! What a run of `cargo bench` leaves on disk.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use sysinfo::{CpuRefreshKind, RefreshKind, System};

/// Written as a run starts, so that older results can be told from its own.
const STAMP: &str = "machine.txt";

/// The cargo that started this program.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(crate::docs::workspace());
    cargo
}

/// Cargo's `target` folder, wherever it is set to be.
pub fn target_folder() -> Result<PathBuf> {
    let output = cargo().args(["metadata", "--no-deps", "--format-version=1"]).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    Ok(metadata["target_directory"].as_str().context("cargo names no target folder")?.into())
}

/// The processor, the system and the compiler, in a line.
pub fn machine() -> Result<String> {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let cpu = system.cpus().first().map_or("unknown CPU", |cpu| cpu.brand().trim());
    let cores = std::thread::available_parallelism()?;
    let rustc =
        Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into())).arg("-V").output()?;
    let (arch, os, rustc) = (env::consts::ARCH, env::consts::OS, String::from_utf8(rustc.stdout)?);
    Ok(format!("{cpu}, {cores} cores, {arch} {os}, {}", rustc.trim()))
}

/// The folder of criterion's results.
pub struct Record(pub PathBuf);

impl Record {
    /// Where criterion puts them.
    pub fn locate() -> Result<Self> {
        match env::var_os("CRITERION_HOME") {
            Some(home) => Ok(Self(home.into())),
            None => Ok(Self(target_folder()?.join("criterion"))),
        }
    }

    /// Notes that a run starts now, on `machine`.
    pub fn stamp(&self, machine: &str) -> Result<()> {
        fs::create_dir_all(&self.0)?;
        Ok(fs::write(self.0.join(STAMP), machine)?)
    }

    /// The machine of the latest run, if there was one.
    pub fn machine(&self) -> Option<String> {
        fs::read_to_string(self.0.join(STAMP)).ok()
    }

    /// The median nanoseconds of an iteration, if the latest run measured it. Ratios between two
    /// runs would mean little, so an older result counts as missing.
    pub fn nanoseconds(&self, id: &str) -> Option<f64> {
        let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
        let path = self.0.join(id).join("new/estimates.json");
        if modified(&path)? < modified(&self.0.join(STAMP))? {
            return None;
        }
        let estimates: Value = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
        estimates["median"]["point_estimate"].as_f64()
    }
}

#[test]
fn only_results_of_the_latest_run_count() {
    let folder = tempfile::tempdir().unwrap();
    let record = Record(folder.path().to_owned());
    let path = folder.path().join("size/marker/25/new/estimates.json");
    record.stamp("abacus").unwrap();
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, r#"{"mean": {"point_estimate": 9}, "median": {"point_estimate": 7.5}}"#)
        .unwrap();
    assert_eq!(record.nanoseconds("size/marker/25"), Some(7.5));
    assert_eq!(record.nanoseconds("size/marker/64"), None);

    let file = fs::File::options().write(true).open(path).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!(record.nanoseconds("size/marker/25"), None);
}
