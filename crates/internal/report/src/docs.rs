//! Putting measured figures into the docs, so that none is typed by hand.

use std::fs;

use anyhow::{Context, Result};
use life_measure::markdown::splice;

use life_attempts::cargo::workspace;

/// The page that holds every figure.
pub const BENCHMARKS: &str = "docs/benchmarks.md";

/// Replaces what stands in `page` between `<!-- begin NAME -->` and `<!-- end NAME -->`.
pub fn update(page: &str, name: &str, content: &str) -> Result<()> {
    let path = workspace().join(page);
    let text = fs::read_to_string(&path).with_context(|| format!("cannot read {page}"))?;
    let text = splice(&text, name, content)
        .with_context(|| format!("{page} has no markers for {name}"))?;
    fs::write(path, text).with_context(|| format!("cannot write {page}"))
}
