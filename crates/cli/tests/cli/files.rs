//! `-o`, and files as input.

use std::fs;

use rstest::rstest;
use tempfile::tempdir;

use crate::{assert_refused, life, out};

#[rstest]
#[case("a.json", "[[1],[1],[1]]")]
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
    let (path, blocks) = (folder.path().join("a.rle"), "2o1000000000b2o$2o1000000000b2o!");
    fs::write(&path, blocks).unwrap();
    assert_refused(life("run a.rle -o a.rle --to grid").current_dir(&folder), 1, "2^28");
    assert_eq!(fs::read_to_string(&path).unwrap(), blocks);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    out(life("run a.rle -o a.rle --to population").current_dir(&folder));
    assert_eq!(fs::read_to_string(&path).unwrap(), "8\n");
}

#[test]
fn a_missing_folder_is_found_before_the_run() {
    let folder = tempdir().unwrap();
    assert_refused(
        life("run soup:64x64 -n 2^60 -o no/a.rle").current_dir(&folder),
        1,
        "cannot write no/a.rle",
    );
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
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let (real, link) = (folder.path().join("real"), folder.path().join("link"));
    symlink("real", &link).unwrap();
    out(life("run blinker -o").arg(&link));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    out(life("run block -o").arg(&link));
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&real).unwrap(), "OO\nOO\n");
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_behind_standard_output_is_not_replaced() {
    let log = tempfile::NamedTempFile::new().unwrap();
    fs::write(&log, "before\n").unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_life"));
    command.args(["run", "block", "-o", "/dev/stdout"]);
    command.stdout(fs::File::options().append(true).open(&log).unwrap());
    assert!(command.status().unwrap().success());
    assert_eq!(fs::read_to_string(&log).unwrap(), "before\nOO\nOO\n");
}
