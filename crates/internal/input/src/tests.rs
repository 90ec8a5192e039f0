//! What people type, and what they are shown.

use rstest::rstest;

use super::words::{closest, printable, size, whole};
use super::*;

#[rstest]
#[case::slip("bitmsk", Some("bitmask"))]
#[case::one_word("Gun", Some("gosper-gun"))]
#[case::nothing_like_it("zebra", None)]
fn the_closest_name(#[case] typed: &str, #[case] name: Option<&str>) {
    assert_eq!(closest(typed, ["bitmask", "gosper-gun"].into_iter()), name);
}

#[test]
fn numbers_sizes_and_control_characters() {
    assert_eq!(
        ["1,000", "1_0", "1,5", "_1", "1a"].map(whole),
        [Some(1000), Some(10), None, None, None]
    );
    assert_eq!(
        ["4x3", "0x3", "4x0", "4"].map(|text| size(text).ok()),
        [Some((4, 3)), None, None, None]
    );
    assert_eq!(printable("é\x1b\n"), "é\\u{1b}\\n");
}

#[rstest]
#[case::extension("a[[1.rle", "no such file")]
#[case::folder("old/a$b", "no such file")]
#[case::index("glider[1]", "no such file")]
#[case::bad_cell("[[1,2]]", "line 1, column 5")]
#[case::cut_short("[[1.0", "line 1, column 6")]
#[case::one_bracket("[1", "line 1, column 2")]
#[case::code("b = [[1] // a.rle", "line 1")]
#[case::bad_tag("bo$.q!", "line 1, column 5")]
#[case::bad_seed("soup:2x2:x", "the seed")]
#[case::no_room("soup:1x9000000", "raise `--max-memory`")]
fn an_argument_is_refused_as_what_it_most_resembles(#[case] argument: &str, #[case] words: &str) {
    let error =
        format!("{:#}", open(argument.as_ref(), ReadOptions::within(1 << 20)).err().unwrap());
    assert!(error.contains(words), "{error}");
}

#[test]
fn only_a_pattern_gets_a_margin_and_only_a_soup_a_size() {
    let frame =
        |text: &str| reach(&open(text.as_ref(), ReadOptions::within(1 << 20)).unwrap().world);
    assert_eq!(frame("Blinker"), Rect { left: -1, top: -1, width: 5, height: 3 });
    assert_eq!(frame("111"), Rect { left: 0, top: 0, width: 3, height: 1 });
    let sizes = ["SOUP:65x3:7", "soup:99999x99999", "glider"].map(|text| soup_size(text.as_ref()));
    assert_eq!(sizes, [Some((65, 3)), None, None]);
}

#[test]
fn a_small_side_gets_many_different_soups() {
    let small = soups(16);
    assert!(small.len() == 256 && small[0] != small[1] && small[0].len() == 16);
    assert_eq!(soups(300).len(), 1);
}
