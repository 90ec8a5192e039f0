//! Tests of the crate's private parts. As unit tests, they would have it compiled a second time.

#[path = "../../src/pace.rs"]
mod pace;

use life_cases::internal::{plane_oracle, random_cases};
use life_hashlife::{Bounds, Universe};
use pace::Pace;

#[test]
fn the_stride_halves_when_a_leap_is_too_long_and_doubles_when_it_is_cheap() {
    let mut pace = Pace::new(1000);
    pace.collected(1000, 49, 100);
    assert_eq!([pace.next_leap(1000), pace.next_leap(7)], [1000, 7]);
    assert!(pace.may_retry(2) && !pace.may_retry(1));
    pace.collected(1000, 50, 100);
    pace.collected(512, 100, 100);
    pace.leaped(25, 100);
    assert!(pace.next_leap(1000) == 256 && pace.may_retry(1));
    for expected in [512, 1000] {
        pace.leaped(24, 100);
        assert_eq!(pace.next_leap(2000), expected);
    }
}

/// Up to 8 generations are one step of the leaves.
#[test]
fn the_leaves_agree_with_the_oracle_at_every_level_and_length() {
    let board = random_cases([(32, 32)]).remove(0).before;
    let places = (0..32).flat_map(|y| (0..32).map(move |x| (x, y)));
    let start = Vec::from_iter(places.filter(|&(x, y)| board[y as usize][x as usize] == 1));
    let mut expected = start.clone();
    for generations in 0..=8 {
        expected.sort_unstable();
        for level in life_vectors::levels() {
            let mut universe = Universe::from_cells(start.clone(), usize::MAX).unwrap();
            universe.set_vectors(level);
            universe.advance(generations).unwrap();
            let mut cells =
                universe.cells_in(Bounds { left: -99, top: -99, right: 99, bottom: 99 });
            cells.sort_unstable();
            assert_eq!(cells, expected, "{generations} generations at {level:?}");
        }
        expected = plane_oracle(&expected);
    }
}
