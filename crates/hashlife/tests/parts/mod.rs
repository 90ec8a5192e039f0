//! Two private files of the crate, compiled alone. As unit tests, they would have the whole crate
//! compiled a second time.

#[path = "../../src/leaf.rs"]
mod leaf;
#[path = "../../src/pace.rs"]
mod pace;

use leaf::{Leaf, center};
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

#[test]
fn every_level_and_length_agrees_with_the_oracle() {
    let mut board = life_cases::internal::random_cases([(32, 32)]).remove(0).before;
    let leaf = |board: &[Vec<i32>], left: usize, top: usize| -> Leaf {
        let row = |y: usize| &board[top + y][left..left + 16];
        std::array::from_fn(|y| row(y).iter().rfold(0, |word, &cell| word << 1 | cell as u16))
    };
    let leaves = [(0, 0), (16, 0), (0, 16), (16, 16)].map(|(left, top)| leaf(&board, left, top));
    for generations in 0..=8 {
        for level in life_vectors::levels() {
            let center = center(level, leaves.each_ref(), generations);
            assert_eq!(center, leaf(&board, 8, 8), "{generations} generations at {level:?}");
        }
        board = life_cases::oracle(&board);
    }
}
