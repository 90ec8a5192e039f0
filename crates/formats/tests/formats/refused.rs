//! Bad input gets its place and cause.

use rstest::rstest;

use crate::{error, gzip, streamed, world};

#[rstest]
#[case::ragged("[[1,1],\n [1]]", "line 2, column 2: row 2 has a length of 1, but")]
#[case::marker("[[1,1],\n [1,-1]]", "line 2, column 5: expected 0 or 1, found `-1`")]
#[case::fraction("[[0.5]]", "line 1, column 3: expected 0 or 1, found `0.5`")]
#[case::a_type_is_no_board("[[int]]", "line 1, column 3: expected 0 or 1, found `int`")]
#[case::cut_short("[[1,1],[1,0]", "line 1, column 13: expected a closing `]`")]
#[case::mismatched("[[1}]", "line 1, column 4: expected a closing `]`")]
#[case::flat("[0,1]", "line 1, column 2: expected a row's `[`")]
#[case::too_deep("[[[1]]]", "line 1, column 3: expected 0 or 1")]
#[case::empty_cell("[[1,,1]]", "line 1, column 5: an empty cell")]
#[case::second_board("a = [[1]]\nb = [[0]]", "line 2, column 5: a second board")]
#[case::after_digit_rows("0 1\n1 1\n[[1]]", "line 3, column 1: expected 0 or 1")]
#[case::after_a_bad_board("a = [[maybe]]\nb = [[1]]", "line 1, column 7: expected 0 or 1")]
#[case::repeat_in_rust("vec![vec![0; 1]; 1]", "line 1, column 12: expected 0 or 1")]
#[case::repeat_in_python("[[0,1]] * 3", "line 1, column 9: expected nothing after")]
#[case::abridged_numpy("[[0 1 ... 1]]", "line 1, column 7: expected 0 or 1")]
#[case::ragged_digits("010\n01", "line 2, column 1: row 2 has a length of 2")]
#[case::other_digit("010\n020", "line 2, column 2: expected 0 or 1, found `2`")]
#[case::gap("0,1\n,\n1,1", "line 2, column 1: an empty row")]
#[case::empty_csv_cell("1,,1\n0,1,0", "line 1, column 3: an empty cell")]
#[case::empty_tsv_cell("1\t\t1\n0\t1", "line 1, column 3: an empty cell")]
#[case::bad_first_cell_is_no_title("NaN,1\n0,1", "line 1, column 1: expected 0 or 1, found `NaN`")]
#[case::nor_between_spaces("nan 1 0\n0 1 1", "line 1, column 1: expected 0 or 1, found `nan`")]
#[case::ten_as_a_float("1e1 0", "line 1, column 1: expected 0 or 1, found `1e1`")]
#[case::typo_is_no_title("O10\n111", "line 1, column 1: expected 0 or 1, found `O`")]
#[case::two_typos_are_no_title("lO0\n111", "line 1, column 1: expected 0 or 1")]
#[case::uneven_indent(" *\n  *.\n***", "line 1, column 1: expected `.` for a dead cell")]
#[case::inner_space("O O", "line 1, column 2: the spaces may be dead cells")]
#[case::spaced_with_blanks("  *\n    *\n* * *", "line 3, column 2: the spaces may be")]
#[case::ruler("Glider\n******\n.O.\n..O\nOOO", "line 2, column 1: `******` may be a ruler")]
#[case::ruler_below("OOO\nO..\n.O.\n***", "line 4, column 1: `***` may be a ruler")]
#[case::underline("Glider\n******\n.*.\n..*\n***", "line 2, column 1: `******` may be")]
#[case::frame("####\n#O.#\n####", "line 1, column 1: `####` may be a ruler")]
#[case::picture_typo("!Name: x\n.O.\n.Q.", "line 3, column 2: expected `.`")]
#[case::picture_typo_before_comment(".O.\n.b.\n!The end", "line 2, column 2: expected `.`")]
#[case::picture_rule("!Rule: B36/S23\nO", "line 1, column 8: the rule `B36/S23`")]
#[case::unknown_tag("x = 3, y = 1\no?o!", "line 2, column 2: expected a tag")]
#[case::zero_count("x = 3, y = 1\no0bo!", "line 2, column 3: expected a count of 1 or more")]
#[case::count_at_the_cut("x = 3, y = 1\n3o2", "line 2, column 4: there is no `!`")]
#[case::broken_header("x = 3\n3o!", "line 1, column 6: expected `x = width, y = height`")]
#[case::broken_position("#CXRLE Pos=1,b\n3o!", "line 1, column 14: expected a whole number")]
#[case::other_rule("x = 2, y = 1, rule = B2/S\n2o!", "line 1, column 22: the rule `B2/S`")]
#[case::digits_swapped("x = 2, y = 1, rule = 3/23\n2o!", "line 1, column 22: the rule `3/23`")]
#[case::rule_in_a_comment("#r 23/36\nx = 2, y = 1\n2o!", "line 1, column 4: the rule `23/36`")]
#[case::rule_in_a_capital_comment("#R B2/S\n2o!", "line 1, column 4: the rule `B2/S`")]
#[case::torus("x = 1, y = 1, rule = Life:T8,8\no!", "line 1, column 27: the grid `T8,8`")]
#[case::zero_side("x = 1, y = 1, rule = Life:P0,8\no!", "line 1, column 27: the grid `P0,8`")]
#[case::off_the_board(
    "x = 0, y = 0, rule = Life:P3\nobobob!",
    "line 2, column 5: a live cell lies"
)]
#[case::life_105_rule("#Life 1.05\n#R 23/36\n*", "line 2, column 4: the rule `23/36`")]
#[case::life_105_block("#Life 1.05\n#P 1\n*", "line 2, column 5: expected a whole number")]
#[case::life_106_triple("#Life 1.06\n1 2 3", "line 2, column 5: expected only x and y")]
#[case::life_version("#Life 2.00\n1 2", "line 1, column 7: expected version 1.05 or 1.06")]
#[case::points_forward("[M2]\n*$\n4 0 0 0 3", "line 3, column 1: child 3")]
#[case::skips_a_level("[M2]\n*$\n5 0 0 0 1", "line 3, column 1: child 1")]
#[case::lone_leaf("[M2]\n*$", "line 2, column 1: a node's level")]
#[case::wide_leaf("[M2]\n........*$", "line 2, column 9: expected a leaf")]
#[case::tall_leaf("[M2]\n$$$$$$$$*", "line 2, column 9: expected a leaf")]
#[case::macrocell_rule("[M2]\n#R WireWorld\n1 0 0 0 3", "line 2, column 4: the rule `WireWorld`")]
#[case::tree_off_the_board("[M2]\n#R Life:P2\n*$\n4 1 0 0 0", "line 4, column 1: a live cell lies")]
#[case::prose("Dear reader", "line 1, column 1: expected a board or pattern")]
#[case::nothing(" \n", "the input is empty")]
#[case::only_a_comment("!Name: lost\n", "the input is empty")]
#[case::columns_count_characters("é = [[2]]", "line 1, column 7")]
#[case::control_characters(
    "x = 1, y = 1, rule = \x1b[2J\no!",
    "line 1, column 22: the rule `\\u{1b}[2J`"
)]
fn says_where_and_why(#[case] text: &str, #[case] start: &str) {
    let message = error(text);
    assert!(message.starts_with(start), "{message}");
}

