//! Turns the latest `cargo bench` into the tables and charts of the README and the docs.

mod chart;
mod results;
mod space;
mod tables;

use std::fs;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use life_benches::docs::{self, BENCHMARKS};
use life_benches::record::Record;

use results::Results;

fn main() -> ExitCode {
    report().map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn report() -> Result<()> {
    let record = Record::locate()?;
    let machine = record.machine().context("there are no results; run `cargo bench` first")?;
    let (results, missing) = Results::read(&record);
    let groups = tables::groups(&results);
    groups.iter().for_each(|(name, table)| println!("## {name}\n\n{table}"));
    if !missing.is_empty() {
        bail!(
            "the latest run lacks these, so the docs stay as they are; run `cargo bench` with no filter\n  {}",
            missing.join("\n  ")
        );
    }

    let machine = format!("Measured on: {machine}.\n");
    let more =
        [("ratios", tables::ratios(&results)), ("space", space::table()), ("machine", machine)];
    more.iter().for_each(|(name, table)| println!("## {name}\n\n{table}"));
    groups
        .iter()
        .chain(&more)
        .try_for_each(|(name, table)| docs::update(BENCHMARKS, name, table))?;
    docs::update("README.md", "approaches", &tables::overview(&results))?;
    let folder = docs::workspace().join("docs/charts");
    fs::create_dir_all(&folder)?;
    for chart in &chart::CHARTS {
        fs::write(folder.join(chart.group).with_extension("svg"), chart.draw(&results)?)?;
    }
    eprintln!("Updated README.md, {BENCHMARKS} and docs/charts.");
    Ok(())
}
