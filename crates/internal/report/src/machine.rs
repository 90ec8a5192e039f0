//! Where the benchmarks run.

use std::env;
use std::process::Command;

use anyhow::Result;
use sysinfo::{CpuRefreshKind, RefreshKind, System};

/// The processor, its vectors, the system and the compiler, in a line.
pub fn description() -> Result<String> {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let cpu = system.cpus().first().map_or("unknown CPU", |cpu| cpu.brand().trim());
    // Its debug form starts with the name of the instruction set that the tuned crates choose.
    let level = format!("{:?}", fearless_simd::Level::new());
    let vectors = level.split('(').next().unwrap_or_default().to_uppercase();
    let cores = std::thread::available_parallelism()?;
    let rustc =
        Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into())).arg("-V").output()?;
    let (arch, os, rustc) = (env::consts::ARCH, env::consts::OS, String::from_utf8(rustc.stdout)?);
    Ok(format!("{cpu}, {cores} cores, {vectors} vectors, {arch} {os}, {}", rustc.trim()))
}
