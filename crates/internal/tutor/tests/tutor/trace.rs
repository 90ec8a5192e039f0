//! The trace of an attempt, in the verdict and in the study page's data.

use rstest::rstest;

use crate::attempts::{CHANGES, COPY, IN_PLACE, MARKERS, PADDED, first, with};
use crate::study::data;
use crate::{assert_in_order, done, folder, tutor};

/// It counts the cells that will be live, and not those that are.
const STATES: &str = "#[derive(Clone, Copy, PartialEq)]
enum State { Dead, Live, Dying, Born }
pub fn game_of_life(b: &mut Vec<Vec<i32>>) {
    use State::*;
    let (m, n) = (b.len(), b[0].len());
    let mut s: Vec<Vec<_>> = b.iter().map(|row| row.iter().map(|&v| [Dead, Live][v as usize]).collect()).collect();
    for r in 0..m { for c in 0..n {
        let mut k = 0;
        for y in r.max(1) - 1..m.min(r + 2) { for x in c.max(1) - 1..n.min(c + 2) {
            if (y, x) != (r, c) && matches!(s[y][x], Live | Born) { k += 1; }
        } }
        s[r][c] = match (s[r][c], k) { (Dead, 3) => Born, (Live, 0 | 1 | 4..) => Dying, (same, _) => same };
    } }
    for r in 0..m { for c in 0..n { b[r][c] = i32::from(matches!(s[r][c], Live | Born)); } }
}";

/// It keeps the old row below for the last row too.
const STALE_ROW: &str = "pub fn game_of_life(b: &mut Vec<Vec<i32>>) {
    let n = b[0].len();
    let (mut up, mut down) = (vec![0; n], vec![0; n]);
    for r in 0..b.len() {
        let own = b[r].clone();
        if let Some(next) = b.get(r + 1) { down = next.clone(); }
        for c in 0..n {
            let mut k = -own[c];
            for x in c.max(1) - 1..n.min(c + 2) { k += up[x] + own[x] + down[x]; }
            b[r][c] = i32::from(k | own[c] == 3);
        }
        up = own;
    }
}";

/// It stores each row one turn late, and so never the last.
const STORES_LATE: &str = "pub fn game_of_life(b: &mut Vec<Vec<i32>>) {
    let (m, n, mut waiting) = (b.len(), b[0].len(), vec![]);
    for r in 0..m {
        let mut new = vec![0; n];
        for c in 0..n {
            let mut k = -b[r][c];
            for y in r.max(1) - 1..m.min(r + 2) { for x in c.max(1) - 1..n.min(c + 2) { k += b[y][x]; } }
            new[c] = i32::from(k | b[r][c] == 3);
        }
        let done = std::mem::replace(&mut waiting, new);
        if r > 0 { b[r - 1] = done; }
    }
}";

/// Each live cell adds to its neighbors, but one that has been added to is no longer taken for live.
const ADDS_TO_NEIGHBORS: &str = "pub fn game_of_life(b: &mut Vec<Vec<i32>>) {
    let (m, n) = (b.len(), b[0].len());
    for r in 0..m { for c in 0..n {
        if b[r][c] != 1 { continue; }
        for y in r.max(1) - 1..m.min(r + 2) { for x in c.max(1) - 1..n.min(c + 2) {
            if (y, x) != (r, c) { b[y][x] += 2; }
        } }
    } }
    for cell in b.iter_mut().flatten() { *cell = i32::from(matches!(*cell, 5..=7)); }
}";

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
      line  5  y = 0
      line  6  y = 0; x = 1; returns true; reads b[0][1] = 3, which was 1 at the start; returns 3
      line  6  y = 0; x = 2; returns false; n = 3
      line  7  reads b[0][2] = 1; writes b[0][2] = 3
      line 10  c = 2; reads row[2] = 3, which was 1 at the start; writes row[2] = 1
\nLikely mistake:";
    assert_in_order(&verdict(&attempt), &[block, "`& 1`", "crates/bitmask"]);
}

