//! A file is read as its author meant it, or it is refused.

use life_formats::World;

use crate::{error, gzip, streamed, world};

/// Each text has `BOARD` for its cells.
#[test]
fn what_is_harmless_beside_a_bracketed_board() {
    for text in [
        "Example 1:\n\nInput: board = BOARD\nOutput: [[0]]",
        "示例 1：\n输入：board = BOARD\n输出：[[0]]",
        "Input:\nBOARD",
        "Conway's Life, B3/S23 - my first board\nBOARD",
        "Generation 0\nboard = BOARD",
        "// Mine.\nlet mut board: Vec<Vec<i32>> = vec!BOARD;",
        "let board: &[[i32; 3]; 2] =\n    &BOARD;",
        "let board = Vec::from(BOARD);",
        "use std::vec;\nconst ROWS: usize = 2;\nlet b: [[u8; 3]; ROWS] = BOARD;",
        "#define W 3\nint b[][W] = BOARD;",
        "const int ROWS = 2, COLS = 3;\nstatic int b[ROWS][COLS] = BOARD;",
        "b := [2][3]int BOARD",
        "vector<vector<int>> b = BOARD;",
        "std::array<std::array<int, 3>, 2> b = BOARD;",
        "import numpy as np\nfrom typing import List\n\nself.b = np.array(BOARD, dtype=np.int8)",
        ">>> import numpy\n>>> b = numpy.array(\n  BOARD, dtype=int)",
        "Out[7]: array(BOARD)",
        "m = 2\nboard: BOARD",
        "name = 'hook'\nBOARD",
        "m = 2, n = 3, board = BOARD",
        "name = \"hook\"\nrule = \"B3/S23\"\nboard = BOARD",
        r#"{"board": BOARD, "rule": "B3/S23:P3,2", "birth": 3, "survival": [2, 3]}"#,
        r#"{"ID": 7, "Title": "a", "date": "2020", "Generation": 5, "cells": BOARD};"#,
        r#"{"size": {"w": 3, "h": 2}, "rows": 2, "shape": [2, 3], "a": [{"b": BOARD}]}"#,
        r#"{"rule": {"name": "Life"}, "generation": BOARD}"#,
    ] {
        assert_eq!(world(text.replace("BOARD", "[[1,0,0],[1,1,0]]")), world("100\n110"), "{text}");
    }
}

