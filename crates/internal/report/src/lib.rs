//! What the two reports share.
//!
//! This crate is internal. It offers no stable interface, and any release may change it.

pub mod docs;
pub mod machine;

use std::path::{Path, PathBuf};
use std::{env, io};

/// The root of the checkout.
pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")
}

/// The target folder, in which this program is `release/NAME` or `debug/NAME`.
pub fn target_folder() -> io::Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name(".."))
}
