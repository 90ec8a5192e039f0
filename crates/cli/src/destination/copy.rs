//! Copying a draft over an old file, which so keeps its owner and its access.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;

use super::draft::{make, sync};

/// Why a copy failed, and what became of the old file.
#[derive(Debug)]
pub(super) enum Failure {
    Unchanged(io::Error),
    Damaged(io::Error),
}

/// Opens `target` for a copy, which changes nothing yet.
pub(super) fn open(target: &Path) -> io::Result<File> {
    File::options().write(true).open(target)
}

/// Gives `target` the content of `draft`.
pub(super) fn over(target: &Path, draft: &File) -> Result<(), Failure> {
    match in_place(target, draft) {
        Err(Failure::Unchanged(error)) if is_a_refusal(&error) => from_the_start(target, draft),
        result => result,
    }?;
    check_arrival(target, draft).map_err(Failure::Damaged)
}

/// Whether the file system cannot seek, or writes only to a file that was just truncated, as a
/// default mount of rclone does. A full disk is no such error.
fn is_a_refusal(error: &io::Error) -> bool {
    use ErrorKind::{InvalidInput, NotSeekable, PermissionDenied, Unsupported};
    matches!(error.kind(), NotSeekable | PermissionDenied | Unsupported | InvalidInput)
}

/// Writes over the old content, once the file is long enough.
fn in_place(target: &Path, mut draft: &File) -> Result<(), Failure> {
    let mut file = open(target).map_err(Failure::Unchanged)?;
    let old_length = file.seek(SeekFrom::End(0)).map_err(Failure::Unchanged)?;
    // Until the first byte has been written over, the copy can be taken back.
    let begun = take_room(draft, &file, old_length).and_then(|()| {
        draft.rewind()?;
        file.rewind()?;
        io::copy(&mut draft.take(1), &mut file)
    });
    if let Err(error) = begun {
        // Making a file shorter needs no room.
        let _ = file.set_len(old_length);
        drop(file);
        let is_as_it_was = fs::metadata(target).is_ok_and(|it| it.len() == old_length);
        return Err(if is_as_it_was { Failure::Unchanged(error) } else { Failure::Damaged(error) });
    }
    let mut finish = || {
        io::copy(&mut draft.take(old_length.saturating_sub(1)), &mut file)?;
        file.set_len(draft.metadata()?.len())?;
        sync(&file)
    };
    finish().map_err(Failure::Damaged)
}

/// Appends to `file`, which is at its end, the part of `draft` that lies past its `old_length`.
fn take_room(mut draft: &File, mut file: &File, old_length: u64) -> io::Result<()> {
    draft.seek(SeekFrom::Start(old_length))?;
    io::copy(&mut draft, &mut file)?;
    sync(file)
}

/// Truncates the file and writes it anew, as a shell's `>` does.
fn from_the_start(target: &Path, mut draft: &File) -> Result<(), Failure> {
    let folder = target.parent().unwrap_or(target);
    let ready = draft.rewind().and_then(|()| check_room(folder, draft.metadata()?.len()));
    let mut file = ready.and_then(|()| File::create(target)).map_err(Failure::Unchanged)?;
    io::copy(&mut draft, &mut file).and_then(|_| sync(&file)).map_err(Failure::Damaged)
}

/// Fails unless `folder` takes a file of this `length`. Such a file system may not know its free
/// space, so this tries it, with zeros that anyone may see.
fn check_room(folder: &Path, length: u64) -> io::Result<()> {
    let (mut file, path) = make(folder, |path| File::create_new(path))?.into_parts();
    io::copy(&mut io::repeat(0).take(length), &mut file)?;
    sync(&file)?;
    drop(file);
    check_length(&path, length)
}

/// Fails unless the file at `path`, which has been closed, can be read up to this `length`. Some
/// file systems store a file only when it is closed, and Rust does not show an error from that.
pub(super) fn check_length(path: &Path, length: u64) -> io::Result<()> {
    read_back(path, |mut stored| {
        // The length that the system tells may be one that it remembers.
        stored.seek(SeekFrom::Start(length.saturating_sub(1)))?;
        Ok(io::copy(&mut stored, &mut io::sink())? == length.min(1))
    })
}

/// [`check_length`] is not enough for an old file, which may have been as long.
fn check_arrival(target: &Path, draft: &File) -> io::Result<()> {
    read_back(target, |stored| are_the_same(&stored, draft))
}

fn read_back(path: &Path, is_whole: impl FnOnce(File) -> io::Result<bool>) -> io::Result<()> {
    match File::open(path).and_then(is_whole) {
        Ok(true) => Ok(()),
        // A file may be open to writing, and not to reading.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Ok(()),
        _ => {
            Err(io::Error::other("the file system did not store what was written; it may be full"))
        }
    }
}

fn are_the_same(stored: &File, mut draft: &File) -> io::Result<bool> {
    draft.rewind()?;
    let mut readers = [stored, draft].map(|file| BufReader::with_capacity(1 << 16, file));
    loop {
        let [stored, draft] = &mut readers;
        let (found, wanted) = (stored.fill_buf()?, draft.fill_buf()?);
        let length = found.len().min(wanted.len());
        if length == 0 || found[..length] != wanted[..length] {
            return Ok(found.is_empty() && wanted.is_empty());
        }
        readers.iter_mut().for_each(|reader| reader.consume(length));
    }
}

#[cfg(test)]
mod tests {
    use tempfile::NamedTempFile;

    use super::*;

    fn file(content: &str) -> NamedTempFile {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, content).unwrap();
        file
    }

    #[test]
    fn either_way_gives_the_draft_s_content() {
        for copy in [in_place, from_the_start] {
            for old in ["", "old", "old and much longer"] {
                let (draft, target) = (file("newresult"), file(old));
                copy(target.path(), draft.as_file()).unwrap();
                assert_eq!(fs::read_to_string(&target).unwrap(), "newresult");
            }
        }
    }

    #[test]
    fn room_is_taken_before_the_old_content_is_touched() {
        let (draft, mut target) = (file("newresult"), file("old"));
        target.seek(SeekFrom::End(0)).unwrap();
        take_room(draft.as_file(), target.as_file(), 3).unwrap();
        assert_eq!(fs::read_to_string(&target).unwrap(), "oldresult");
    }

    /// A draft that cannot be read fails where a file that refuses its first byte would.
    #[test]
    fn a_file_that_has_not_changed_is_not_called_damaged() {
        let (draft, target) = (file("new"), file("old and longer"));
        let result = in_place(target.path(), &open(draft.path()).unwrap());
        assert!(matches!(result, Err(Failure::Unchanged(_))), "{result:?}");
        assert_eq!(fs::read_to_string(&target).unwrap(), "old and longer");
    }

    #[test]
    fn a_full_disk_never_leads_to_truncating() {
        assert!(is_a_refusal(&ErrorKind::NotSeekable.into()));
        assert!(is_a_refusal(&ErrorKind::PermissionDenied.into()));
        for kind in [ErrorKind::StorageFull, ErrorKind::QuotaExceeded, ErrorKind::FileTooLarge] {
            assert!(!is_a_refusal(&kind.into()));
        }
    }

    #[test]
    fn a_file_that_did_not_arrive_is_noticed() {
        let draft = file("new");
        for (stored, is_whole) in [("new", true), ("old", false), ("ne", false), ("new!", false)] {
            assert_eq!(check_arrival(file(stored).path(), draft.as_file()).is_ok(), is_whole);
            assert_eq!(check_length(file(stored).path(), 3).is_ok(), stored.len() == 3);
        }
    }
}
