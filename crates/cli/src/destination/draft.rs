//! The hidden file beside the target, which takes the result until that is whole.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use super::access;

pub(super) struct Draft {
    pub(super) file: NamedTempFile,
    target: PathBuf,
    /// Whether it has the target's owner and access, so that it can take its place.
    can_be_renamed: bool,
}

impl Draft {
    pub(super) fn beside(target: PathBuf) -> io::Result<Self> {
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let folder = target.parent().unwrap_or(&target);
        let create = if old.is_some() {
            access::create_private
        } else {
            |path: &Path| File::create_new(path)
        };
        let file = tempfile::Builder::new().prefix(".life-").make_in(folder, create);
        let file = file.map_err(|error| blame_the_folder(folder, error))?;
        let can_be_renamed = old.is_none() || access::copy(&target, &file).is_ok();
        if !can_be_renamed {
            File::options().write(true).open(&target)?;
        }
        Ok(Self { file, target, can_be_renamed })
    }

    /// Gives the target the draft's content.
    pub(super) fn finish(self) -> Result<()> {
        if !self.can_be_renamed {
            return copy_over(self.file, &self.target);
        }
        Ok(self.file.persist(self.target).map(drop).map_err(|error| error.error)?)
    }
}

/// A file that is written over keeps its owner and its access. Until that has worked, the draft is
/// the only whole copy, so it stays.
fn copy_over(mut draft: NamedTempFile, target: &Path) -> Result<()> {
    draft.rewind()?;
    let mut file = File::create(target)?;
    let copied = io::copy(&mut draft, &mut file).and_then(|_| sync(&file));
    draft.disable_cleanup(copied.is_err());
    let kept = draft.path().display();
    copied.with_context(|| format!("it is now cut short, but the whole result is in {kept}"))
}

/// Flushes `file` as far toward the disk as its file system can.
pub(super) fn sync(file: &File) -> io::Result<()> {
    // On a Mac, `sync_all` asks for more than `fsync` does, and a network share refuses that.
    #[cfg(unix)]
    let plain = || Ok(rustix::fs::fsync(file)?);
    #[cfg(not(unix))]
    let plain = || Ok(());
    first_supported([&|| file.sync_all(), &plain])
}

/// The result of the first way to sync that the file system has. If it has none, the data are
/// written all the same, so that is no failure.
fn first_supported(ways: [&dyn Fn() -> io::Result<()>; 2]) -> io::Result<()> {
    /// `ENOTTY` and `ENOTSUP`, for which Rust has no `ErrorKind`.
    const ON_A_MAC: [i32; 2] = [25, 45];
    let is_unsupported = |error: &io::Error| {
        let has_a_mac_code = error.raw_os_error().is_some_and(|code| ON_A_MAC.contains(&code));
        matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
            || (cfg!(target_os = "macos") && has_a_mac_code)
    };
    let mut results = ways.into_iter().map(|sync| sync());
    results.find(|result| !result.as_ref().is_err_and(is_unsupported)).unwrap_or(Ok(()))
}

fn blame_the_folder(folder: &Path, error: io::Error) -> io::Error {
    use io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};
    if !matches!(error.kind(), PermissionDenied | ReadOnlyFilesystem) {
        return error;
    }
    let folder = folder.display();
    let cause = format!("the folder {folder} is read-only, and a new file has to be made in it");
    io::Error::new(error.kind(), cause)
}

#[cfg(target_os = "linux")]
#[test]
fn a_copy_onto_a_full_disk_keeps_the_draft_and_names_it() {
    let folder = tempfile::tempdir().unwrap();
    let draft = NamedTempFile::new_in(&folder).unwrap();
    let path = draft.path().to_owned();
    fs::write(&path, "result").unwrap();
    let message = copy_over(draft, Path::new("/dev/full")).unwrap_err().to_string();
    assert!(message.ends_with(path.to_str().unwrap()), "{message}");
    assert_eq!(fs::read(path).unwrap(), b"result");
}

#[test]
fn a_folder_is_blamed_only_for_a_lack_of_permission() {
    let message = |kind: io::ErrorKind| blame_the_folder(Path::new("old"), kind.into()).to_string();
    assert!(message(io::ErrorKind::PermissionDenied).starts_with("the folder old is read-only"));
    assert!(!message(io::ErrorKind::StorageFull).contains("folder"));
}

#[test]
fn a_sync_that_is_unsupported_gives_way_to_the_next_but_none_may_fail() {
    let unsupported = || Err(io::ErrorKind::Unsupported.into());
    let full = || Err(io::ErrorKind::StorageFull.into());
    assert!(first_supported([&unsupported, &unsupported]).is_ok());
    assert!(first_supported([&unsupported, &full]).is_err());
    assert!(first_supported([&full, &|| Ok(())]).is_err());
    let on_a_share = first_supported([&|| Err(io::Error::from_raw_os_error(45)), &|| Ok(())]);
    assert_eq!(on_a_share.is_ok(), cfg!(target_os = "macos"));
}
