//! A folder to build an attempt in.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::{env, io};

/// A numbered folder, which is ours for as long as we hold its lock. A run that was killed leaves its
/// folder behind, but not its lock, so the next run empties that folder and uses it.
pub(crate) struct Work {
    pub(crate) path: PathBuf,
    _lock: File,
}

impl Work {
    pub(crate) fn new() -> io::Result<Self> {
        // It is beside this program, because some systems run no program from their temporary folder.
        let parent = env::current_exe()?.with_file_name("judge");
        fs::create_dir_all(&parent)?;
        for number in 0.. {
            let path = parent.join(number.to_string());
            let lock = File::create(path.with_extension("lock"))?;
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => continue,
                locked => locked?,
            }
            let _ = fs::remove_dir_all(&path);
            return fs::create_dir_all(&path).map(|()| Self { path, _lock: lock });
        }
        unreachable!("some number is free")
    }
}

impl Drop for Work {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}
