//! Turns the latest `cargo bench -- .` into the tables and charts of the README and the docs.

mod bars;
mod lines;
mod results;
mod tables;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result};
use life_attempts::cargo::workspace;
use life_measure::summary;
use life_report::docs::{self, BENCHMARKS};
use life_report::machine;
use plotters::style::RGBColor;

use results::Results;

/// A gray that shows on light and dark pages, since the charts have no background.
const INK: RGBColor = RGBColor(0x7b, 0x7b, 0x7b);
const FONT: &str = "sans-serif";

fn main() -> ExitCode {
    let Err(error) = report() else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn report() -> Result<()> {
    let results = criterion_folder().and_then(|folder| summary::load_whole(&folder)).context(
        "the latest run lacks some benchmarks, so the docs stay as they are; run `cargo bench -- .`",
    )?;
    let results = Results::new(results);

    docs::update(BENCHMARKS, "machine", &format!("Measured on: {}.\n", machine::description()?))?;
    for (page, name, table) in tables::all(&results) {
        println!("## {name}\n\n{table}");
        docs::update(page, name, &table)?;
    }
    let folder = workspace().join("docs/charts");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("kata.svg"), bars::draw(&results)?)?;
    for chart in &lines::CHARTS {
        fs::write(folder.join(chart.group).with_extension("svg"), chart.draw(&results)?)?;
    }
    eprintln!("Updated README.md, {BENCHMARKS} and docs/charts.");
    Ok(())
}

/// The folder that `benches/kata.rs` chooses.
fn criterion_folder() -> Option<PathBuf> {
    if let Some(home) = env::var_os("CRITERION_HOME").filter(|home| !home.is_empty()) {
        // Cargo starts a benchmark in its package's folder, so a relative path starts there.
        return Some(workspace().join("benches").join(home));
    }
    // It is at the top of cargo's build folder, which is `target` unless `build.build-dir` is set.
    let around_this_build = Path::new(env!("OUT_DIR")).ancestors();
    around_this_build.map(|folder| folder.join("criterion")).find(|folder| folder.is_dir())
}

fn color(rgb: u32) -> RGBColor {
    let [_, red, green, blue] = rgb.to_be_bytes();
    RGBColor(red, green, blue)
}
