//! Tests on both sides of every boundary: the word, the vector, the tile, the band and the pass.

use fearless_simd::Level;
use life_cases::internal::small_or_full;
use life_cases::{oracle, seeded};
use proptest::prelude::RngExt;
use proptest::test_runner::TestRunner;

use crate::bands::Bands;
use crate::sweep::Layout;
use crate::{Grid, advance_rows};

/// Around one word, and one and two vectors of 2, 4 and 8 words.
fn widths() -> impl Iterator<Item = usize> {
    [1, 8, 64, 128, 256, 512, 1024].into_iter().flat_map(|width| width - 1..=width + 1)
}

fn soup(width: usize, height: usize) -> Vec<Vec<i32>> {
    let mut rng = TestRunner::new(seeded(0)).new_rng();
    (0..height).map(|_| (0..width).map(|_| rng.random_range(0..=1)).collect()).collect()
}

fn words(row: &[i32]) -> Vec<u64> {
    row.chunks(64)
        .map(|cells| cells.iter().rfold(0, |word, &cell| word << 1 | cell as u64))
        .collect()
}

/// Checks `advance` against the oracle, at every level and with 1, 2 and 5 threads.
fn check(shapes: &[(usize, usize)], generations: u64, advance: impl Fn(&mut Grid) + Sync) {
    let pools = [1, 2, 5].map(|n| rayon::ThreadPoolBuilder::new().num_threads(n).build().unwrap());
    for &(width, height) in shapes {
        let start = soup(width, height);
        let end = (0..generations).fold(start.clone(), |board, _| oracle(&board));
        for level in life_vectors::levels() {
            for pool in &pools {
                let mut grid = Grid::at_level(level, width, height);
                start.iter().enumerate().for_each(|(y, row)| grid.set_row(y, &words(row)));
                pool.install(|| advance(&mut grid));
                let is_right = end.iter().enumerate().all(|(y, row)| grid.row(y) == words(row));
                assert!(is_right, "{width}×{height} at {level:?} in {pool:?}");
                assert_eq!(grid.population(), end.iter().flatten().sum::<i32>() as u64);
            }
        }
    }
}

#[test]
fn every_width_for_many_generations() {
    let shapes: Vec<_> = widths().flat_map(|width| [0, 1, 2, 13].map(|h| (width, h))).collect();
    check(&shapes, 50, |grid| grid.advance(50));
}

#[test]
fn every_height_around_small_bands_and_every_length_of_pass() {
    let shapes: Vec<_> = (1..=19).step_by(small_or_full(6, 1)).map(|height| (70, height)).collect();
    for (rows, pass) in [(1, 1), (1, 3), (6, 2), (6, 5), (6, 6), (6, 7), (9, 30)] {
        for (tile, threads) in [(1, 1), (2, 5), (5, 1), (6, 5), (40, 1)] {
            let bands = Bands { rows, generations: pass, tile, threads };
            check(&shapes, 20, |grid| grid.advance_in(bands, 20));
        }
    }
}

#[test]
#[ignore = "long; .ci/run runs it"]
fn heights_around_the_real_bands() {
    let Bands { rows, generations, .. } = Bands::tuned(&Layout::new(Level::new(), 769), 1 << 20);
    let generations = generations as u64 + 1;
    check(&[(769, rows), (769, rows + 1)], generations, |grid| grid.advance(generations));
}

#[test]
fn packing_at_every_width_and_level() {
    let tall = widths().flat_map(|width| [7, 8, 9, 16, 17, 33].map(|height| (width, height)));
    for (width, height) in tall.chain((1..=5).map(|height| (9000, height))) {
        let start = soup(width, height);
        let end = oracle(&start);
        for level in life_vectors::levels() {
            let mut board = start.clone();
            advance_rows(level, &mut board);
            assert!(board == end, "{width}×{height} at {level:?}");
        }
    }
}

#[test]
fn bits_past_the_width_are_dropped() {
    let mut grid = Grid::new(3, 1);
    grid.set_row(0, &[u64::MAX]);
    assert_eq!(grid.row(0), [0b111]);
}
