//! The textbook form: the shared suite, and the tuned form held against it.

use life_bit_parallel::{Grid, plain};
use proptest::collection::vec;
use proptest::prelude::*;

life_cases::board_suite!(plain::game_of_life);
life_cases::paste_test!(include_str!("../src/plain.rs"));

proptest! {
    #![proptest_config(life_cases::seeded(60))]

    #[test]
    fn the_tuned_form_agrees_over_many_generations(
        width in prop_oneof![1..600_usize, (1..9_usize).prop_map(|words| 64 * words)],
        words in vec(vec(any::<u64>(), 10), 1..150),
        steps in vec(0..100_u64, 1..4),
    ) {
        let mut grid = Grid::new(width, words.len());
        words.iter().enumerate().for_each(|(y, row)| grid.set_row(y, &row[..width.div_ceil(64)]));
        let rows_of = |grid: &Grid| Vec::from_iter((0..grid.height()).map(|y| grid.row(y).to_vec()));
        let mut rows = rows_of(&grid);
        for generations in steps {
            grid.advance(generations);
            (0..generations).for_each(|_| rows = plain::step(&rows, width));
            prop_assert_eq!(&rows_of(&grid), &rows);
        }
    }
}
