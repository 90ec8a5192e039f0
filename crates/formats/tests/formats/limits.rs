//! Past a limit, the refusal comes before anything expands.

use std::io::{self, Read};

use life_formats::{
    Board, Form, Limit, ReadOptions, Rect, World, WriteError, read, read_with, write,
};
use life_measure::heap::{Allocator, heap_of};
use rstest::rstest;

use crate::{error, streamed, text, world};

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

/// A macrocell of 2^level × 2^level live cells.
fn solid(level: u32) -> String {
    let nodes = (4..=level).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3));
    format!("[M2]\n{}\n{}", "********$".repeat(8), nodes.collect::<String>())
}

#[rstest]
#[case::long_run("100000000000o!", "2^26 live cells")]
#[case::many_runs("40000000o$40000000o!", "2^26 live cells")]
#[case::count_overflows("99999999999999999999999b!", "i64")]
#[case::run_off_the_plane("#CXRLE Pos=9223372036854775807,0\n2o!", "i64")]
#[case::rows_off_the_plane("#CXRLE Pos=0,9223372036854775807\n$o!", "i64")]
#[case::coordinate("#Life 1.06\n9223372036854775808 0", "i64")]
#[case::board("x = 1, y = 1, rule = Life:P16385,16384\no!", "2^28 cells")]
#[case::tree_off_the_plane(&solid(64), "i64")]
#[case::tree_past_u128(&solid(100), "i64")]
#[case::a_million_brackets(&"[".repeat(1_000_000), "column 3")]
fn reading(#[case] input: &str, #[case] words: &str) {
    let (message, bytes) = refusal(input);
    assert!(message.contains(words), "{message}");
    // The first 40 million cells are within the limit, and take 15 MB.
    assert!(
        bytes < if input.starts_with("40000000o") { 48 << 20 } else { 1 << 20 },
        "{bytes} bytes"
    );
}

/// If each of them made the reader search the rest of the line, this would take many minutes.
#[rstest]
fn a_line_of_very_many_settings_is_refused(
    #[values("Cell(x=1, y=0), ", "a=", "a=[ ", "let a: b, ", "a=B3/S23, ")] setting: &str,
) {
    let full = std::env::var_os("LIFE_FULL_TESTS").is_some();
    let message = error(setting.repeat(if full { 100_000 } else { 1000 }) + "1\n11\n10");
    assert!(message.starts_with("line 1,"), "{message}");
}

#[test]
fn a_header_of_very_many_fields_is_read() {
    let full = std::env::var_os("LIFE_FULL_TESTS").is_some();
    let fields = ", skip = 1".repeat(if full { 1_000_000 } else { 1000 });
    assert_eq!(world(format!("x = 3, y = 1{fields}\n3o!")).population(), 3);
}

#[rstest]
fn a_stream_holds_no_lines_that_follow_an_indented_one(
    #[values("\n", ",,\n", "# note\n", "/* note */\n", "\n# rule: Life\n")] lines: &str,
    #[values(("  Title\n", "01\n"), ("\ta\tb\n", "0\t0\t1\n"))] around: (&str, &str),
) {
    let text = [around.0, &lines.repeat(10_000), around.1].concat();
    let bytes = heap_of(|| assert_eq!(streamed(&text).unwrap(), [[0, 1]])).peak;
    assert!(bytes < 256 << 10, "{bytes} bytes");
}

/// The text's buffer takes up to three times its length, and two copies of the title are kept.
#[test]
fn a_long_title_takes_no_number_for_each_character() {
    let text = "Title ".repeat(40_000) + "\n010\n001\n";
    let bytes = heap_of(|| assert_eq!(world(&text).population(), 2)).peak;
    assert!(bytes < 6 * text.len() as u64, "{bytes} bytes");
}

/// The message, and the peak heap on the way to it, beyond the text's own buffer as it grows.
fn refusal(input: &str) -> (String, u64) {
    let mut message = String::new();
    let heap = heap_of(|| message = error(input));
    (message, heap.peak.saturating_sub(3 * input.len() as u64))
}

