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

/// Whether the file system of `path` is known to show all of a file's access as its owner, its
/// permissions and its extended attributes. NTFS, SMB and NFSv4, for example, have ACLs beyond those.
#[cfg(target_os = "linux")]
pub(super) fn is_all_shown(path: &Path) -> bool {
    /// ext2 to ext4, XFS, Btrfs, F2FS, tmpfs and overlay, by their numbers in `linux/magic.h`.
    const KNOWN: [u32; 6] =
        [0xef53, 0x5846_5342, 0x9123_683e, 0xf2f5_2010, 0x0102_1994, 0x794c_7630];
    rustix::fs::statfs(path).is_ok_and(|it| KNOWN.contains(&(it.f_type as u32)))
}

/// Other systems do not show safe code a file's ACL.
#[cfg(not(target_os = "linux"))]
pub(super) fn is_all_shown(_: &Path) -> bool {
    false
}

/// Gives `draft` the owner, the extended attributes and the permissions of `target`.
#[cfg(target_os = "linux")]
pub(super) fn copy(target: &Path, draft: &NamedTempFile) -> io::Result<()> {
    use rustix::fs::{XattrFlags, fremovexattr, fsetxattr};
    use std::os::unix::fs::{MetadataExt, fchown};
    let file = draft.as_file();
    let (old, own) = (target.metadata()?, file.metadata()?);
    // The owner is set first, because a change of owner clears some attributes and permissions.
    if (own.uid(), own.gid()) != (old.uid(), old.gid()) {
        fchown(file, Some(old.uid()), Some(old.gid()))?;
    }
    // A draft may have inherited an ACL from its folder.
    let (wanted, inherited) = (attributes(target)?, attributes(draft.path())?);
    for name in inherited.keys().filter(|name| !wanted.contains_key(*name)) {
        fremovexattr(file, &name[..])?;
    }
    for (name, value) in wanted.iter().filter(|(name, value)| inherited.get(*name) != Some(value)) {
        fsetxattr(file, &name[..], value, XattrFlags::empty())?;
    }
    file.set_permissions(old.permissions())
}

/// No draft is known to have the same access as another file.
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

#[cfg(target_os = "linux")]
#[test]
fn only_a_known_file_system_shows_all_access() {
    assert!(!is_all_shown(Path::new("/proc/version")));
    // The table of mounts names their types, where `is_all_shown` goes by their numbers.
    let table = std::fs::read_to_string("/proc/self/mounts").unwrap();
    let mounts = table.lines().map(|line| Vec::from_iter(line.split(' ')));
    // Of two mounts in one place, the later one is seen.
    let types = std::collections::BTreeMap::from_iter(mounts.map(|it| (it[1], it[2])));
    let mut known =
        types.iter().filter(|it| ["ext4", "xfs", "btrfs", "tmpfs", "overlay"].contains(it.1));
    assert!(known.any(|(place, _)| is_all_shown(Path::new(place))), "{table}");
}
