//! Where the benchmarks run.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

/// Cargo's `target` folder, found from where this program is. `CARGO_TARGET_DIR` would not do: it
/// may be relative, and cargo starts a benchmark in another folder than the user's.
pub fn target_folder() -> Result<PathBuf> {
    let program = env::current_exe()?;
    let mut folders = program.ancestors().skip(1).skip_while(|folder| folder.ends_with("deps"));
    Ok(folders.nth(1).context("this program is not where cargo built it")?.to_owned())
}

/// The processor, the system and the compiler, in a line.
pub fn description() -> Result<String> {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let cpu = system.cpus().first().map_or("unknown CPU", |cpu| cpu.brand().trim());
    let cores = std::thread::available_parallelism()?;
    let rustc =
        Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into())).arg("-V").output()?;
    let (arch, os, rustc) = (env::consts::ARCH, env::consts::OS, String::from_utf8(rustc.stdout)?);
    Ok(format!("{cpu}, {cores} cores, {arch} {os}, {}", rustc.trim()))
}
