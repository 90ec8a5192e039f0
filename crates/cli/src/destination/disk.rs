//! Making, flushing and reading back a file, on any file system.

use std::fs::File;
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

/// A new hidden file in `folder`, which is removed again when it is dropped.
pub(super) fn make(
    folder: &Path,
    create: fn(&Path) -> io::Result<File>,
) -> io::Result<NamedTempFile> {
    let file = tempfile::Builder::new().prefix(".life-").make_in(folder, create);
    file.map_err(|error| blame_the_folder(folder, error))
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

/// Fails unless the file at `path`, which has been closed, has this `length`. Some file systems
/// store a file only when it is closed, and Rust does not show an error from that.
pub(super) fn check_length(path: &Path, length: u64) -> io::Result<()> {
    // The length that the system tells may be one that it remembers, and not every file can be sought.
    read_back(path, |stored| {
        let mut stored = io::BufReader::with_capacity(1 << 16, stored);
        Ok(io::copy(&mut stored, &mut io::sink())? == length)
    })
}

/// Fails unless the file at `path` can be read, and `is_whole`.
pub(super) fn read_back(
    path: &Path,
    is_whole: impl FnOnce(File) -> io::Result<bool>,
) -> io::Result<()> {
    match File::open(path).and_then(is_whole) {
        Ok(true) => Ok(()),
        Ok(false) => {
            Err(io::Error::other("the file system did not store what was written; it may be full"))
        }
        // A file may be open to writing, and not to reading.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Ok(()),
        Err(error) => {
            let cause = format!(
                "what was written cannot be read back, so the file system may be full: {error}"
            );
            Err(io::Error::new(error.kind(), cause))
        }
    }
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

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_cannot_be_sought_is_read() {
    use std::io::Write;
    use std::os::fd::AsRawFd;
    for (length, is_whole) in [(3, true), (4, false)] {
        let (reader, mut writer) = io::pipe().unwrap();
        writer.write_all(b"new").unwrap();
        drop(writer);
        let path = format!("/proc/self/fd/{}", reader.as_raw_fd());
        assert_eq!(check_length(path.as_ref(), length).is_ok(), is_whole);
    }
}

#[test]
fn a_file_that_cannot_be_read_back_has_the_system_s_error_as_its_cause() {
    let path = tempfile::tempdir().unwrap().path().join("gone");
    let cause = File::open(&path).unwrap_err().to_string();
    assert!(check_length(&path, 3).unwrap_err().to_string().ends_with(&cause));
}
