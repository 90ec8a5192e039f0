//! What each format may look like.

use life_formats::World;
use rstest::rstest;

use crate::world;

#[rstest]
#[case::json("[[0,1,1],[1,0,0]]")]
#[case::from_the_page("Input: board = [[0,1,1],[1,0,0]]")]
#[case::with_its_output("Example 1:\nInput: board = [[0,1,1],[1,0,0]]\nOutput: [[0,1,0],[0,1,0]]")]
#[case::output_on_its_own_line("Input\nboard =\n[[0,1,1],[1,0,0]]\nOutput\n[[0,1,0],\n[0,1,0]]")]
#[case::label_without_equals("Input: [[0,1,1],[1,0,0]]")]
#[case::named_like_an_rle_header("x = [[0,1,1],[1,0,0]]")]
#[case::rust("let b: Vec<Vec<i32>> = vec![\n  vec![0, 1, 1], // top\n  vec![1, 0, 0],\n];")]
#[case::rust_array("let b: [[i32; 3]; 2] = [[0,1,1],[1,0,0]];")]
#[case::c("int b[2][3] = { {0,1,1}, /* [ */ {1,0,0} };")]
#[case::java("int[][] b = new int[][]{{0,1,1},{1,0,0}};")]
#[case::c_sharp("int[][] b = new int[][] { new int[] {0,1,1}, new[] {1,0,0} };")]
#[case::go("b := [][]int{{0,1,1},{1,0,0}}")]
#[case::swift("var b: [[Int]] = [[0,1,1],[1,0,0]]")]
#[case::python("# a [note]\nb: list[list[int]] = [[0,1,1],[1,0,0]]")]
#[case::after_other_variables("m = 2\nb: list[list[int]] = [[0,1,1],[1,0,0]]")]
#[case::numpy_call("b = np.array([[0,1,1],[1,0,0]], dtype=np.int8)")]
#[case::numpy_print("[[0. 1. 1.]\n [1. 0. 0.]]")]
#[case::quotes("\"[['0','1','1'],[“1”,“0”,“0”]]\"")]
#[case::full_width_commas("[[0，1，1]，[1，0，0]]")]
#[case::digits("011\n100")]
#[case::spaces("0 1 1\n1  0 0")]
#[case::tabs("0\t1\t1\n1\t0\t0")]
#[case::quoted_csv("\"0\",\"1\",\"1\"\n\"1\",\"0\",\"0\"")]
#[case::spreadsheet(";;\nMy board!;;\n;;\n0;1;1\n1;0;0\n;;")]
#[case::title_with_a_number("My example 1\n0 1 1\n1 0 0")]
#[case::exponents("0E+00,1E+00,1e0\n1,0,0")]
#[case::numpy_savetxt("0.000e+00 1.000e+00 1.000e+00\n1.000e+00 0.000e+00 0.000e+00")]
#[case::rle_that_fills_its_board("x = 3, y = 2, rule = B3/S23:P3,2\nb2o$o!")]
#[case::rle_too_large_to_center("x = 9, y = 9, rule = B3/S23:P3,2\nb2o$o!")]
#[case::rle_with_a_position("#CXRLE Pos=-1,-1\nx = 0, y = 0, rule = b3s23:p3,2\nb2o$o!")]
#[case::picture_with_a_rule("!Rule: B3/S23:P3,2\n.OO\nO")]
#[case::life_106_with_a_rule("#Life 1.06\n#R 23/3:P3,2\n0 -1\n1 -1\n-1 0")]
#[case::macrocell_with_a_rule("[M2]\n#R B3/S23:P3,2\n$$$$$$$.......*$\n$$$$$$**$\n4 1 2 0 0")]
fn boards(#[case] text: &str) {
    let World::Board(board) = world(text) else { panic!("not a board") };
    assert_eq!(board.to_rows(), [[0, 1, 1], [1, 0, 0]]);
}

#[rstest]
#[case::no_rows("[]", &[])]
#[case::no_cells("board = [[]]", &[&[][..]])]
#[case::one_cell("1", &[&[1][..]])]
#[case::one_column("1\n0", &[&[1][..], &[0]])]
#[case::rle_centered("x = 1, y = 1, rule = Life:P3,2\no!", &[&[0, 0, 0][..], &[0, 1, 0]])]
#[case::rle_square("x = 0, y = 0, rule = Life:P2\no!", &[&[1, 0][..], &[0, 0]])]
fn shapes(#[case] text: &str, #[case] rows: &[&[i32]]) {
    let World::Board(board) = world(text) else { panic!("not a board") };
    assert_eq!(board.to_rows(), rows);
}

