//! What `life compare` and the benchmarks race on, so that their figures agree.

use life_formats::Board;

use crate::Solution;

/// A board in LeetCode's shape.
pub type Rows = Vec<Vec<i32>>;

/// The side of LeetCode's largest board.
pub const LEETCODE_SIDE: usize = 25;

/// Seeded half-live boards with this side. A branch predictor can learn one small board by heart,
/// so a small side gets many.
///
/// # Panics
///
/// If the side is 0, or past the limit of a board.
pub fn soups(side: usize) -> Vec<Rows> {
    let count = (1_usize << 16).div_ceil(side * side) as u64;
    let soup = |seed| Board::soup(side, side, seed).expect("within the limit").to_rows();
    (0..count).map(soup).collect()
}

/// The peak extra heap of one call on `board`, in bytes.
pub fn extra_heap(game_of_life: Solution, board: &Rows) -> u64 {
    let mut board = board.clone();
    life_harness::extra_heap(|| game_of_life(&mut board))
}
