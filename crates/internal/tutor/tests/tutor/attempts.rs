//! Attempts as readers write them, and ways to spoil one.

pub(crate) const IN_PLACE: &str = "impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        // first
        for y in 0..board.len() {
            for x in 0..board[0].len() {
                let around = around(board, y, x);
                board[y][x] += 2 * i32::from(around == 3 || around + board[y][x] == 3);
            }
        }
        board.iter_mut().flatten().for_each(|cell| *cell /= 2);
    }
}

fn around(board: &[Vec<i32>], y: usize, x: usize) -> i32 {
    let near = |at: usize| [at.wrapping_sub(1), at, at + 1];
    let cells = near(y).into_iter().flat_map(|r| near(x).map(|c| (r, c)));
    cells.filter(|&at| at != (y, x)).filter_map(|(r, c)| board.get(r)?.get(c)).map(|cell| cell % 2).sum()
}
";

pub(crate) const STEP: &str = "
use std::collections::HashSet;

pub fn step(live: &HashSet<(i64, i64)>) -> HashSet<(i64, i64)> {
    let block = |&(x, y): &(i64, i64)| (0..9).map(move |i| (x + i / 3 - 1, y + i % 3 - 1));
    let near: HashSet<_> = live.iter().flat_map(block).collect();
    let lives = |cell: &(i64, i64)| match block(cell).filter(|other| live.contains(other)).count() {
        3 => true,
        4 => live.contains(cell),
        _ => false,
    };
    near.into_iter().filter(lives).collect()
}
";

/// [`IN_PLACE`], which does `this` first.
pub(crate) fn first(this: &str) -> String {
    IN_PLACE.replace("// first", this)
}

/// `text` with one change.
#[track_caller]
pub(crate) fn with(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "{old}");
    text.replace(old, new)
}
