//! Each kata approach's middle state, from its own code.

use std::collections::HashSet;

/// What `life explain` shows of an approach.
#[derive(Clone, Debug)]
pub struct View {
    /// The picture.
    pub lines: Vec<String>,
    /// How to read it, in a line.
    pub legend: &'static str,
}

/// A line for each row, with a space between cells.
pub fn grid_lines(board: &[Vec<i32>], show: impl Fn(&i32) -> String) -> Vec<String> {
    board.iter().map(|row| row.iter().map(&show).collect::<Vec<_>>().join(" ")).collect()
}

pub(crate) fn copy_buffer(board: &[Vec<i32>]) -> View {
    let legend = "the copy that it reads while it overwrites the board";
    View { lines: grid_lines(board, i32::to_string), legend }
}

pub(crate) fn marker(board: &[Vec<i32>]) -> View {
    let mut board = board.to_vec();
    life_marker::encode(&mut board);
    let legend = "-1 was live and dies, 2 was dead and is born";
    View { lines: grid_lines(&board, |cell| format!("{cell:2}")), legend }
}

pub(crate) fn bitmask(board: &[Vec<i32>]) -> View {
    let mut board = board.to_vec();
    life_bitmask::encode(&mut board);
    let legend = "00 stays dead, 01 dies, 10 is born, 11 lives on";
    View { lines: grid_lines(&board, |cell| format!("{cell:02b}")), legend }
}

pub(crate) fn hash_set(board: &[Vec<i32>]) -> View {
    let (width, height) = (board.first().map_or(0, Vec::len) as i64, board.len() as i64);
    let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let live: HashSet<_> = places.filter(|&(x, y)| board[y as usize][x as usize] == 1).collect();
    let (tallies, next) = (life_hash_set::neighbor_counts(&live), life_hash_set::step(&live));

    let cell = |x, y| {
        let is_inside = (0..width).contains(&x) && (0..height).contains(&y);
        let tally = tallies.get(&(x, y)).map_or(".".to_owned(), u8::to_string);
        tally + if !is_inside && next.contains(&(x, y)) { "*" } else { " " }
    };
    let row = |y, wall| {
        let inside: String = (0..width).map(|x| cell(x, y)).collect();
        format!("{}{wall} {inside}{wall} {}", cell(-1, y), cell(width, y))
    };
    let edge = format!("  +{}+", "-".repeat(2 * width as usize + 1));
    let mut lines = vec![row(-1, ' '), edge.clone()];
    lines.extend((0..height).map(|y| row(y, '|')));
    lines.extend([edge, row(height, ' ')]);
    View { lines, legend: "tallies, past the edge too; * is born out there and cropped" }
}
