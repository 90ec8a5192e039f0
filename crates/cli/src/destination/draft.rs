//! The hidden file that takes the result until that is whole.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use tempfile::NamedTempFile;

use super::access;
use super::copy::{self, Failure, MayGoOn};
use super::disk::{check_length, make, sync};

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
        copy::check(&target)?;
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

    /// Removes the draft. rclone stores a file some time after it is closed, unless it was written to,
    /// so an empty one, or one that is still open, would come back.
    pub(super) fn discard(mut self) {
        // On a full disk this fails, and the removal is all that can be done.
        let _ = self.file.write_all(b"\n");
        drop(self.file.into_temp_path());
    }

    /// Gives the target the draft's content. If that fails, the draft stays, since it may be the
    /// only whole copy of a long run's result. After an interrupt, it goes.
    pub(super) fn finish(self, may_go_on: MayGoOn<'_>) -> Result<()> {
        let Self { mut file, target, can_be_renamed } = self;
        if can_be_renamed {
            let length = file.as_file().metadata()?.len();
            match file.persist(&target).map(drop) {
                Ok(()) if access::is_all_shown(&target) => return Ok(()),
                Ok(()) => return Ok(check_length(&target, length)?),
                Err(failure) if target.exists() => file = failure.file,
                Err(failure) => return Err(keep(failure.file, failure.error, "it was not made")),
            }
        }
        match copy::over(&target, file.as_file(), may_go_on) {
            Ok(()) => Ok(()),
            Err(Failure::Unchanged(error)) => {
                may_go_on()?;
                Err(keep(file, error, "it is unchanged"))
            }
            Err(Failure::Damaged(error)) => Err(keep(file, error, "it is now damaged")),
        }
    }
}

/// Leaves `draft` where it is, and says so. The `outcome` is what became of the target.
fn keep(mut draft: NamedTempFile, error: io::Error, outcome: &str) -> anyhow::Error {
    draft.disable_cleanup(true);
    let kept = draft.path().display();
    anyhow::Error::new(error).context(format!("{outcome}, and the whole result is in {kept}"))
}

#[cfg(target_os = "linux")]
#[test]
fn a_copy_onto_a_full_disk_keeps_the_draft_and_names_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = NamedTempFile::new_in(&folder).unwrap();
    let path = file.path().to_owned();
    fs::write(&path, "result").unwrap();
    let draft = Draft { file, target: "/dev/full".into(), can_be_renamed: false };
    let message = draft.finish(&|| Ok(())).unwrap_err().to_string();
    assert_eq!(message, format!("it is unchanged, and the whole result is in {}", path.display()));
    assert_eq!(fs::read(path).unwrap(), b"result");
}

/// A second link shows what the draft held at its end.
#[cfg(unix)]
#[test]
fn a_draft_is_written_to_before_it_is_discarded() {
    let folder = tempfile::tempdir().unwrap();
    let (draft, link) = (Draft::of(folder.path().join("new")).unwrap(), folder.path().join("link"));
    fs::hard_link(&draft.file, &link).unwrap();
    draft.discard();
    assert_eq!((fs::read(link).unwrap().len(), fs::read_dir(&folder).unwrap().count()), (1, 1));
}

#[test]
fn an_interrupt_before_the_copy_leaves_the_old_file_and_no_draft() {
    let (file, target) = (NamedTempFile::new().unwrap(), NamedTempFile::new().unwrap());
    let path = file.path().to_owned();
    fs::write(&path, "result").and_then(|()| fs::write(&target, "old")).unwrap();
    let draft = Draft { file, target: target.path().into(), can_be_renamed: false };
    assert!(draft.finish(&|| Err(io::Error::other("interrupted"))).is_err());
    assert_eq!((fs::read_to_string(&target).unwrap(), path.exists()), ("old".to_owned(), false));
}

/// The rename of a draft that has lost its name fails, as one onto a mount point does.
#[cfg(unix)]
#[test]
fn a_draft_that_cannot_be_renamed_is_copied() {
    let (file, target) = (NamedTempFile::new().unwrap(), NamedTempFile::new().unwrap());
    fs::write(&file, "result").and_then(|()| fs::remove_file(&file)).unwrap();
    Draft { file, target: target.path().into(), can_be_renamed: true }.finish(&|| Ok(())).unwrap();
    assert_eq!(io::read_to_string(target.as_file()).unwrap(), "result");
}

/// The name of a process is a file that it may write, on a file system that is not known.
#[cfg(target_os = "linux")]
#[test]
fn where_access_may_be_hidden_the_draft_lies_elsewhere_and_is_not_renamed() {
    let draft = Draft::of("/proc/self/comm".into()).unwrap();
    assert!(!draft.can_be_renamed && draft.file.path().starts_with(env::temp_dir()));
}
