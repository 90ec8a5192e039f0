//! `life run`, and the inputs that all commands share.

use std::process::{Command, Stdio};

use rstest::rstest;

use crate::{assert_refused, done, fed, life, out};

#[rstest]
#[case::literal("[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]", "[[0,0,0],[1,0,1],[0,1,1],[0,1,0]]")]
#[case::no_rows("[]", "[]")]
#[case::no_cells("[[]] -a hashlife", "[[]]")]
#[case::only_converts("[[1,0]] -n 0 --to grid", "10")]
#[case::cropped_every_generation("[[1,1,1],[0,0,0]] -n 2 -a hash-set", "[[0,0,0],[0,0,0]]")]
#[case::on_the_plane("[[1,1,1]] --infinite --to life106", "#Life 1.06\n1 -1\n1 0\n1 1")]
#[case::centered_rounding_down("blinker -n 0 --size 6x2 --to grid", "011100\n000000")]
#[case::a_whole_board_is_centered("[[0,1]] -n 0 --size 4x1", "[[0,0,1,0]]")]
#[case::soup("soup:8x1 -n 0", "11110101")]
#[case::built_in("Blinker", "O\nO\nO")]
#[case::names_are_lenient("R_Pentomino -n 1,103 -a HASH_SET --to Population", "116")]
#[case::rle_stays_rle("3o!", "#CXRLE Pos=1,-1\nx = 1, y = 3, rule = B3/S23\no$o$o!")]
#[case::far_future("gosper-gun -n 1e12 --to population", "166666666713")]
#[case::little_memory("acorn -n 5206 --max-memory 100K --to population", "633")]
#[case::dash_is_standard_output("block -o -", "OO\nOO")]
#[case::a_board_that_repeats(
    "[[0,1,0],[0,0,1],[1,1,1],[0,0,0]] -n 1e12",
    "[[0,0,0],[0,0,0],[0,1,1],[0,1,1]]"
)]
#[case::an_empty_one_too("[] -n 2^60 -a marker", "[]")]
#[case::bounded_by_its_box("glider --bounded --to grid", "000\n101\n011")]
#[case::a_board_is_bounded_already("[[0,1,0,0]] --bounded -n 0", "[[0,1,0,0]]")]
fn prints(#[case] arguments: &str, #[case] expected: &str) {
    assert_eq!(out(&mut life(&format!("run {arguments}"))), format!("{expected}\n"));
}

#[rstest]
#[case::bad_cell("run [[1,2]]", 1, "line 1, column 5")]
#[case::mistyped_pattern("run glidr", 1, "did you mean glider?")]
#[case::part_of_a_name("run gun", 1, "did you mean gosper-gun?")]
#[case::missing_file("run missing.rle", 1, "missing.rle: no such file")]
#[case::folder("run .", 1, "directory")]
#[case::nothing_piped("run", 1, "empty")]
#[case::bad_soup("run soup:5", 1, "40x30")]
#[case::huge_soup("run soup:1000000x1000000", 1, "2^28")]
#[case::does_not_fit("run blinker --size 2x2", 1, "does not fit")]
#[case::box_too_large("run o1000000000bo! -a marker", 1, "-a hashlife")]
#[case::out_of_memory("run acorn -n 5000 --max-memory 2K", 1, "--max-memory")]
#[case::too_many_to_list("run gosper-gun -n 2^40 --to life106", 1, "--to population")]
#[case::too_wide_for_a_grid("run 2o1000000000b2o$2o1000000000b2o! --to grid", 1, "--to rle")]
#[case::control_characters("run \u{1b}c", 1, "\\u{1b}c")]
#[case::play_without_a_terminal("play glider", 1, "needs a terminal")]
#[case::mistyped_approach("run block -a bitmsk", 2, "did you mean bitmask?")]
#[case::too_many_generations("run block -n 2^61", 2, "2^60")]
#[case::two_kinds("run block --infinite --size 9x9", 2, "cannot be used with")]
#[case::missing_file_with_brackets("run glider[1].rle", 1, "glider[1].rle: no such file")]
#[case::missing_file_with_a_dollar("run old/a$b", 1, "old/a$b: no such file")]
#[case::bounded_and_infinite("run block --infinite --bounded", 2, "cannot be used with")]
fn refuses(#[case] line: &str, #[case] status: i32, #[case] words: &str) {
    assert_refused(&mut life(line), status, words);
}

