//! The shared suite, and whatever else the lesson claims.

use std::collections::HashSet;

use life_hash_set::{game_of_life, neighbor_counts, step};

life_cases::board_suite!(game_of_life);
life_cases::paste_test!(include_str!("../src/lib.rs"));
life_cases::plane_suite!(|cells, generations| {
    let start: HashSet<_> = cells.iter().copied().collect();
    Vec::from_iter((0..generations).fold(start, |live, _| step(&live)))
});

#[test]
fn the_ends_of_i64_panic_and_the_cells_beside_them_work() {
    for (end, beside) in [(i64::MIN, i64::MIN + 1), (i64::MAX, i64::MAX - 1)] {
        for cell in [(end, 0), (0, end)] {
            assert!(std::panic::catch_unwind(|| step(&HashSet::from([cell]))).is_err());
        }
        let counts = neighbor_counts(&HashSet::from([(beside, beside)]));
        assert_eq!((counts.len(), counts[&(end, end)]), (8, 1));
    }
}
