//! `-o`, and files as input.

use std::fs;

use rstest::rstest;
use tempfile::tempdir;

use crate::{assert_refused, life, out};

#[rstest]
#[case("a.json", "[[1],[1],[1]]")]
#[case("a.csv", "1\n1\n")]
#[case("a.cells", "O\n")]
#[case("A.RLE", "#CXRLE")]
#[case("a.lif", "#Life 1.06")]
#[case("a.life", "#Life 1.06")]
#[case("a.mc", "[M2]")]
#[case("a.txt", "O\n")]
#[case("a.mc.gz", "\x1f")]
fn the_extension_chooses_the_form(#[case] name: &str, #[case] start: &str) {
    let folder = tempdir().unwrap();
    assert_eq!(out(life("run blinker -o").arg(name).current_dir(&folder)), "");
    assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start.as_bytes()));
    assert_eq!(out(life("run -n 0 --to grid").arg(name).current_dir(&folder)), "1\n1\n1\n");
}

#[test]
fn a_failed_run_leaves_its_own_input_whole() {
    let folder = tempdir().unwrap();
    // Two gliders that fly apart.
    let (path, gliders) =
        (folder.path().join("a.cells"), "OOO\nO\n.O\n.\n.\n....O\n.....O\n...OOO\n");
    fs::write(&path, gliders).unwrap();
    assert_refused(life("run a.cells -n 1e6 -o a.cells").current_dir(&folder), 1, "2^28");
    assert_eq!(fs::read_to_string(&path).unwrap(), gliders);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[rstest]
#[case::missing_folder("no/a.rle", "cannot write no/a.rle")]
#[case::new_folder("new/", "names a directory")]
#[case::inside_a_new_folder("new/.", "names a directory")]
#[case::image("a.PNG", "names an image")]
#[case::spreadsheet("a.xlsx", "names a spreadsheet")]
#[case::archive("a.rle.xz", "names an archive")]
#[case::zipped_image("a.svg.gz", "names an image")]
fn a_bad_name_is_found_before_the_input_is_even_read(#[case] name: &str, #[case] words: &str) {
    let folder = tempdir().unwrap();
    assert_refused(life("run no-such-input -o").arg(name).current_dir(&folder), 1, words);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn with_a_form_any_name_will_do() {
    let folder = tempdir().unwrap();
    out(life("run block --to grid -o a.png").current_dir(&folder));
    assert_eq!(fs::read_to_string(folder.path().join("a.png")).unwrap(), "11\n11\n");
}

#[cfg(unix)]
#[test]
fn a_chain_of_dangling_links_makes_its_last_file_and_a_loop_is_refused() {
    let folder = tempdir().unwrap();
    for (link, target) in [("a", "b"), ("b", "c"), ("x", "y"), ("y", "x")] {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
    }
    out(life("run block -o a").current_dir(&folder));
    assert!(folder.path().join("b").is_symlink());
    assert_eq!(fs::read_to_string(folder.path().join("c")).unwrap(), "OO\nOO\n");
    assert_refused(life("run block -o x").current_dir(&folder), 1, "loop");
}

#[test]
fn a_file_wins_over_a_built_in_name() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("glider"), "11\n10\n").unwrap();
    assert_eq!(out(life("run glider").current_dir(&folder)), "11\n11\n");
}

#[cfg(unix)]
#[test]
fn links_and_permissions_survive() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let (real, link) = (folder.path().join("real"), folder.path().join("link"));
    symlink("real", &link).unwrap();
    out(life("run blinker -o").arg(&link));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    // Only root can give a file away. For anyone else, this tests that it stays their own.
    let _ = std::os::unix::fs::chown(&real, Some(1234), Some(5678));
    let owner = || fs::metadata(&real).map(|file| (file.uid(), file.gid())).unwrap();
    let before = owner();
    out(life("run block -o").arg(&link));
    assert_eq!(owner(), before);
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&real).unwrap(), "OO\nOO\n");
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}

