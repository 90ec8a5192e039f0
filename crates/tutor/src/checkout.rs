//! Where things are. Lessons and attempts are read when the command runs, so an edit shows.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The root of the checkout.
pub(crate) fn root() -> PathBuf {
    // `cargo run` sets it anew, so a checkout that has moved is still found.
    let own = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&own).ancestors().nth(2).unwrap_or(Path::new(".")).to_owned()
}

/// Cargo's `target` folder, wherever it is set to be.
pub(crate) fn target() -> Result<PathBuf> {
    let program = env::current_exe()?;
    Ok(program.ancestors().nth(2).context("this program is not where cargo built it")?.to_owned())
}
