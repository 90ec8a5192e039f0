//! The shared suite, and whatever else the lesson claims.

use life_copy_buffer::game_of_life;

life_cases::board_suite!(game_of_life);
life_cases::paste_test!(include_str!("../src/lib.rs"));