#[test]
fn a_byte_that_is_not_utf8_outside_a_comment() {
    assert!(error(b"x = 1, y = 1\no\xe9!").ends_with("found a byte that is not UTF-8"));
}

/// The decoder is asked for the last bytes in pieces whose size depends on the length.
#[test]
fn a_character_that_is_cut_at_the_end() {
    for length in 3..300 {
        let message = error([vec![b'1'; length], vec![0xe9]].concat());
        assert!(message.ends_with("found a byte that is not UTF-8"), "{length}: {message}");
    }
}

#[test]
fn gzip_that_is_cut_short() {
    let zipped = gzip(b"010\n111\n");
    assert!(error(&zipped[..zipped.len() - 3]).starts_with("bad gzip data"));
}

#[test]
fn words_below_the_rows_are_blamed_and_not_the_gap_above_them() {
    let text = "010\n001\n111\n\nThanks\n";
    for message in [error(text), streamed(text).unwrap_err()] {
        assert!(message.starts_with("line 5, column 1: expected 0 or 1"), "{message}");
    }
}

#[rstest]
#[case("100 generations", "01000\n00100", "column 5: expected 0 or 1, found `generations`")]
#[case("010 # first", "001\n111", "column 5: expected 0 or 1, found `#`")]
#[case("Glider,,1", "0,0,1", "column 8: an empty cell")]
#[case("Shape: glider", "010\n001", "column 1: the size `Shape` does not match")]
#[case("Box", ".O.\n..O", "column 1: expected `.` for a dead cell")]
#[case("Glider [1]", "[0, 1]\n[1, 1]", "column 1: `Glider` is not understood")]
#[case("Top$", "bo$3o!", "column 1: expected a tag")]
fn a_first_line_with_a_word_hears_how_to_become_a_comment(
    #[case] line: &str,
    #[case] rows: &str,
    #[case] cause: &str,
) {
    let text = format!("{line}\n{rows}");
    let message = error(&text);
    assert!(message.starts_with(&format!("line 1, {cause}")), "{message}");
    assert!(message.ends_with("make it a comment with `# `"), "{message}");
    assert!(!rows.starts_with('0') || streamed(&text) == Err(message));
    assert_eq!(world(format!("# {text}")), world(rows));
}

#[rstest]
fn a_line_end_of_unicode_is_refused_outside_a_comment(
    #[values("\u{85}", "\u{2028}", "\u{2029}")] end: &str,
) {
    for text in [
        "0 1 0|0 0 1|1 1 1",
        "Glider|by me\n010",
        ".#.|..#",
        "#|\n.#",
        "#N Glider|x = 3, y = 1|3o!",
        "x = 3, y = 1, rule = Life|3o!",
        "#Life 1.06|0 0",
        "[M2] (life)|*$",
        "[[0,1],|[1,1]]",
    ] {
        let start = format!("line 1, column {}: expected an ordinary", text.find('|').unwrap() + 1);
        let text = text.replace('|', end);
        assert!(error(&text).starts_with(&start), "{text}: {}", error(&text));
        assert!(!text.ends_with(['0', '1']) || streamed(&text) == Err(error(&text)), "{text}");
    }
    assert!(error(format!("{{\"a\":{end}[[1]]}}")).starts_with("line 1,"));
    for text in ["# a|b\n1", "/* a\nb|c */\n1", "!a|b\nO", "o!\na|b", "[[1]] // a|b"] {
        assert_eq!(world(text.replace('|', end)).population(), 1, "{text}");
    }
}
