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

pub(crate) const COPY: &str = "pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let old = board.clone();
    let at = |y: usize, x: usize| if y < old.len() && x < old[0].len() { old[y][x] } else { 0 };
    for (i, row) in board.iter_mut().enumerate() {
        for (j, cell) in row.iter_mut().enumerate() {
            let (up, left) = (i.wrapping_sub(1), j.wrapping_sub(1));
            let above = at(up, left) + at(up, j) + at(up, j + 1);
            let below = at(i + 1, left) + at(i + 1, j) + at(i + 1, j + 1);
            let sum = above + at(i, left) + at(i, j + 1) + below;
            *cell = i32::from(sum == 3 || sum + *cell == 3);
        }
    }
}
";

pub(crate) const PADDED: &str = "pub fn game_of_life(grid: &mut Vec<Vec<i32>>) {
    let (m, n) = (grid.len(), grid[0].len());
    let mut wide = vec![vec![0; n + 2]; m + 2];
    (0..m).for_each(|i| wide[i + 1][1..=n].copy_from_slice(&grid[i]));
    let mut next = vec![vec![0; n]; m];
    for i in 1..=m {
        for j in 1..=n {
            let mut sum = 0;
            for k in [0, 1, 2, 3, 5, 6, 7, 8] { sum += wide[i + k / 3 - 1][j + k % 3 - 1]; }
            next[i - 1][j - 1] = if sum == 2 { wide[i][j] } else { i32::from(sum == 3) };
        }
    }
    *grid = next;
}
";

pub(crate) const CHANGES: &str = "struct Change(usize, usize);
pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (width, mut index) = (board[0].len(), 0);
    let mut changes = vec![];
    while index < board.len() * width {
        let (i, j) = (index / width, index % width);
        let mut live = 0;
        for y in i.max(1) - 1..board.len().min(i + 2) {
            for x in j.max(1) - 1..width.min(j + 2) { if matches!(board[y][x], 1) { live += 1 } }
        }
        if live != 4 && (live == 3) != (board[i][j] == 1) { changes.push(Change(i, j)); }
        index += 1;
    }
    for Change(i, j) in changes { board[i][j] ^= 1; }
}
";

pub(crate) const MARKERS: &str = "pub fn game_of_life(b: &mut Vec<Vec<i32>>) {
    for r in 0..b.len() {
        for c in 0..b[0].len() {
            let near = |at: usize, length: usize| at.max(1) - 1..length.min(at + 2);
            let cells = near(r, b.len()).flat_map(|y| near(c, b[0].len()).map(move |x| (y, x)));
            let n = cells.filter(|&(y, x)| (y, x) != (r, c) && b[y][x].abs() == 1).count();
            match (b[r][c], n) { (0, 3) => b[r][c] = 2, (1, 0 | 1 | 4..) => b[r][c] = -1, _ => {} }
        }
    }
    for row in b { for c in 0..row.len() { row[c] = i32::from(row[c] > 0); } }
}
";