const HOOK: &[(i64, i64)] = &[(1, 0), (2, 0), (0, 2)];

#[rstest]
#[case::picture("!Name: [hook]\n.OO\n\nO", HOOK)]
#[case::picture_symbols(".o*\n!comment\n...\nX.", HOOK)]
#[case::picture_hashes(".x#\n.\n#..", HOOK)]
#[case::picture_indented("\n  .OO\n\n  O\n", HOOK)]
#[case::picture_of_nothing(".", &[])]
#[case::rle("x = 3, y = 3, rule = B3/S23\nb2o2$o!", HOOK)]
#[case::rle_tight_header("X=3,Y=3,RULE=b3s23\nb2o$3b$o!", HOOK)]
#[case::rle_wrong_size("x = 99999999999999, y = 0\nb2o2$o!", HOOK)]
#[case::rle_without_header("b2o2$o", HOOK)]
#[case::rle_end_on_its_own_line("b2o\n!", &[(1, 0), (2, 0)])]
#[case::rle_other_tags(".Ax$$yb!", HOOK)]
#[case::rle_comments("#C Look!\n#R 5 5\n#P 5 5\nx = 3, y = 3\nb2o\n#C more!\n2$z!", HOOK)]
#[case::rle_tail("b2o2$o! [[ GPS 5 ]]\n#C B2/S\n3o", HOOK)]
#[case::rle_header_rule_wins("#r Life:P1,1\nx = 3, y = 3, rule = Life\nb2o2$o!", HOOK)]
#[case::rle_space_in_a_count("x = 13, y = 1\n1\n 0 0bo!", &[(100, 0)])]
#[case::rle_position("#CXRLE Pos=-7,4 Gen=99\nx = 2, y = 1\n2o!", &[(-7, 4), (-6, 4)])]
#[case::rle_position_after_header("x = 1, y = 1\n#CXRLE Gen=9 Pos=1,2\no!", &[(1, 2)])]
#[case::rle_far_apart("o100000000000b100000000000$bo!", &[(0, 0), (1, 100_000_000_000)])]
#[case::life_105("#Life 1.05\n#D two\n#R 23/3\n#P 0 1\n.\n\n*\n#P\n.**\n#P 2 0\n*", HOOK)]
#[case::life_106("#Life 1.06\n0 2\n2\t0\n+1 0\n0 2", HOOK)]
#[case::life_106_corners(
    "#Life 1.06\n9223372036854775807 9223372036854775807\n-9223372036854775808 -9223372036854775808",
    &[(i64::MIN, i64::MIN), (i64::MAX, i64::MAX)]
)]
#[case::macrocell("[M2]\n#G 5\n.**$$*$\n4 0 0 0 1", &[(1, 1), (2, 1), (0, 3)])]
#[case::macrocell_shared("[M2]\n*$\n$\n4 1 2 0 0\n5 3 0 0 3", &[(-16, -15), (0, 1)])]
#[case::macrocell_of_nothing("[M2] (golly 3.3)\n#R B3/S23", &[])]
fn patterns(#[case] text: &str, #[case] cells: &[(i64, i64)]) {
    let World::Pattern(pattern) = world(text) else { panic!("not a pattern") };
    assert_eq!(pattern.cells(), cells);
}

#[rstest]
fn spellings_of_life(#[values("B3/S23", "b3s23", "S23/B3", "B3/S32", "23/3", "Life")] rule: &str) {
    assert_eq!(world(format!("x = 3, y = 1, rule = {rule}\n3o!")).population(), 3);
}

/// The first outputs of SplitMix64 from seed 0, as its reference implementation gives them.
#[test]
fn a_soup_is_pinned() {
    let soup = life_formats::Board::soup(68, 2, 0).unwrap();
    assert_eq!(soup.row(0), [0xe220_a839_7b1d_cdaf, 0x4]);
    assert_eq!(soup.row(1), [0x06c4_5d18_8009_454f, 0xc]);
    assert_eq!(soup.to_rows()[0][..8], [1, 1, 1, 1, 0, 1, 0, 1]);
}
