//! Who may read and write a draft.

use std::fs::File;
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

/// A new file that, on Unix, only its owner can open.
pub(super) fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create_new(true).open(path)
}

/// Gives `draft` the owner and the permissions of `target`. It fails if those are not all that says
/// who has access, or if the target has extended attributes that the draft lacks.
#[cfg(target_os = "linux")]
pub(super) fn copy(target: &Path, draft: &NamedTempFile) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    if attributes(target)? != attributes(draft.path())? {
        return Err(io::ErrorKind::Unsupported.into());
    }
    let (old, own) = (target.metadata()?, draft.as_file().metadata()?);
    // The owner is set before the permissions, because a change of owner clears some of those.
    if (own.uid(), own.gid()) != (old.uid(), old.gid()) {
        fchown(draft.as_file(), Some(old.uid()), Some(old.gid()))?;
    }
    draft.as_file().set_permissions(old.permissions())
}

/// Other systems do not show safe code a file's ACL, so no draft is known to have the same.
#[cfg(not(target_os = "linux"))]
pub(super) fn copy(_: &Path, _: &NamedTempFile) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Each extended attribute's name and value. Linux keeps an ACL as one of them.
#[cfg(target_os = "linux")]
fn attributes(path: &Path) -> io::Result<std::collections::BTreeMap<Vec<u8>, Vec<u8>>> {
    use rustix::fs::{getxattr, listxattr};
    // Linux allows no more for the list, or for a value.
    let [mut names, mut value] = [(); 2].map(|()| vec![0; 1 << 16]);
    let length = match listxattr(path, &mut names[..]) {
        Err(rustix::io::Errno::NOTSUP) => 0,
        length => length?,
    };
    let names = names[..length].split(|&byte| byte == 0).filter(|name| !name.is_empty());
    let attribute = |name: &[u8]| {
        let length = getxattr(path, name, &mut value[..])?;
        Ok((name.to_vec(), value[..length].to_vec()))
    };
    names.map(attribute).collect()
}
