//! The shared suite, and whatever else the lesson claims.

use life_bitmask::{encode, game_of_life};

life_cases::board_suite!(game_of_life);
life_cases::paste_test!(include_str!("../src/lib.rs"));

#[test]
fn encode_matches_the_diagram() {
    let mut board = [[0, 1, 0], [0, 0, 1], [1, 1, 1], [0, 0, 0]].map(Vec::from);
    encode(&mut board);
    assert_eq!(board, [[0, 1, 0], [2, 0, 3], [1, 3, 3], [0, 2, 0]]);
}