/// Each case has what the verdict must say, and one thing that it must not.
#[rstest]
#[case::a_closure(with(COPY, "at(i, j + 1)", "at(i, j + 2)"), &["It never reads [0][2], which is", "crates/copy-buffer"], "after line")]
#[case::read_twice(with(PADDED, "3, 5, 6", "3, 3, 5, 6"), &["reads wide[1][1] = 1; sum = 1", "reads wide[1][1] = 1; sum = 2"], "never reads")]
#[case::not_reset(with(&with(PADDED, "let mut sum = 0;", ""), "let mut next", "let mut sum = 0; let mut next"), &["`sum` is already 1"], "Likely")]
#[case::never_written(with(CHANGES, "live != 4", "live != 4 && live != 1"), &["live = 1", "It never writes this cell.", "crates/copy-buffer"], "second pass")]
#[case::an_index_is_no_counter(with(CHANGES, "live != 4", "live != 3"), &["i = ", "It never writes this cell."], "already")]
#[case::a_copy_has_no_second_pass(with(COPY, "sum == 3 || sum + *cell == 3", "sum == 3 || *cell == 1"), &["no live cell ever dies", "A guess: The condition"], "second pass")]
#[case::no_marker(with(MARKERS, "= -1", "= 0"), &["It reads b[0][0] after line 7 has changed it.", "1. The read misses", "2. The write", "crates/marker"], "never")]
#[case::a_marker_is_missed(with(MARKERS, ".abs()", ""), &["which was 1 at the start", "The read misses", "`.abs() == 1`"], "no marker")]
#[case::other_markers(with(&with(MARKERS, "= -1", "= 3"), "> 0", "% 3 > 0"), &["The read misses", "crates/marker"], "With ")]
#[case::two_bits_with_a_slip(with(&with(&with(MARKERS, "= -1", "= 2"), "i32::from(row[c] > 0)", "row[c] >> 1"), ".abs()", " & 1"), &["crates/bitmask"], "crates/marker")]
#[case::reads_by_get(with(IN_PLACE, "at, at + 1]", "at, at + 2]"), &["reads board.get(0)?.get(0) = Some(1)", "around = 1"], "after line")]
#[case::a_write_with_no_probe(with(COPY, "*cell = i32::from(sum == 3 || sum + *cell == 3);", "let next = i32::from(sum == 3 || *cell == 1); _ = std::mem::replace(cell, next);"), &["next = 1", "never writes a new value"], "never writes this")]
#[case::a_row_in_the_wrong_place(with(PADDED, "*grid = next;", "for (i, row) in next.into_iter().enumerate() { grid[i / 2 * 2] = row; }"), &["writes next[1][0] = 0", "It never writes this cell."], "writes grid[1]")]
#[case::swapped_arguments(with(IN_PLACE, "around(board, y, x)", "around(board, x, y)"), &["for row 0, column 1", "x = 1", "y = 1; x = 0", "writes board[0][1] = 3"], "in the turn of")]
#[case::states_in_an_enum(STATES.to_owned(), &["The read sees a neighbor's next state", "crates/marker"], "both states")]
#[case::a_stale_row(STALE_ROW.to_owned(), &["line  6  next = [1]; down = [1]", "reads down[0] = 1", "1. A saved row", "crates/row-buffer"], "`min`")]
#[case::a_row_is_never_stored(STORES_LATE.to_owned(), &["writes new[0] = 0", "A guess: The new values", "crates/row-buffer"], "leave out the border")]
#[case::the_loops_miss_a_row(with(PADDED, "for i in 1..=m", "for i in 1..m"), &["leave out the border", "crates/copy-buffer"], "never stored")]
#[case::the_slip_is_in_a_neighbor_s_turn(ADDS_TO_NEIGHBORS.to_owned(), &["line  4  for row 0, column 1: reads b[0][1] = 3, which was 1 at the start; continue"], "for row 1, column 1")]
#[case::a_pattern_hides_a_variable(first("let x = 0; if let Some(x) = Some(x + 9) { board[0][x] = 0; }"), &["panics; x = 9\n"], "panics; x = 0")]
#[case::a_late_panic(first("for i in 0..9999 { board[0][i / 9998 * 99] += 0; }"), &["Trace: none, because it takes too many steps."], "line  ")]
#[case::a_shebang("#!/usr/bin/env rust\n".to_owned() + &with(COPY, "sum == 3", "sum == 0"), &["line 11  writes *cell = 1"], "none")]
#[case::a_table_is_too_short(with(PADDED, "i32::from(sum == 3)", "[0, 0, 0, 1, 0, 0, 0, 0][sum as usize]"), &["before the panic", "panics; ", "sum = 8\n"], "edge")]
#[case::an_endless_loop(with(CHANGES, "index += 1;", ""), &["ran out of time", "before the trace was stopped", "line  5  width = 1; index = 0", "Lines 5 to 11 repeat."], "never")]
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
            && results.iter().all(|it| it["report"].is_null() && it["traced"].is_object())
    );
    if ["copy-buffer", "marker", "bitmask", "hash-set"].contains(&name) {
        assert_eq!(data["pair"][1], name, "a lesson is nearest to itself");
    }
    let steps = results[0]["traced"]["steps"].as_array().unwrap();
    let cells =
        steps.iter().filter(|step| step["cell"].is_array()).map(|step| step["cell"].to_string());
    assert_eq!(std::collections::HashSet::<_>::from_iter(cells).len(), 625, "each cell has a turn");
}
