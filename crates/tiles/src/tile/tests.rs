//! A visit against the oracle, with every instruction set that this processor has.

use fearless_simd::dispatch;

use super::*;

#[test]
fn every_level_and_length_agrees_with_the_oracle() {
    let (width, height) = (WIDTH as usize, HEIGHT);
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
        let expected = tile(&board, 4);
        for level in life_vectors::levels() {
            for awake_rows in [(1 << HEIGHT) - 1, 1, 1 << (HEIGHT - 1), 0b10_0001 << 21] {
                let (rows, new) =
                    dispatch!(level, simd => visit(simd, &block, awake_rows, generations));
                assert!(rows.start as u32 <= awake_rows.trailing_zeros());
                assert!(rows.end as u32 > awake_rows.ilog2());
                assert_eq!(new[rows.clone()], expected[rows], "{generations} at {level:?}");
            }
        }
    }
}

/// The rows that were computed, and the tile that holds them.
#[inline(always)]
fn visit<S: Simd>(
    simd: S,
    block: &[Words; 9],
    awake_rows: u64,
    generations: usize,
) -> (Range<usize>, Words) {
    // What an earlier visit has left in the window must not matter.
    let (mut window, rows) = (Window([0x5a5a_f00f_1234_9876; 3 * HEIGHT]), span(simd, awake_rows));
    let [mut old, mut new] = [block[4]; 2];
    window.gather(simd, |index| &block[index], &rows);
    window.advance(simd, &rows, generations);
    window.put_back(simd, [&mut old, &mut new], rows.clone(), generations);
    (rows, new)
}
