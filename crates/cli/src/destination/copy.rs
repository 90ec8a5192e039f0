//! Copying a draft over an old file, which so keeps its owner and its access.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;

use super::disk::{check_length, make, read_back, sync};

/// Why a copy failed, and what became of the old file.
#[derive(Debug)]
pub(super) enum Failure {
    Unchanged(io::Error),
    Damaged(io::Error),
}

/// Fails if the user has interrupted the run. A copy asks just before it first changes the old content.
pub(super) type MayGoOn<'a> = &'a dyn Fn() -> io::Result<()>;

/// Fails unless `target` may be written, so far as that shows with no change to it.
pub(super) fn check(target: &Path) -> io::Result<()> {
    allow_unsupported(open(target).map(drop))
}

/// On a share that GNOME Files has mounted, a file can be opened for writing only if that truncates it.
fn allow_unsupported(opened: io::Result<()>) -> io::Result<()> {
    opened.or_else(|error| if error.kind() == ErrorKind::Unsupported { Ok(()) } else { Err(error) })
}

fn open(target: &Path) -> io::Result<File> {
    File::options().write(true).open(target)
}

/// Gives `target` the content of `draft`.
pub(super) fn over(target: &Path, draft: &File, may_go_on: MayGoOn<'_>) -> Result<(), Failure> {
    complete(in_place(target, draft, may_go_on), target, draft, may_go_on)
}

/// Does what is left after the `first_try`, which was made [`in_place`].
fn complete(
    first_try: Result<(), Failure>,
    target: &Path,
    draft: &File,
    may_go_on: MayGoOn<'_>,
) -> Result<(), Failure> {
    match first_try {
        Err(Failure::Unchanged(error)) if is_a_refusal(&error) => {
            from_the_start(target, draft, may_go_on)
        }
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
fn in_place(target: &Path, mut draft: &File, may_go_on: MayGoOn<'_>) -> Result<(), Failure> {
    let mut file = open(target).map_err(Failure::Unchanged)?;
    let old_length = file.seek(SeekFrom::End(0)).map_err(Failure::Unchanged)?;
    // Until the first byte has been written over, the copy can be taken back.
    let begun = take_room(draft, &file, old_length).and_then(|()| {
        may_go_on()?;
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
fn from_the_start(target: &Path, mut draft: &File, may_go_on: MayGoOn<'_>) -> Result<(), Failure> {
    let folder = target.parent().unwrap_or(target);
    let ready = draft.rewind().and_then(|()| check_room(folder, draft.metadata()?.len()));
    let mut file = ready
        .and_then(|()| may_go_on())
        .and_then(|()| File::create(target))
        .map_err(Failure::Unchanged)?;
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

/// [`check_length`] is not enough for an old file, which may have been as long.
fn check_arrival(target: &Path, draft: &File) -> io::Result<()> {
    read_back(target, |stored| are_the_same(&stored, draft))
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
                copy(target.path(), draft.as_file(), &|| Ok(())).unwrap();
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
        let result = in_place(target.path(), &open(draft.path()).unwrap(), &|| Ok(()));
        assert!(matches!(result, Err(Failure::Unchanged(_))), "{result:?}");
        assert_eq!(fs::read_to_string(&target).unwrap(), "old and longer");
    }

    #[test]
    fn only_a_refusal_leads_to_truncating_and_never_a_full_disk() {
        use ErrorKind::*;
        let content_after = |failure| {
            let (draft, target) = (file("new"), file("old and longer"));
            let result = complete(Err(failure), target.path(), draft.as_file(), &|| Ok(()));
            (result.is_ok(), fs::read_to_string(&target).unwrap())
        };
        let untouched = (false, "old and longer".to_owned());
        for kind in [NotSeekable, PermissionDenied, Unsupported, InvalidInput] {
            assert_eq!(content_after(Failure::Unchanged(kind.into())), (true, "new".to_owned()));
            assert_eq!(content_after(Failure::Damaged(kind.into())), untouched);
        }
        for kind in [StorageFull, QuotaExceeded, FileTooLarge, Other] {
            assert_eq!(content_after(Failure::Unchanged(kind.into())), untouched);
        }
    }

    #[test]
    fn an_interrupt_while_room_is_made_leaves_the_old_file() {
        for copy in [in_place, from_the_start] {
            let (draft, target) = (file("newresult"), file("old"));
            let result =
                copy(target.path(), draft.as_file(), &|| Err(io::Error::other("interrupted")));
            assert!(matches!(result, Err(Failure::Unchanged(_))), "{result:?}");
            assert_eq!(fs::read_to_string(&target).unwrap(), "old");
        }
    }

    #[test]
    fn a_file_that_opens_only_to_be_truncated_passes_the_early_check() {
        assert!(allow_unsupported(Err(ErrorKind::Unsupported.into())).is_ok());
        assert!(allow_unsupported(Err(ErrorKind::PermissionDenied.into())).is_err());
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
