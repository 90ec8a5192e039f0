//! Where a result goes: standard output, or a file that is replaced in one step.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use flate2::{Compression, write::GzEncoder};
use life_formats::{Form, Limit, World, WriteError};
use tempfile::NamedTempFile;

/// The form that a file's extension asks for, with or without `.gz` after it.
pub(crate) fn form_of(path: &Path) -> Option<Form> {
    let path = if is_gzip(path) { Path::new(path.file_stem()?) } else { path };
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "json" => Some(Form::Json),
        "cells" => Some(Form::Cells),
        "rle" => Some(Form::Rle),
        "lif" | "life" => Some(Form::Life106),
        "mc" => Some(Form::Macrocell),
        _ => None,
    }
}

fn is_gzip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// Fails now, rather than after a long run, if `path` cannot be replaced.
pub(crate) fn check(path: &Path) -> Result<()> {
    let result = match regular_file(path) {
        _ if path.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Some(target) => draft(&target).map(drop),
        None => Ok(()),
    };
    result.with_context(|| cannot_write(path))
}

/// Lets `write` fill the file at `path`, or standard output.
pub(crate) fn send(
    path: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let Some(path) = path else { return write(&mut io::stdout().lock()) };
    let fill = |mut file: &File| {
        if !is_gzip(path) {
            return write(&mut file);
        }
        let mut zipped = GzEncoder::new(file, Compression::default());
        write(&mut zipped)?;
        Ok(zipped.try_finish()?)
    };
    let replace = || match regular_file(path) {
        None => fill(&File::options().append(true).open(path)?),
        Some(target) => {
            let draft = draft(&target)?;
            fill(draft.as_file())?;
            draft.as_file().sync_all()?;
            draft.persist(target).map_err(|error| error.error)?;
            Ok(())
        }
    };
    replace().with_context(|| cannot_write(path))
}

/// Writes `world`, or says which form would hold it.
pub(crate) fn write_world(world: &World, form: Form, out: &mut dyn Write) -> Result<()> {
    life_formats::write(world, form, out).map_err(|error| match error {
        WriteError::Io(error) => error.into(),
        WriteError::Limit(Limit::Board) => {
            let frame = world.frame();
            let size = format!("{}x{}", frame.width, frame.height);
            anyhow!("the result's box is {size}, {error}; use `--to rle`, `--to mc` or `--to population`")
        }
        _ if form == Form::Macrocell => anyhow!("the result is {error}; use `--to population`"),
        _ => anyhow!("the result is {error}; use `--to mc` or `--to population`"),
    })
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// The file to replace, behind any links. A device or a pipe is written to instead.
fn regular_file(path: &Path) -> Option<PathBuf> {
    // These may lead to a file that the shell has opened, perhaps to append to it.
    if ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
        .iter()
        .any(|stream| path.starts_with(stream))
    {
        return None;
    }
    if path.exists() {
        return fs::canonicalize(path).ok().filter(|target| target.is_file());
    }
    // A link to a file that is yet to be made.
    Some(
        fs::read_link(path)
            .map_or_else(|_| path.to_owned(), |link| path.with_file_name("").join(link)),
    )
}

/// A new file beside `target`, with the permissions that `target` has or would get.
fn draft(target: &Path) -> io::Result<NamedTempFile> {
    let permissions = fs::metadata(target).ok().map(|metadata| metadata.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = target.parent().unwrap_or(target);
    let draft =
        tempfile::Builder::new().prefix(".life-").make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    Ok(draft)
}
