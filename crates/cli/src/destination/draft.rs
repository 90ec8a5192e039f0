//! The hidden file that takes the result until that is whole.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::NamedTempFile;

use super::access;
use super::copy::{self, Failure};

pub(super) struct Draft {
    pub(super) file: NamedTempFile,
    target: PathBuf,
    /// Whether it has the target's owner and access, so that it can take its place.
    can_be_renamed: bool,
}

impl Draft {
    pub(super) fn of(target: PathBuf) -> io::Result<Self> {
        let beside = target.parent().unwrap_or(&target).to_owned();
        let Ok(old) = fs::metadata(&target) else {
            let file = make(&beside, |path| File::create_new(path))?;
            return Ok(Self { file, target, can_be_renamed: true });
        };
        if old.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // Where access is hidden, a draft beside the target could be open to more people than that.
        let is_shown = access::is_all_shown(&target) && access::is_all_shown(&beside);
        let file = make(&if is_shown { beside } else { env::temp_dir() }, access::create_private)?;
        let can_be_renamed = is_shown && access::copy(&target, &file).is_ok();
        // A mount point shows itself only when the rename fails, so any old file may need a copy.
        copy::open(&target)?;
        Ok(Self { file, target, can_be_renamed })
    }

    /// Lets `write` fill the draft. If the draft's disk is not the target's, an error says so.
    pub(super) fn fill(&self, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let mut file = self.file.as_file();
        write(&mut file).and_then(|()| Ok(sync(file)?)).map_err(|error| {
            match self.file.path().parent().filter(|&it| Some(it) != self.target.parent()) {
                Some(folder) if error.is::<io::Error>() => {
                    error.context(format!("its draft in {} failed", folder.display()))
                }
                _ => error,
            }
        })
    }

    /// Gives the target the draft's content. If that fails, the draft stays, since it may be the
    /// only whole copy of a long run's result.
    pub(super) fn finish(self) -> Result<()> {
        let Self { mut file, target, can_be_renamed } = self;
        if can_be_renamed {
            let length = file.as_file().metadata()?.len();
            match file.persist(&target).map(drop) {
                Ok(()) if access::is_all_shown(&target) => return Ok(()),
                Ok(()) => return Ok(copy::check_length(&target, length)?),
                Err(failure) if target.exists() => file = failure.file,
                Err(failure) => return Err(keep(failure.file, failure.error, "it was not made")),
            }
        }
        match copy::over(&target, file.as_file()) {
            Ok(()) => Ok(()),
            Err(Failure::Unchanged(error)) => Err(keep(file, error, "it is unchanged")),
            Err(Failure::Damaged(error)) => Err(keep(file, error, "it is now damaged")),
        }
    }
}

/// A new hidden file in `folder`, which is removed again when it is dropped.
pub(super) fn make(
    folder: &Path,
    create: fn(&Path) -> io::Result<File>,
) -> io::Result<NamedTempFile> {
    let file = tempfile::Builder::new().prefix(".life-").make_in(folder, create);
    file.map_err(|error| blame_the_folder(folder, error))
}

/// Leaves `draft` where it is, and says so. The `outcome` is what became of the target.
fn keep(mut draft: NamedTempFile, error: io::Error, outcome: &str) -> anyhow::Error {
    draft.disable_cleanup(true);
    let kept = draft.path().display();
    anyhow::Error::new(error).context(format!("{outcome}, and the whole result is in {kept}"))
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
    use io::ErrorKind::{NotFound, PermissionDenied, ReadOnlyFilesystem};
    let state = match error.kind() {
        PermissionDenied | ReadOnlyFilesystem => "is read-only",
        NotFound => "does not exist",
        _ => return error,
    };
    let cause =
        format!("the folder {} {state}, and a new file has to be made in it", folder.display());
    io::Error::new(error.kind(), cause)
}

#[cfg(target_os = "linux")]
#[test]
fn a_copy_onto_a_full_disk_keeps_the_draft_and_names_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = NamedTempFile::new_in(&folder).unwrap();
    let path = file.path().to_owned();
    fs::write(&path, "result").unwrap();
    let draft = Draft { file, target: "/dev/full".into(), can_be_renamed: false };
    let message = draft.finish().unwrap_err().to_string();
    assert_eq!(message, format!("it is unchanged, and the whole result is in {}", path.display()));
    assert_eq!(fs::read(path).unwrap(), b"result");
}

/// The rename of a draft that has lost its name fails, as one onto a mount point does.
#[cfg(unix)]
#[test]
fn a_draft_that_cannot_be_renamed_is_copied() {
    let (file, target) = (NamedTempFile::new().unwrap(), NamedTempFile::new().unwrap());
    fs::write(&file, "result").and_then(|()| fs::remove_file(&file)).unwrap();
    Draft { file, target: target.path().into(), can_be_renamed: true }.finish().unwrap();
    assert_eq!(io::read_to_string(target.as_file()).unwrap(), "result");
}

/// The name of a process is a file that it may write, on a file system that is not known.
#[cfg(target_os = "linux")]
#[test]
fn where_access_may_be_hidden_the_draft_lies_elsewhere_and_is_not_renamed() {
    let draft = Draft::of("/proc/self/comm".into()).unwrap();
    assert!(!draft.can_be_renamed && draft.file.path().starts_with(env::temp_dir()));
}

#[test]
fn a_folder_is_blamed_only_for_its_own_faults() {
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
