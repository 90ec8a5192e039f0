//! A temporary folder. `Cargo.toml` says why it is not `tempfile`'s.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{fs, io, process};

/// It is removed when this is dropped.
pub(crate) struct Folder(PathBuf);

impl Folder {
    /// Makes a new one in `parent`. It never takes one that is there already.
    pub(crate) fn new(parent: &Path) -> io::Result<Self> {
        static MADE: AtomicU64 = AtomicU64::new(0);
        loop {
            let path =
                parent.join(format!("life-{}-{}", process::id(), MADE.fetch_add(1, Relaxed)));
            match fs::create_dir(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                made => return made.map(|()| Self(path)),
            }
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
