//! What is skipped is named, and what may be a rule is not skipped.

use life_formats::read;
use rstest::rstest;

use crate::{error, world};

/// Each text has `BOARD` for its cells, and the warning starts with `skipped`.
#[test]
fn one_warning_names_all_that_is_skipped() {
    for (text, warning) in [
        (
            r#"{"wrap": true, "cells": BOARD, "variant": "HighLife"}"#,
            "`wrap`, `variant` in the object",
        ),
        (
            r#"{"a": {"b": 1, "cells": BOARD}, "c": {"d": 2}, "rule": {"b": [3], "s": [2, 3]}}"#,
            "`b`, `c` in the object",
        ),
        (r#"{"cells": BOARD, "colors": [[9, 9]]}"#, "`colors` in the object"),
        ("np.transpose(BOARD)", "`np.transpose(` before the board"),
        ("b = 1 - np.array(BOARD)", "`1 - np.array(` before the board"),
        ("b ^= BOARD", "`b ^=` before the board"),
        ("flip(board=BOARD)", "`flip(board=` before the board"),
        ("wrap = True; b = BOARD", "`wrap = True; b =` before the board"),
        ("rule = 'B36/S23' # HighLife\nb = ~BOARD", "`rule = 'B36/S23'`, `~` before the board"),
    ] {
        let input = read(text.replace("BOARD", "[[1,0],[1,1]]").as_bytes()).expect(text);
        assert_eq!(input.warnings, [format!("skipped {warning}")], "{text}");
        assert_eq!(input.world, world("10\n11"));
    }
}

#[test]
fn a_label_and_the_calls_that_only_build_a_board_are_silent() {
    for text in [
        "Example 1:\n\nInput: board = [[1]]\nOutput: [[0]]",
        "示例 1：\n输入：board = [[1]]\n输出：[[0]]",
        "Input:\n[[1]]",
        "// Mine.\nlet mut board: Vec<Vec<i32>> = vec![vec![1]];",
        "let board: [[i32; 1]; 1] =\n    [[1]];",
        "let board = Vec::from([[1]]);",
        "int[][] b = new int[][]{{1}};",
        "vector<vector<int>> b = {{1}};",
        "b := [][]int{{1}}",
        ">>> b = np.array([[1.]], dtype=int)",
        r#"{"board": [[1]], "rule": "B3/S23", "birth": 3, "survival": [2, 3]}"#,
    ] {
        assert_eq!(read(text.as_bytes()).expect(text).warnings, [""; 0], "{text}");
    }
}

#[test]
fn a_blank_line_after_every_row_of_a_picture_is_a_dead_row_and_is_named() {
    let input = read(&b"O\n\nO\n\nO\n\n"[..]).unwrap();
    assert_eq!(input.world, world("o2$o2$o!"));
    assert!(input.warnings[0].contains("dead row"));
    assert!(read(&b"O\n\nO\nO\nO\n"[..]).unwrap().warnings.is_empty());
}

#[rstest]
#[case::birth_as_a_number(r#"{"birth": 2, "a": [[1]]}"#, "the rule `birth 2`")]
#[case::survival_as_a_range(r#"{"survival": {"min": 2}, "a": [[1]]}"#, "the rule `survival {")]
#[case::a_count_after_the_rule("x = 1, y = 1, rule = B3/S23,4\no!", "the rule `B3/S23,4`")]
#[case::slashes_in_the_rule("x = 1, y = 1, rule = 23/3//4\no!", "the rule `23/3//4`")]
#[case::coordinates_under_a_size(
    "6, 6\n3,2\n3,3",
    "line 2, column 1: expected 0 or 1, found `3`; these pairs"
)]
#[case::coordinates_under_a_count("3\n0 1\n1 5\n-4 1", "Life 1.06")]
fn is_refused(#[case] text: &str, #[case] words: &str) {
    assert!(error(text).contains(words), "{}", error(text));
}