#[test]
fn standard_input_with_a_title() {
    let done = done(life("run").stdin(fed("Blinker\n000\n111\n000\n")));
    assert_eq!((done.status, done.out.as_str(), done.err.as_str()), (0, "010\n010\n010\n", ""));
}

/// A block is still, and there are 16 × 16 of them. Only `hashlife` holds them all as one.
#[test]
fn a_board_goes_to_whichever_approach_has_room() {
    let row = "2o62b".repeat(16);
    let rle =
        format!("x = 1024, y = 1024, rule = Life:P1024\n{}!", format!("{row}${row}63$").repeat(16));
    let run = |more| life(&format!("run -n 3 --max-memory 100K --to population {more}"));
    assert_refused(run("-a tiles").stdin(fed(&rle)), 1, "use `-a hashlife`");
    assert_eq!(out(run("").stdin(fed(&rle))), "1024\n");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_life"));
    command.args(["run", "soup:2000x2000"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn the_list_has_approaches_then_patterns() {
    let list = out(&mut life("list"));
    let places = ["\ncopy-buffer ", "\nhashlife ", "\nblock ", "\ngosper-gun "]
        .map(|name| list.find(name).unwrap());
    assert!(places.is_sorted());
}

#[rstest]
#[case::picture("....\n.###\n\n.", "0010\n0010\n0010\n0000\n")]
#[case::rle("#CXRLE Pos=-7,3\nx = 4, y = 2\n$3o!", "0100\n0100\n")]
#[case::life_106("#Life 1.06\n5 5\n6 5\n7 5", "010\n")]
fn bounded_runs_what_is_drawn(#[case] text: &str, #[case] expected: &str) {
    let done = done(life("run --bounded --to grid").stdin(fed(text)));
    assert_eq!((done.out.as_str(), done.err.as_str()), (expected, ""));
}

#[test]
fn bounded_loses_no_cell() {
    assert_refused(life("run --bounded").stdin(fed("x = 2, y = 1\n3o!")), 1, "outside the 2x1");
}

#[rstest]
#[case::fits("glider -n 8589934580 --to rle", false)]
#[case::one_further("glider -n 8589934584 --to rle", true)]
#[case::as_a_list("glider -n 2^40 --to life106", true)]
#[case::as_a_tree("glider -n 2^40 --to mc", false)]
fn a_number_past_32_bits_gets_a_warning(#[case] arguments: &str, #[case] warns: bool) {
    let done = done(&mut life(&format!("run {arguments}")));
    assert!(
        done.status == 0 && done.err.contains("Golly will misread it; `--to mc`") == warns,
        "{done:?}"
    );
}

/// Linux refuses a thread with such a stack. Other systems may not, or may abort.
#[cfg(target_os = "linux")]
#[rstest]
fn it_goes_on_where_no_thread_can_start(
    #[values("soup:1200x1200 -n 9", "soup:1200x1200 -n 9 --infinite", "gosper-gun -n 1e12")] input: &str,
) {
    let line = format!("run {input} --to population");
    assert_eq!(out(life(&line).env("RUST_MIN_STACK", "1000000000000000")), out(&mut life(&line)));
}

#[rstest]
fn the_same_cells_give_the_same_macrocell(
    #[values("glider -n 9", "gosper-gun -n 300")] input: &str,
) {
    let with = |approach| out(&mut life(&format!("run {input} --to mc -a {approach}")));
    assert_eq!([with("hashlife"), with("hash-set")], [with("tiles"), with("tiles")]);
}