#[test]
fn anything_else_beside_it_is_refused_by_name() {
    for (text, words) in [
        (r#"{"wrap": true, "cells": BOARD}"#, "line 1, column 3: `wrap` is not understood"),
        (r#"[{"a": {"cells": BOARD, "x": 1}}]"#, "`jq '.[0].a.cells' FILE | life run`"),
        (r#"{"it's": BOARD, "x": 1}"#, "pass the board alone, as a list of rows"),
        (r#"{"colors": [[9, 9]], "cells": BOARD}"#, "`colors` is not"),
        (r#"[{"cells": BOARD}, "torus"]"#, "`\"torus\"` is not"),
        (r#"{"cells": BOARD} * 2"#, "nothing after the object"),
        (r#"{"rule": {"b": [3], "s": [2, 3], "edges": 1}, "a": BOARD}"#, "`edges` is not"),
        (r#"{"rule": {"name": "HighLife"}, "a": BOARD}"#, "expected the rule of Life"),
        (r#"{"rule": "B3/S23:P5,5", "a": BOARD}"#, "the size `B3/S23:P5,5` does not match"),
        (
            r#"{"width": 2, "height": 3, "a": BOARD}"#,
            "`width` does not match the cells, which are 3 wide",
        ),
        (r#"{"size": 3, "a": BOARD}"#, "the size `size`"),
        (r#"{"size": {"w": 3, "wrap": 1}, "a": BOARD}"#, "`wrap` is not"),
        (r#"{"birth": 2, "a": BOARD}"#, "the rule `birth 2`"),
        (r#"{"survival": {"min": 2}, "a": BOARD}"#, "the rule `survival {"),
        ("np.transpose(BOARD)", "line 1, column 1: `np.transpose(` is not"),
        ("np.transpose(\n  BOARD)", "`np.transpose(` is not"),
        ("b = 1 - np.array(BOARD)", "`1 - np.array(` is not"),
        ("a = transpose\n  BOARD", "`a` is not"),
        ("b = ~BOARD", "`~` is not"),
        ("b ^= BOARD", "`b ^=` is not"),
        ("b >= BOARD", "`b >=` is not"),
        ("flip(board=BOARD)", "`flip(board=` is not"),
        ("wrap = True; b = BOARD", "`wrap` is not"),
        ("wrap: true\nboard: BOARD", "`wrap` is not"),
        ("rule = 'B36/S23' # HighLife\nb = BOARD", "line 1, column 9: the rule `B36/S23`"),
        ("HighLife B36/S23\nBOARD", "the rule `B36/S23`"),
        ("wrap = True\nBOARD", "`wrap` is not"),
        ("wrap: true\nBOARD", "`wrap` is not"),
        ("rule: HighLife\nBOARD", "the rule `HighLife`"),
        ("big[1:3, 2:5] = BOARD", "`big[1:3, 2:5] =` is not"),
        ("rows = 5\nb = BOARD", "the size `rows`"),
        ("int b[3][3] = BOARD;", "line 1, column 7: the size `3` does not match"),
        ("int b[][4] = BOARD;", "the size `4`"),
        ("#define N 3\nint b[N][N] = BOARD;", "the size `N` does not"),
        ("int b[N][N] = BOARD;", "the size `N` is not understood"),
        ("b := [][9]int BOARD", "the size `9`"),
        ("std::array<std::array<int, 3>, 3> b = BOARD;", "the size `3`"),
        ("np.array(BOARD, dtype=int).T", "nothing after the board"),
        ("BOARD\nOutput:\nwrap = True", "nothing after the board"),
    ] {
        let message = error(text.replace("BOARD", "[[1,0,0],[1,1,0]]"));
        assert!(message.contains(words), "{text}: {message}");
    }
    assert!(error("int b[3][3] {{1,1,1}};").contains("the size `3`"));
    let deep = format!("{}[[1]]{}", "{\"a\":".repeat(10_000), "}".repeat(10_000));
    assert!(error(deep).contains("at most 32 levels"));
}

#[test]
fn what_is_harmless_around_rows() {
    for text in [
        "My board\n\na;b;c\n1;0;0\n1;1;0",
        "# saved by savetxt\n#\n# 1 1 1\n1 0 0\n1 1 0",
        "sep=;\nTitle;;\n# note\n0;1;2\n1;0;0\n1;1;0",
        "Life (B3/S23), 12/29\nGeneration = 10\n100\n110",
        "id,a,b,c\n0,1,0,0\n1,1,1,0",
        "Rule: Life\n100\n110",
        ",,,,\n1,0,0,,\n1,1,0,,\n,,,,",
        "1\t0\t0\t\t\n1\t1\t0\t\t",
    ] {
        assert_eq!(world(text), world("100\n110"), "{text}");
        assert_eq!(streamed(text).expect(text), [[1, 0, 0], [1, 1, 0]]);
    }
    assert_eq!(world(",\nAll live,\n1,1\n1,1"), world("11\n11"));
}

/// Each is the first line, above two rows of three cells.
#[test]
fn a_first_line_that_may_be_a_row_or_a_setting_is_refused() {
    for (line, words) in [
        ("TRUE,NA,FALSE", "found `NA`"),
        ("NA,NA,NA", "found `NA`"),
        ("#N/A,1,0", "found `#N/A`"),
        (",NA,NA,NA", "an empty cell"),
        ("dead,alive,dead", "may be the first row"),
        ("TRUE maybe FALSE", "may be the first row"),
        ("Input: 010", "may be the first row"),
        ("Row 1: 0 1 0", "may be the first row"),
        ("ab1", "may be the first row"),
        ("HighLife B36/S23,,", "the rule `B36/S23`"),
        ("Life b3s23:T3,2", "the grid `T3,2`"),
        ("Rule 23/36", "the rule `23/36`"),
        ("# rule: HighLife", "the rule `HighLife`"),
        ("wrap = yes", "`wrap` is not"),
        ("Wrap: true", "`Wrap` is not"),
        ("sep=;", "the separator of the rows"),
    ] {
        let text = format!("{line}\n1,0,0\n1,1,0");
        for message in [error(&text), streamed(&text).unwrap_err()] {
            assert!(message.starts_with("line 1,") && message.contains(words), "{line}: {message}");
        }
    }
}

#[test]
fn boards_in_other_shapes() {
    for text in [
        "[1, 0, 0]\n[1, 1, 0]",
        "Board:\n[True, False, False],\n[True, True, False],",
        "vector<vector<int>> b {{1, 0, 0}, {1, 1, 0}};",
        "#..\n##.",
        "X - -\nX X -",
        "Day 18\n# my input\n#..\n##.",
        "#..\n\n##.\n\n",
        "2 3\nO..\n\nOO.\n\n",
    ] {
        assert_eq!(world(text), world("100\n110"), "{text}");
    }
    assert_eq!(world("2 2\n##\n##"), world("11\n11"));
    assert_eq!(world("rows = 2\n *\n**"), world("01\n11"));
}

#[test]
fn pictures_that_are_patterns() {
    for (text, rle) in [
        ("O..\nOO.", "o$2o!"),
        ("**\n**", "2o$2o!"),
        ("#\n##", "o$2o!"),
        ("xxx", "3o!"),
        ("##\n##", "2o$2o!"),
        ("   #\n    #\n  ###", "bo$2bo$3o!"),
        ("Tub\n x\nx x\n x", "bo$obo$bo!"),
        ("!\n#.\n##", "o$2o!"),
        ("Glider\n.O.\n..O\nOOO", "bo$2bo$3o!"),
        ("# a comment\n# and another\nO.\nOO", "o$2o!"),
        ("!Rule B3/S23\n!Rule of thumb\nO.\nOO\n!Name: below", "o$2o!"),
        ("O.\n\nOO\n\n..", "o$2o!"),
        ("!Name: bars\nO\n\nO\n\nO", "o2$o2$o!"),
        ("O\n\nO\nO\nO", "o2$o$o$o!"),
    ] {
        assert!(matches!(world(text), World::Pattern(_)), "{text}");
        assert_eq!(world(text), world(rle), "{text}");
    }
}

#[test]
fn what_may_mean_other_cells_is_refused() {
    for (text, start) in [
        (",,\n1,1,1", "line 1, column 1: empty fields in a file with no 0"),
        ("1;1\n1;1\n;", "line 3, column 1: empty fields"),
        ("1,1,\n1,1,", "line 1, column 5: empty fields"),
        ("0,1,\n1,,", "line 2, column 3: an empty cell"),
        ("[0, 1]\n\n[1, 1]", "line 2, column 1: an empty row"),
        ("[0, 1]\n[1]", "line 2, column 1: row 2 has a length of 1"),
        ("[3, 1]\n[4, 2]", "line 1, column 2: expected 0 or 1, found `3`; these pairs"),
        ("6, 6\n3,2\n3,3", "line 2, column 1: expected 0 or 1, found `3`; these pairs"),
        ("3\n0 1\n1 5\n-4 1", "line 3, column 3: expected 0 or 1, found `5`; these pairs"),
        (".O.\n\n..O\n\nOOO", "line 2, column 1: the blank line after every row"),
        ("OO\n\nOO\n\n", "line 2, column 1: the blank line after every row"),
        ("!Name: a\n\nO\n\nO\n\nO", "line 4, column 1: the blank line"),
        ("!Name: a\nO\n\n.\n\nO", "line 3, column 1: the blank line"),
        ("#.\n.#\n\n##\n..", "line 3, column 1: an empty row"),
        (".Q.\n.O.", "line 1, column 2: expected `.`"),
        ("AAA\n...", "line 1, column 1: `AAA` may be the first row"),
        ("Start: .O\n..O", "line 1, column 1: `Start: .O` may be"),
        ("# glider\n#\n.#.", "line 2, column 1: `#` may be"),
        ("HighLife (B36/S23)\n.O.", "line 1, column 11: the rule `B36/S23`"),
        ("!Rule B36/S23\n.O.", "line 1, column 7: the rule `B36/S23`"),
        ("!rule = 23/36\n.O.", "line 1, column 9: the rule `23/36`"),
        ("!Name: a\nO\n!Name: b\nO", "line 3, column 1: a second pattern"),
        ("O\n!Name: b\nO", "line 2, column 1: a second pattern"),
        ("x = 3, y = 3\nbo$2bo$2o\n", "line 2, column 10: there is no `!`"),
        ("#N no header\nbo$2bo$2o", "line 2, column 10: there is no `!`"),
        ("x = 1, y = 1\no!\n#N b\nx = 1, y = 1\no!", "line 4, column 1: a second pattern"),
        ("x = 1, y = 1\no!x = 1, y = 1\no!", "line 2, column 3: a second pattern"),
        ("x = 1, y = 1\no\nx = 1, y = 1\no!", "line 3, column 1: a second pattern"),
        ("3o!\n.O.\nOOO", "line 2, column 1: a second pattern"),
        ("3o!\n[[0,1]]", "line 2, column 1: a second pattern"),
        ("3o!\n2o$2o!", "line 2, column 1: a second pattern"),
        ("x = 1, y = 1, rule = Life, skip=1,wrap=1\no!", "line 1, column 35: `wrap` is not"),
        ("x = 1, y = 1, topology = torus\no!", "line 1, column 15: `topology` is not"),
        ("#CXRLE Pos=0,0 Wrap=1\no!", "line 1, column 16: expected `Pos=x,y`"),
        ("#r B2/S\nx = 1, y = 1, rule = Life\no!", "line 1, column 4: the rule `B2/S`"),
        ("#R B36S23\no!", "line 1, column 4: the rule `B36S23`"),
        ("x = 1, y = 1, rule = B3/S23,4\no!", "line 1, column 22: the rule `B3/S23,4`"),
        ("x = 1, y = 1, rule = 23/3//4\no!", "line 1, column 22: the rule `23/3//4`"),
        ("#Life 1.06\n0 0\n#Life 1.06\n1 1", "line 3, column 1: a second pattern"),
        ("#Life 1.05\n*\n#Life 1.05\n*", "line 3, column 1: a second pattern"),
        ("[M2]\n*$\n4 1 0 0 0\n[M2]\n*$", "line 4, column 1: a second pattern"),
        ("[M2]\n*$\n4 1 0 0 0\n4 0 1 0 0", "line 4, column 1: the last node does not hold"),
        ("[M2]\n#FRAMES 1 0 2^1\n*$\n4 1 0 0 0", "line 2, column 1: the last node"),
        ("[M2]\n#RHighLife\n*$\n4 1 0 0 0", "line 2, column 3: the rule `HighLife`"),
    ] {
        assert!(error(text).starts_with(start), "{text}: {}", error(text));
    }
    assert!(error([gzip(b"01"), vec![0; 20]].concat()).starts_with("bad gzip data"));
}
