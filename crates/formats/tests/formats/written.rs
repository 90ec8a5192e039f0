//! The exact text of each form.

use life_formats::Form::{self, *};
use rstest::rstest;

use crate::{text, world};

const BOARD: &str = "[[0,0,0],[0,1,1],[1,0,0],[0,0,0]]";
const PATTERN: &str = "#Life 1.06\n-3 7\n-2 5\n-1 5";
const NOTHING: &str = "#Life 1.06";

#[rstest]
#[case(BOARD, Json, "[[0,0,0],[0,1,1],[1,0,0],[0,0,0]]\n")]
#[case(BOARD, Grid, "000\n011\n100\n000\n")]
#[case(BOARD, Cells, "...\n.OO\nO..\n...\n")]
#[case(BOARD, Rle, "x = 3, y = 4, rule = B3/S23:P3,4\n$b2o$o!\n")]
#[case(BOARD, Life106, "#Life 1.06\n1 1\n2 1\n0 2\n")]
#[case(BOARD, Population, "3\n")]
#[case(PATTERN, Json, "[[0,1,1],[0,0,0],[1,0,0]]\n")]
#[case(PATTERN, Cells, ".OO\n...\nO..\n")]
#[case(PATTERN, Rle, "#CXRLE Pos=-3,5\nx = 3, y = 3, rule = B3/S23\nb2o2$o!\n")]
#[case(PATTERN, Life106, "#Life 1.06\n-2 5\n-1 5\n-3 7\n")]
#[case(
    PATTERN,
    Macrocell,
    "[M2] (life)\n#R B3/S23\n$$$$......**$$.....*$\n4 0 1 0 0\n5 0 2 0 0\n6 0 3 0 0\n7 0 4 0 0\n\
     8 0 5 0 0\n9 0 0 6 0\n"
)]
#[case(NOTHING, Json, "[]\n")]
#[case(NOTHING, Grid, "0\n")]
#[case(NOTHING, Cells, ".\n")]
#[case(NOTHING, Macrocell, "[M2] (life)\n#R B3/S23\n")]
#[case("[[]]", Json, "[[]]\n")]
#[case("[[]]", Grid, "0\n")]
#[case("[[]]", Rle, "x = 0, y = 1, rule = B3/S23\n!\n")]
fn forms(#[case] input: &str, #[case] form: Form, #[case] expected: &str) {
    assert_eq!(text(&world(input), form), expected);
}

#[test]
fn rle_breaks_lines_between_runs() {
    let rle = text(&world("123o45b".repeat(30) + "o!"), Rle);
    let body: Vec<_> = rle.lines().skip(2).collect();
    assert_eq!(body.concat(), "123o45b".repeat(30) + "o!");
    assert!(body.iter().all(|line| line.len() <= 70 && line.ends_with(['b', 'o', '!'])), "{rle}");
}
