//! Races with approaches that are broken on purpose.

use clap::Parser;
use life_catalog::Solution;
use rstest::rstest;

use super::*;
use crate::args::Command;

/// The table and the exit status, for `name` with its `game_of_life` replaced, and the baseline.
fn race_with(name: &str, game_of_life: Solution, line: &str) -> (String, u8) {
    let Command::Compare(args) = Command::parse_from(line.split(' ')) else { panic!("{line}") };
    let task = Task::new(&args).unwrap();
    let mut broken = Approach::named(name).unwrap().clone();
    broken.game_of_life = game_of_life;
    let approaches = [Approach::named("copy-buffer").unwrap(), Box::leak(Box::new(broken))];
    let (entries, _) = race(&approaches, &task, false);
    let mut text = Vec::new();
    show::table(&entries, None, &task, &mut text).unwrap();
    (String::from_utf8(text).unwrap(), status(&entries))
}

fn right(board: &mut [Vec<i32>]) {
    (Approach::named("bitmask").unwrap().game_of_life)(board);
}

#[rstest]
#[case::right("marker", right, "life compare [[1,1,1]]", "All 2 that finished agree", 0)]
#[case::same_population("marker", |_: &mut [Vec<i32>]| {}, "life compare blinker", "DIFFERS: other cells, 3 of", 3)]
#[case::bad_board("marker", |b: &mut [Vec<i32>]| b[0][0] = 2, "life compare [[1]]", "DIFFERS: left a bad board", 3)]
#[case::panic("marker", |_: &mut [Vec<i32>]| panic!("oh\x1bno"), "life compare [[1]]", "panicked: oh\\u{1b}no", 0)]
#[case::only_its_call_is_wrong("hash-set", |_: &mut [Vec<i32>]| {}, "life compare [[1]]", "DIFFERS: its `game_of_life`", 3)]
#[case::only_on_the_soups("marker", |b: &mut [Vec<i32>]| if b.len() < 9 { right(b) }, "life compare", "DIFFERS: on the 25×25", 3)]
fn the_table_and_the_status(
    #[case] name: &str,
    #[case] game_of_life: Solution,
    #[case] line: &str,
    #[case] words: &str,
    #[case] status: u8,
) {
    let (text, actual) = race_with(name, game_of_life, line);
    assert!(text.contains(words) && actual == status, "status {actual}\n{text}");
}
