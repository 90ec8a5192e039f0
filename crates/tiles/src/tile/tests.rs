//! A visit against the oracle, with every instruction set that this processor has.

use fearless_simd::dispatch;

use super::*;

#[test]
fn every_level_and_length_agrees_with_the_oracle() {
    let (width, height) = (WIDTH as usize, HEIGHT as usize);
    let mut board = life_cases::internal::random_cases([(3 * height, 3 * width)]).remove(0).before;
    let tile = |board: &[Vec<i32>], index: usize| -> Words {
        let row = |y: usize| &board[index / 3 * height + y][index % 3 * width..][..width];
        std::array::from_fn(|y| {
            row(y).iter().rfold(0, |word, &cell| word << 1 | cell as u64) << HALO
        })
    };
    let block: [Words; 9] = std::array::from_fn(|index| tile(&board, index));
    for generations in 1..=HALO {
        board = life_cases::oracle(&board);
        for level in life_vectors::levels() {
            let center = dispatch!(level, simd => visit(simd, block.each_ref(), generations));
            assert_eq!(center, tile(&board, 4), "{generations} generations at {level:?}");
        }
    }
}
