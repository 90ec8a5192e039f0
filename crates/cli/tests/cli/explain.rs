//! `life explain`.

use crate::{assert_refused, life, out};

#[test]
fn leetcode_s_example() {
    insta::assert_snapshot!(out(&mut life("explain")));
}

#[test]
fn births_outside_the_board() {
    insta::assert_snapshot!(out(&mut life("explain [[1,1,1],[1,1,0]] -a hash-set -a hashlife")));
}

#[test]
fn a_pattern_gets_a_margin() {
    insta::assert_snapshot!(out(&mut life("explain blinker -a bitmask")));
}

#[test]
fn leetcode_s_sizes_fit_in_80_columns() {
    for board in ["[]", "[[]]", "soup:9x3", "soup:25x25"] {
        let text = out(life("explain").arg(board));
        assert!(text.contains("hash-set") && text.lines().all(|line| line.len() <= 80), "{text}");
    }
}

#[test]
fn a_large_board_is_refused() {
    assert_refused(&mut life("explain soup:40x5"), 1, "too large to show");
    assert_refused(&mut life("explain o1000000000bo!"), 1, "too large to show");
}