/// With an ACL, the mode's bits for the group are the ACL's mask, and not what the group may do.
#[cfg(target_os = "linux")]
#[test]
fn an_acl_and_other_extended_attributes_survive() {
    use rustix::fs::{XattrFlags, getxattr, setxattr};
    // As Linux stores them: the owner and user 1234 may read and write, and nobody else may.
    let entries = [(1_u16, 6_u16, !0_u32), (2, 6, 1234), (4, 0, !0), (16, 6, !0), (32, 0, !0)];
    let mut acl = 2_u32.to_le_bytes().to_vec();
    for (tag, rights, id) in entries {
        acl.extend([&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat());
    }
    for (name, value) in [("system.posix_acl_access", &acl[..]), ("user.source", b"mine")] {
        let file = tempfile::NamedTempFile::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        match setxattr(file.path(), name, value, XattrFlags::empty()) {
            // This file system has none to lose.
            Err(rustix::io::Errno::NOTSUP | rustix::io::Errno::INVAL) => continue,
            set => set.unwrap(),
        }
        let mut old = file.reopen().unwrap();
        out(life("run block -o").arg(file.path()));
        // On ext4, for one, it was replaced in one step, and not written over.
        if rustix::fs::statfs(file.path()).unwrap().f_type == 0xef53 {
            assert_eq!(std::io::read_to_string(&mut old).unwrap(), "");
        }
        let mut kept = [0; 99];
        let length = getxattr(file.path(), name, &mut kept).unwrap();
        assert_eq!((&kept[..length], fs::read(&file).unwrap()), (value, b"OO\nOO\n".into()));
    }
}

#[cfg(unix)]
#[rstest]
fn a_limit_on_the_size_of_files_is_an_error(#[values(0, 1)] blocks: u8) {
    let folder = tempdir().unwrap();
    let mut shell = std::process::Command::new("sh");
    let script = format!("ulimit -f {blocks}; exec \"$0\" run soup:99x99 -o a");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_life")]).current_dir(&folder);
    assert_refused(&mut shell, 1, "cannot write a: File too large");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
#[rstest]
fn a_file_behind_standard_output_is_not_replaced(
    #[values("/dev/stdout", "to-fd", "to-folder/1")] name: &str,
) {
    let folder = tempdir().unwrap();
    for (link, target) in [("to-fd", "/proc/self/fd/1"), ("to-folder", "/dev/fd")] {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
    }
    let log = tempfile::NamedTempFile::new().unwrap();
    fs::write(&log, "before\n").unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_life"));
    command.args(["run", "block", "-o", name]).current_dir(&folder);
    command.stdout(fs::File::options().append(true).open(&log).unwrap());
    assert!(command.status().unwrap().success());
    assert_eq!(fs::read_to_string(&log).unwrap(), "before\nOO\nOO\n");
}

/// `trap` stands for `nohup`, under which a hang-up must change nothing.
#[cfg(target_os = "linux")]
#[rstest]
#[case::interrupt(rustix::process::Signal::INT, "")]
#[case::terminate(rustix::process::Signal::TERM, "")]
#[case::hang_up(rustix::process::Signal::HUP, "")]
#[case::ignored(rustix::process::Signal::HUP, "trap '' HUP;")]
fn a_signal_in_mid_write_leaves_no_draft(
    #[case] signal: rustix::process::Signal,
    #[case] trap: &str,
) {
    use std::os::unix::process::ExitStatusExt;
    let folder = tempdir().unwrap();
    let target = folder.path().join("a.gz");
    fs::write(&target, "old").unwrap();
    // A shell passes on the signals that it was told to ignore, and `env` takes that back.
    let script = format!("{trap} exec \"$0\" run soup:1000x1500 -n 0 -o a.gz");
    let mut shell = std::process::Command::new("env");
    shell.args(["--default-signal", "sh", "-c", &script, env!("CARGO_BIN_EXE_life")]);
    let mut child = shell.current_dir(&folder).env("TMPDIR", folder.path()).spawn().unwrap();
    let files = || fs::read_dir(&folder).unwrap().flatten();
    // The draft that is tried before the run has one byte.
    while !files().any(|file| file.path() != target && file.metadata().is_ok_and(|it| it.len() > 1))
    {
        assert!(child.try_wait().unwrap().is_none(), "it ended before the signal");
        std::thread::yield_now();
    }
    rustix::process::kill_process(rustix::process::Pid::from_child(&child), signal).unwrap();
    assert_eq!(child.wait().unwrap().signal(), trap.is_empty().then_some(signal.as_raw()));
    assert_eq!((files().count(), fs::read(&target).unwrap() == b"old"), (1, trap.is_empty()));
}