/// Drawn, these runs would take 24 bytes each: more than the text's buffer ever does.
#[test]
#[ignore = "long; .ci/run runs it"]
fn a_long_text_is_rehearsed_before_it_is_drawn() {
    let runs = "4o$".repeat((1 << 24) + 1);
    let (message, bytes) = refusal(&runs);
    assert!(message.contains("2^26 live cells") && bytes < 1 << 20, "{message}, {bytes} bytes");
}

#[rstest]
#[case::text("0".repeat(5000))]
#[case::thin_rows("1\n".repeat(1000))]
#[case::strips("o$".repeat(1000))]
#[case::nodes(format!("[M2]\n*\n{}4 1 0 0 0", "$\n".repeat(1000)))]
fn a_limit_on_memory(#[case] input: String) {
    assert!(read_with(input.as_bytes(), ReadOptions::within(1 << 20)).is_ok());
    let error = read_with(input.as_bytes(), ReadOptions::within(4000)).unwrap_err().to_string();
    assert!(error.ends_with("the memory allowed"), "{error}");
}

#[test]
fn a_window_on_a_tree_costs_only_the_window() {
    let corner = Rect { left: (1 << 59) - 2, top: (1 << 59) - 1, width: 3, height: 3 };
    let window = world(solid(60)).to_board(corner).unwrap();
    assert_eq!(window.to_rows(), [[1, 1, 0], [1, 1, 0], [0, 0, 0]]);
}

#[test]
#[ignore = "long; .ci/run runs it"]
fn too_many_cells_in_rows_or_a_picture() {
    let rows = refusal(&("0".repeat(1 << 20) + &"\n0".repeat(256)));
    assert!(rows.0.contains("2^28 cells") && rows.1 < 2 << 20, "{rows:?}");
    let picture = refusal(&"O".repeat((1 << 26) + 1));
    assert!(picture.0.contains("2^26 live cells") && picture.1 < 2 << 20, "{picture:?}");
}

#[test]
#[ignore = "long; .ci/run runs it"]
fn too_much_text() {
    let result = read(io::repeat(0).take((512 << 20) + 1));
    assert!(result.unwrap_err().to_string().contains("512 MiB"));
}

#[rstest]
#[case::far_apart_as_a_grid("o100000b100000$100000bo!", Form::Grid, Limit::Board)]
#[case::json_doubles_the_cells("x = 0, y = 0, rule = Life:P16384\n!", Form::Json, Limit::Text)]
#[case::tree_as_a_list(&solid(40), Form::Life106, Limit::List)]
#[case::tree_as_rle(&solid(40), Form::Rle, Limit::List)]
#[case::picture_that_could_not_be_read_back(&solid(14), Form::Cells, Limit::List)]
#[ignore = "long; .ci/run runs it"]
#[case::long_coordinates(
    "#CXRLE Pos=-9000000000000000000,-9000000000000000000\n13000000o!",
    Form::Life106,
    Limit::Text
)]
fn writing(#[case] input: &str, #[case] form: Form, #[case] expected: Limit) {
    let mut out = Vec::new();
    let (world, mut result) = (world(input), Ok(()));
    let heap = heap_of(|| result = write(&world, form, &mut out));
    assert!(heap.peak < 1 << 20, "{heap:?}");
    assert!(matches!(result, Err(WriteError::Limit(limit)) if limit == expected), "{result:?}");
    assert!(out.is_empty());
}

#[test]
fn a_tree_stays_a_tree() {
    let tree = world(text(&world(solid(63)), Form::Macrocell));
    assert!(matches!(tree, World::Pattern(_)));
    assert_eq!((tree.population(), tree.frame().width), (1 << 126, 1 << 63));
}

#[test]
fn the_largest_board() {
    assert!(Board::new(16384, 16384).is_ok());
    assert_eq!(Board::soup(1_000_000, 1_000_000, 0), Err(Limit::Board));
    assert_eq!(Board::new(0, usize::MAX), Err(Limit::Board));
}
