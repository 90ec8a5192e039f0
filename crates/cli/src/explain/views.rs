//! One generation from the inside: the rules at work, and each kata approach's middle state.
//! All of it comes from the approaches' own code.

use std::collections::{HashMap, HashSet};

/// What `life explain` shows of an approach.
pub(super) struct View {
    /// The picture.
    pub(super) lines: Vec<String>,
    /// How to read it, in a line.
    pub(super) legend: &'static str,
}

/// How to read the fates of [`rule_views`].
pub(super) const FATES: &str =
    "B born, S survives, L lonely (dies), C crowded (dies), . stays dead";

/// The titled pictures that are the same for every approach: board, neighbors, fate and next.
pub(super) fn rule_views(board: &[Vec<i32>]) -> [(&'static str, Vec<String>); 4] {
    let step = SetStep::of(board);
    [
        ("board", picture(board, |_, value| value.to_string())),
        ("neighbors", picture(board, |cell, _| step.count(cell).to_string())),
        ("fate", picture(board, |cell, _| step.fate(cell).to_string())),
        ("next", picture(board, |cell, _| u8::from(step.next.contains(&cell)).to_string())),
    ]
}

/// Makes an approach's view of a board.
type Viewer = fn(&[Vec<i32>]) -> View;

/// That of the approach with this `name`, if it has a view.
pub(super) fn of(name: &str) -> Option<Viewer> {
    match name {
        "copy-buffer" => Some(copy_buffer),
        "marker" => Some(marker),
        "bitmask" => Some(bitmask),
        "hash-set" => Some(hash_set),
        _ => None,
    }
}

fn copy_buffer(board: &[Vec<i32>]) -> View {
    let legend = "the copy that it reads while it overwrites the board";
    View { lines: picture(board, |_, value| value.to_string()), legend }
}

fn marker(board: &[Vec<i32>]) -> View {
    let mut board = board.to_vec();
    life_marker::encode(&mut board);
    let legend = "-1 was live and dies, 2 was dead and is born";
    View { lines: picture(&board, |_, value| format!("{value:2}")), legend }
}

fn bitmask(board: &[Vec<i32>]) -> View {
    let mut board = board.to_vec();
    life_bitmask::encode(&mut board);
    let legend = "00 stays dead, 01 dies, 10 is born, 11 lives on";
    View { lines: picture(&board, |_, value| format!("{value:02b}")), legend }
}

fn hash_set(board: &[Vec<i32>]) -> View {
    let (width, height) = (board.first().map_or(0, Vec::len) as i64, board.len() as i64);
    let SetStep { tallies, next, .. } = SetStep::of(board);
    let cell = |x, y| {
        let is_inside = (0..width).contains(&x) && (0..height).contains(&y);
        match tallies.get(&(x, y)) {
            _ if !is_inside && next.contains(&(x, y)) => "B ".to_owned(),
            Some(tally) => format!("{tally} "),
            None => ". ".to_owned(),
        }
    };
    let row = |y, wall| {
        let inside: String = (0..width).map(|x| cell(x, y)).collect();
        format!("{}{wall} {inside}{wall} {}", cell(-1, y), cell(width, y))
    };
    let edge = format!("  +{}+", "-".repeat(2 * width as usize + 1));
    let mut lines = vec![row(-1, ' '), edge.clone()];
    lines.extend((0..height).map(|y| row(y, '|')));
    lines.extend([edge, row(height, ' ')]);
    View { lines, legend: "tallies, past the edge too; B has 3, is born, and is cropped" }
}

type Cell = (i64, i64);

/// A generation as `hash-set` does it, which is the one approach that lets its counts be seen.
struct SetStep {
    live: HashSet<Cell>,
    tallies: HashMap<Cell, u8>,
    next: HashSet<Cell>,
}

impl SetStep {
    fn count(&self, cell: Cell) -> u8 {
        self.tallies.get(&cell).copied().unwrap_or(0)
    }

    /// One of the letters of [`FATES`].
    fn fate(&self, cell: Cell) -> char {
        match (self.live.contains(&cell), self.next.contains(&cell)) {
            (false, false) => '.',
            (false, true) => 'B',
            (true, true) => 'S',
            (true, false) if self.count(cell) < 2 => 'L',
            (true, false) => 'C',
        }
    }

    fn of(board: &[Vec<i32>]) -> Self {
        let cells = (0..)
            .zip(board)
            .flat_map(|(y, row)| (0..).zip(row).map(move |(x, &value)| ((x, y), value)));
        let live = cells.filter(|&(_, value)| value == 1).map(|(cell, _)| cell).collect();
        Self {
            tallies: life_hash_set::neighbor_counts(&live),
            next: life_hash_set::step(&live),
            live,
        }
    }
}

/// A line for each row, with a space between cells.
fn picture(board: &[Vec<i32>], show: impl Fn(Cell, i32) -> String) -> Vec<String> {
    let line = |(y, row): (i64, &Vec<i32>)| {
        (0..).zip(row).map(|(x, &value)| show((x, y), value)).collect::<Vec<_>>().join(" ")
    };
    (0..).zip(board).map(line).collect()
}

#[test]
fn the_tallies_show_a_birth_only_where_it_is_past_the_edge() {
    let lines = hash_set(&[vec![1, 1, 1], vec![0, 0, 0]]).lines;
    let lines: Vec<_> = lines.iter().map(|line| line.trim_end()).collect();
    assert_eq!(lines[..4], ["1   2 B 2   1", "  +-------+", "1 | 1 2 1 | 1", "1 | 2 3 2 | 1"]);
}
