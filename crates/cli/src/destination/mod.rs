//! Where a result goes: standard output, or a file that changes only once the result is whole.

mod access;
mod copy;
mod disk;
mod draft;
mod interrupts;

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use same_file::Handle;

use draft::Draft;
use interrupts::Interrupts;

pub(crate) fn is_gzip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// Fails now, rather than after a long run, if `path` cannot be replaced.
pub(crate) fn check(path: &Path) -> Result<()> {
    survive_a_limit_on_size()?;
    let result = regular_file(path).and_then(|target| target.map(Draft::of).transpose());
    result.map(|draft| draft.map_or((), Draft::discard)).with_context(|| cannot_write(path))
}

/// Whether writing to `path` replaces the file that `BOARD` names, or that is standard input.
pub(crate) fn replaces(path: &Path, board: &OsStr) -> bool {
    // Opening a pipe could wait for ever.
    let file = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = if board == "-" { Handle::stdin().ok() } else { file(board.as_ref()) };
    let target = regular_file(path).ok().flatten();
    input.is_some() && input == target.as_deref().and_then(file)
}

/// Lets `write` fill the file at `path`, or standard output.
pub(crate) fn send(
    path: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    survive_a_limit_on_size()?;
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
        let draft = Draft::of(target)?;
        let filled = interrupts.watch(draft.file.path(), || draft.fill(fill));
        if let Err(error) = filled.and_then(|()| Ok(interrupts.check()?)) {
            draft.discard();
            return Err(error);
        }
        draft.finish(&|| interrupts.check())
    };
    replace().with_context(|| cannot_write(path))
}

/// With a handler, a file that passes `ulimit -f` gives an error, and does not end the process.
fn survive_a_limit_on_size() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default())?;
    Ok(())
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
        let folder = path::absolute(&path)?.with_file_name("");
        let folder = or_as_it_is(fs::canonicalize(&folder), folder)?;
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

/// The `canonical` path of an absolute `folder`. Some drives of Windows have none for a folder that exists.
fn or_as_it_is(canonical: io::Result<PathBuf>, folder: PathBuf) -> io::Result<PathBuf> {
    canonical.or_else(|error| if folder.is_dir() { Ok(folder) } else { Err(error) })
}

#[test]
fn a_folder_with_no_canonical_path_is_used_if_it_exists() {
    let (folder, failure) = (std::env::temp_dir(), || Err(io::ErrorKind::Unsupported.into()));
    assert_eq!(or_as_it_is(failure(), folder.clone()).unwrap(), folder);
    assert!(or_as_it_is(failure(), folder.join("life has no such folder")).is_err());
}
