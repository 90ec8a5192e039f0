//! `--max-memory`, measured on the whole process.

use std::env;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};

use rstest::rstest;
use tempfile::NamedTempFile;
use wait4::Wait4;

use crate::{Done, done, life};

/// The variable that makes [`the_peak_is_that_of_the_child_alone`] measure a run with these arguments.
const TO_MEASURE: &str = "LIFE_TEST_TO_MEASURE";

/// All that `life run` prints, and its peak memory in MiB.
///
/// Linux starts a child's peak at that of its parent, which other tests can have raised, as by
/// printing a backtrace. So the parent is a new process of this test program.
fn measured(arguments: &str) -> (String, u64) {
    let mut parent = Command::new(env::current_exe().unwrap());
    parent.args(["--exact", "memory::the_peak_is_that_of_the_child_alone", "--nocapture"]);
    let Done { out, err, .. } = done(parent.env(TO_MEASURE, arguments));
    let peak = out.split(['<', '>']).nth(1).and_then(|peak| peak.parse().ok());
    let peak = peak.unwrap_or_else(|| panic!("no peak in: {out}{err}"));
    (err, peak)
}

/// Prints the peak between `<` and `>`. All that the child prints goes to standard error.
fn be_the_parent(arguments: &str) {
    let form = if arguments.contains("--to") { "" } else { "--to population" };
    let mut life = life(&format!("run {arguments} {form}"));
    #[allow(clippy::zombie_processes, reason = "`wait4` waits for it")]
    let mut child = life.stdin(Stdio::null()).stdout(std::io::stderr()).spawn().unwrap();
    println!("<{}>", child.wait4().unwrap().rusage.maxrss >> 20);
}

#[test]
fn the_peak_is_that_of_the_child_alone() {
    if let Ok(arguments) = env::var(TO_MEASURE) {
        return be_the_parent(&arguments);
    }
    let ballast = std::hint::black_box(vec![1_u8; 40 << 20]);
    let (text, peak) = measured("glider");
    assert!(text == "5\n" && (1..32).contains(&peak), "{peak} MiB: {text}");
    drop(ballast);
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
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, "#Life 1.06\n".to_owned() + &cells.collect::<String>()).unwrap();
    let arguments = format!("{} --max-memory 16M", file.path().display());
    let (text, peak) = measured(&arguments);
    assert!(text.contains("use `-a hash-set`") && peak < 80, "{peak} MiB: {text}");
    assert_eq!(measured(&format!("{arguments} -a hash-set")).0, "0\n");
}

/// A macrocell file of a square field of blocks, with a soup under it.
fn blocks_and_a_soup(side: usize, soup: usize) -> NamedTempFile {
    let [soup_file, file] = [(); 2].map(|()| NamedTempFile::new().unwrap());
    let convert = |input: &OsStr, form, output: &NamedTempFile| {
        let mut life = Command::new(env!("CARGO_BIN_EXE_life"));
        life.arg("run").arg(input).args(["-n", "0", "--to", form, "-o"]).arg(output.path());
        assert!(life.status().unwrap().success());
    };
    convert(format!("soup:{soup}x{soup}").as_ref(), "rle", &soup_file);
    let mut soup = BufReader::new(File::open(&soup_file).unwrap());
    soup.skip_until(b'\n').unwrap();
    let row = "2ob".repeat(side / 3);
    (0..side / 3).for_each(|_| write!(file.as_file(), "{row}${row}2$").unwrap());
    std::io::copy(&mut "50$".as_bytes().chain(soup), &mut file.as_file()).unwrap();
    convert(file.path().as_ref(), "mc", &file);
    file
}

/// Whichever engine wins, and whether or not it has room for its result.
#[test]
#[ignore = "long; .ci/run runs it"]
fn the_default_writes_its_result_whenever_hashlife_does() {
    let file = blocks_and_a_soup(9900, 500);
    let run = |more: &str| {
        measured(&format!("{} -n 12 --to mc --max-memory 40M{more}", file.path().display()))
    };
    assert!(run(" -a tiles").0.starts_with("error: "));
    let ((text, peak), (expected, _)) = (run(""), run(" -a hashlife"));
    assert!(text == expected && text.starts_with("[M2]") && peak <= 40 + 16 + 12, "{peak} MiB");
}

#[test]
#[ignore = "long; .ci/run runs it"]
fn reading_macrocell_stays_near_the_limit() {
    let file = blocks_and_a_soup(0, 6000);
    let (text, peak) = measured(&format!("{} -n 0 --max-memory 66M", file.path().display()));
    assert!(text.trim().parse::<u64>().is_ok() && peak <= 66 + 16 + 12, "{peak} MiB: {text}");
}
