//! `--max-memory`, measured on the whole process.

use std::io::Read;
use std::process::{Command, Stdio};

use rstest::rstest;
use wait4::Wait4;

/// All that it prints, and its peak memory in MiB.
fn measured(arguments: &str) -> (String, u64) {
    let (mut reader, writer) = std::io::pipe().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_life"));
    command.arg("run").args(arguments.split(' ')).stdin(Stdio::null());
    if !arguments.contains("--to") {
        command.args(["--to", "population"]);
    }
    #[allow(clippy::zombie_processes, reason = "`wait4` waits for it")]
    let mut child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    drop(command);
    let mut text = String::new();
    reader.read_to_string(&mut text).unwrap();
    (text, child.wait4().unwrap().rusage.maxrss >> 20)
}

#[rstest]
#[case::thin_board("glider --size 3x600000 --max-memory 48M", "5\n", 64)]
#[ignore = "long; .ci/run runs it"]
#[case::vast_and_sparse("glider --size 3x80000000 --max-memory 8M", "5\n", 32)]
#[ignore = "long; .ci/run runs it"]
#[case::result_is_converted(
    "soup:8000x8000 -n 10 --infinite --max-memory 64M --to rle -o /dev/null",
    "",
    88
)]
#[case::input_alone(
    "soup:1x50000000 -a hashlife --max-memory 64M",
    "of memory; raise `--max-memory`\n",
    32
)]
#[case::largest_input("soup:1x268435456 -a hashlife", "of memory; raise `--max-memory`\n", 32)]
#[case::onto_the_plane("soup:1x100000000 --infinite", "of memory; raise `--max-memory`\n", 32)]
#[case::only_converted(
    "soup:1x50000000 -n 0 --max-memory 64M",
    "allowed; raise `--max-memory`\n",
    32
)]
#[case::spare_rows(
    "soup:20000000x1 -a row-buffer --max-memory 80M",
    "use `-a bit-parallel`, or raise `--max-memory`\n",
    32
)]
fn a_run_stays_near_its_limit_or_is_refused_early(
    #[case] arguments: &str,
    #[case] end: &str,
    #[case] most: u64,
) {
    let (text, peak) = measured(arguments);
    assert!(
        text.ends_with(end) && text.is_empty() == end.is_empty() && peak <= most,
        "{peak} MiB: {text}"
    );
}

#[test]
#[ignore = "long; .ci/run runs it"]
fn scattered_cells_are_sent_to_the_approach_that_can_hold_them() {
    let place = |i: i64, factor: i64| i.wrapping_mul(factor) / 2;
    let cells = (1..=20_000).map(|i| {
        format!("{} {}\n", place(i, 0x1e37_79b9_7f4a_7c15), place(i, 0x3f58_476d_1ce4_e5b9))
    });
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "#Life 1.06\n".to_owned() + &cells.collect::<String>()).unwrap();
    let arguments = format!("{} --max-memory 16M", file.path().display());
    let (text, peak) = measured(&arguments);
    assert!(text.contains("use `-a hash-set`") && peak < 80, "{peak} MiB: {text}");
    assert_eq!(measured(&format!("{arguments} -a hash-set")).0, "0\n");
}

/// A macrocell file of a square field of blocks, with a soup under it.
fn blocks_and_a_soup(side: usize, soup: usize) -> tempfile::NamedTempFile {
    let life = |arguments: &[&str]| {
        Command::new(env!("CARGO_BIN_EXE_life")).arg("run").args(arguments).output().unwrap()
    };
    let soup = life(&[&format!("soup:{soup}x{soup}"), "-n", "0", "--to", "rle"]).stdout;
    let soup = String::from_utf8(soup).unwrap();
    let row = "2o2b".repeat(side / 4);
    let field = format!("{row}${row}3$\n").repeat(side / 4);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("{field}50${}", soup.split_once('\n').unwrap().1)).unwrap();
    let path = file.path().to_str().unwrap();
    assert!(life(&[path, "-n", "0", "--to", "mc", "-o", path]).status.success());
    file
}

/// Whichever engine wins, and whether or not it has room for its result.
#[test]
#[ignore = "long; .ci/run runs it"]
fn the_default_writes_its_result_whenever_hashlife_does() {
    let file = blocks_and_a_soup(7000, 500);
    let run = |more: &str| {
        measured(&format!("{} -n 12 --to mc --max-memory 20M{more}", file.path().display()))
    };
    assert!(run(" -a tiles").0.starts_with("error: "));
    let ((text, peak), (expected, _)) = (run(""), run(" -a hashlife"));
    assert!(text == expected && text.starts_with("[M2]") && peak <= 20 + 16 + 12, "{peak} MiB");
}

#[test]
#[ignore = "long; .ci/run runs it"]
fn reading_macrocell_stays_near_the_limit() {
    let file = blocks_and_a_soup(0, 6000);
    let (text, peak) = measured(&format!("{} -n 0 --max-memory 66M", file.path().display()));
    assert!(text.trim().parse::<u64>().is_ok() && peak <= 66 + 16 + 12, "{peak} MiB: {text}");
}
