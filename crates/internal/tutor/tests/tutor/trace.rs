//! The trace of an attempt, in the verdict and in the study page's data.

use rstest::rstest;

use crate::attempts::{CHANGES, COPY, IN_PLACE, MARKERS, PADDED, first, with};
use crate::study::data;
use crate::{assert_in_order, done, folder, tutor};

/// The verdict on a wrong attempt.
fn verdict(attempt: &str) -> String {
    let done = done(&mut tutor(&folder(&[("attempts/mine.rs", attempt)]), "practice"));
    let block = done.out.split("\n\n").find(|part| part.starts_with("Trace:")).expect(&done.out);
    let is_indented = block.lines().skip(1).all(|line| line.starts_with("      "));
    assert!(done.status == 1 && block.lines().count() <= 18 && is_indented, "{done:?}");
    done.out
}

/// By hand: on `[[1,1,1]]`, the middle cell gets 3, and the last one adds that 3 and so lives on.
#[test]
fn a_wrong_cell_is_traced_in_the_reader_s_own_names() {
    let attempt = with(
        &with(MARKERS, "(1, 0 | 1 | 4..) => b[r][c] = -1", "(1, 2 | 3) => b[r][c] = 3"),
        "> 0",
        "> 1",
    );
    let attempt =
        with(&attempt, " && b[y][x].abs() == 1).count()", ").map(|(y, x)| b[y][x]).sum::<i32>()");
    let block = "\nTrace: what your code did for row 0, column 2.
      line  3  c = 2
      line  6  reads b[0][1] = 3, which was 1 at the start
      line  6  n = 3
      line  7  reads b[0][2] = 1; writes b[0][2] = 3
      line 10  writes b[0][2] = 1
\nLikely mistake:";
    assert_in_order(&verdict(&attempt), &[block, "`& 1`", "crates/bitmask"]);
}

/// Each case has what the verdict must say, and one thing that it must not.
#[rstest]
#[case::a_closure(with(COPY, "at(i, j + 1)", "at(i, j + 2)"), &["It never reads [0][2], which is", "crates/copy-buffer"], "twice")]
#[case::read_twice(with(PADDED, "3, 5, 6", "3, 3, 5, 6"), &["reads wide[", "It reads [0][0] twice."], "never reads")]
#[case::not_reset(with(&with(PADDED, "let mut sum = 0;", ""), "let mut next", "let mut sum = 0; let mut next"), &["`sum` is already 1"], "Likely")]
#[case::never_written(with(CHANGES, "live != 4", "live != 4 && live != 1"), &["live = 1", "It never writes this cell.", "crates/copy-buffer"], "second pass")]
#[case::an_index_is_no_counter(with(CHANGES, "live != 4", "live != 3"), &["index = 4", "It never writes this cell."], "already")]
#[case::a_copy_has_no_second_pass(with(COPY, "sum == 3 || sum + *cell == 3", "sum == 3 || *cell == 1"), &["no live cell ever dies", "1. The condition"], "second pass")]
#[case::no_marker(with(MARKERS, "= -1", "= 0"), &["It reads [0][0] after line 7 has changed it.", "1. The read misses", "crates/marker"], "never")]
#[case::a_marker_is_missed(with(MARKERS, ".abs()", ""), &["which was 1 at the start", "The read misses"], "no marker")]
#[case::reads_that_are_not_seen(with(IN_PLACE, "at, at + 1]", "at, at + 2]"), &["around = 1"], "never reads")]
#[case::writes_that_are_not_seen(with(COPY, "*cell = i32::from(sum == 3 || sum + *cell == 3);", "let next = i32::from(sum == 3 || *cell == 1); _ = std::mem::replace(cell, next);"), &["next = 1"], "never writes")]
#[case::a_table_is_too_short(with(PADDED, "i32::from(sum == 3)", "[0, 0, 0, 1, 0, 0, 0, 0][sum as usize]"), &["before the panic", "panics; ", "sum = 8\n"], "edge")]
#[case::an_endless_loop(with(CHANGES, "index += 1;", ""), &["ran out of time", "before the trace was stopped", "line 11"], "never")]
#[case::tracing_changes_it(first("if cfg!(debug_assertions) || std::env::args().any(|it| it == \"trace\") { board[0][0] = 7 } return;"), &["Trace: none, because the traced copy gives another"], "line  ")]
#[ignore = "each builds two programs; .ci/run runs them"]
fn it_says_what_it_can_prove(#[case] attempt: String, #[case] parts: &[&str], #[case] never: &str) {
    let verdict = verdict(&attempt);
    assert_in_order(&verdict, parts);
    assert!(!verdict.contains(never), "{verdict}");
}

/// A run gets steps only if it has the result of the plain build.
#[rstest]
#[ignore = "each builds two programs; .ci/run runs them"]
fn tracing_changes_no_result(
    #[values(
        "in-place",
        "copy",
        "padded",
        "changes",
        "markers",
        "copy-buffer",
        "marker",
        "bitmask",
        "hash-set",
        "row-buffer"
    )]
    name: &str,
) {
    let files =
        ["in-place", "copy", "padded", "changes", "markers"].map(|it| format!("attempts/{it}.rs"));
    let files = files.iter().map(String::as_str).zip([IN_PLACE, COPY, PADDED, CHANGES, MARKERS]);
    let folder = folder(&Vec::from_iter(files));
    let data = data(&folder, &mut tutor(&folder, &format!("study soup:25x25 --attempt {name}")));
    let results = data["solutions"][5]["verdict"]["results"].as_array().unwrap();
    assert!(
        results.len() == 10
            && results.iter().all(|it| it["report"].is_null() && it["steps"].is_array())
    );
    if ["copy-buffer", "marker", "bitmask", "hash-set"].contains(&name) {
        assert_eq!(data["pair"][1], name, "a lesson is nearest to itself");
    }
    // Each cell has a step: in its turn or, where the code goes row by row, where it is written.
    let cell = |step: &serde_json::Value| {
        let write = step[2].as_array()?.iter().find(|event| event[0] == "w");
        step[1].as_u64().or(write.and_then(|event| event[4][1].as_u64()))
    };
    let turns = results[0]["steps"].as_array().unwrap().iter().filter_map(cell);
    assert_eq!(std::collections::HashSet::<_>::from_iter(turns).len(), 625);
}
