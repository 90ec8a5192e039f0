//! Where a result goes: standard output, or a file that is replaced in one step.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use tempfile::NamedTempFile;

use crate::interrupts::Interrupts;

pub(crate) fn is_gzip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// Fails now, rather than after a long run, if `path` cannot be replaced.
pub(crate) fn check(path: &Path) -> Result<()> {
    let result = regular_file(path).and_then(|target| target.as_deref().map(draft).transpose());
    result.map(drop).with_context(|| cannot_write(path))
}

/// Lets `write` fill the file at `path`, or standard output.
pub(crate) fn send(
    path: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let Some(path) = path else { return write(&mut io::stdout().lock()) };
    let fill = |file: &mut dyn Write| {
        if !is_gzip(path) {
            return write(file);
        }
        let mut zipped = GzEncoder::new(file, Compression::default());
        write(&mut zipped)?;
        Ok(zipped.try_finish()?)
    };
    let replace = || {
        let Some(target) = regular_file(path)? else {
            return fill(&mut File::options().append(true).open(path)?);
        };
        let interrupts = Interrupts::hold()?;
        let (draft, has_its_owner) = draft(&target)?;
        interrupts.watch(draft.path(), || -> Result<()> {
            fill(&mut draft.as_file())?;
            Ok(unless_unsupported(draft.as_file().sync_all())?)
        })?;
        interrupts.check()?;
        if !has_its_owner {
            return copy_over(draft, &target);
        }
        Ok(draft.persist(target).map(drop).map_err(|error| error.error)?)
    };
    replace().with_context(|| cannot_write(path))
}

/// Someone else's file can stay theirs only if it is written over. Until that has worked, the draft
/// is the only whole copy, so it stays.
fn copy_over(mut draft: NamedTempFile, target: &Path) -> Result<()> {
    draft.rewind()?;
    let mut file = File::create(target)?;
    let copied = io::copy(&mut draft, &mut file).and_then(|_| unless_unsupported(file.sync_all()));
    draft.disable_cleanup(copied.is_err());
    let kept = draft.path().display();
    copied.with_context(|| format!("it is now cut short, but the whole result is in {kept}"))
}

/// Some file systems, such as a Mac's network shares, cannot be asked to sync. The data are written all
/// the same, so that is no failure.
fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    /// `ENOTTY` and `ENOTSUP`, for which Rust has no `ErrorKind`.
    const ON_A_MAC: [i32; 2] = [25, 45];
    let is_unsupported = |error: &io::Error| {
        let has_a_mac_code = error.raw_os_error().is_some_and(|code| ON_A_MAC.contains(&code));
        matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
            || (cfg!(target_os = "macos") && has_a_mac_code)
    };
    synced.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// The file to replace or to make, behind any links. A device or a pipe is written to instead.
fn regular_file(path: &Path) -> io::Result<Option<PathBuf>> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        // `Path` overlooks a `/` or a `/.` at the end.
        let text = path.to_string_lossy();
        let last = text.rsplit(path::is_separator).next().unwrap_or_default();
        if ["", ".", ".."].contains(&last) || path.is_dir() {
            return Err(io::Error::new(
                io::ErrorKind::IsADirectory,
                "that names a directory, not a file",
            ));
        }
        let folder = fs::canonicalize(path::absolute(&path)?.with_file_name(""))?;
        // These lead to a file that the shell has opened, perhaps to append to it.
        if folder.starts_with("/proc") || folder == Path::new("/dev/fd") {
            return Ok(None);
        }
        path = folder.join(path.file_name().unwrap_or_default());
        match fs::read_link(&path) {
            Ok(link) => path = folder.join(link),
            Err(_) => return Ok((path.is_file() || !path.exists()).then_some(path)),
        }
    }
    Err(io::Error::other("too many links, or a loop of them"))
}

/// A new file beside `target`, with the permissions that `target` has or would get, and whether it
/// could be given the same owner and group too.
fn draft(target: &Path) -> io::Result<(NamedTempFile, bool)> {
    let old = fs::metadata(target).ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = target.parent().unwrap_or(target);
    let draft =
        tempfile::Builder::new().prefix(".life-").make_in(folder, |path| File::create_new(path));
    let draft = draft.map_err(|error| blame_the_folder(folder, error))?;
    let Some(old) = old else { return Ok((draft, true)) };
    // The owner is set before the permissions, because a change of owner clears some of those.
    let has_its_owner = give_away(draft.as_file(), &old).is_ok();
    draft.as_file().set_permissions(old.permissions())?;
    if !has_its_owner {
        File::options().write(true).open(target)?;
    }
    Ok((draft, has_its_owner))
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

#[cfg(unix)]
fn give_away(file: &File, like: &fs::Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let own = file.metadata()?;
    if (own.uid(), own.gid()) == (like.uid(), like.gid()) {
        return Ok(());
    }
    fchown(file, Some(like.uid()), Some(like.gid()))
}

#[cfg(not(unix))]
fn give_away(_: &File, _: &fs::Metadata) -> io::Result<()> {
    Ok(())
}

#[cfg(target_os = "linux")]
#[test]
fn a_copy_onto_a_full_disk_keeps_the_draft_and_names_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut draft = NamedTempFile::new_in(&folder).unwrap();
    draft.write_all(b"result").unwrap();
    let path = draft.path().to_owned();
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
fn a_sync_may_be_unsupported_but_may_not_fail() {
    assert!(unless_unsupported(Err(io::ErrorKind::Unsupported.into())).is_ok());
    assert!(unless_unsupported(Err(io::ErrorKind::StorageFull.into())).is_err());
    let on_a_share = unless_unsupported(Err(io::Error::from_raw_os_error(45)));
    assert_eq!(on_a_share.is_ok(), cfg!(target_os = "macos"));
}
