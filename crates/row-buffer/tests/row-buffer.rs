//! The shared suite, and whatever else the lesson claims.

use life_row_buffer::{game_of_life, next_rows};

life_cases::board_suite!(game_of_life);
life_cases::paste_test!(include_str!("../src/lib.rs"));

mod streamed {
    use super::next_rows;

    life_cases::board_suite!(
        |board| board.clone_from_slice(&Vec::from_iter(next_rows(board.to_vec())))
    );
}
