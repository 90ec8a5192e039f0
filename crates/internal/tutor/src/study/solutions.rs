//! The solutions that the page can step through, and the lines of theirs that it explains.

use std::process::Command;

use anyhow::Result;
use life_harness::process::{self, Limits};
use life_judge::{Outcome, Rows, Solution};

use super::code::Anchor;

#[allow(dead_code, unreachable_pub, reason = "the page shows it whole, beside the lessons")]
pub(super) mod no_trick {
    include!("no_trick.rs");

    pub(in crate::study) const SOURCE: &str = include_str!("no_trick.rs");

    /// What it writes in the center of a 3×3 block that holds these values just then.
    pub(in crate::study) fn center(block: &[Vec<i32>]) -> i32 {
        lives(block[1][1] == 1, live_neighbors(block, 1, 1)).into()
    }

    #[test]
    fn its_boards_are_those_of_its_centers() {
        for case in life_judge::random_cases([(4, 5); 20]) {
            // As the page does it: each cell in turn gets the center of the block around it.
            let mut by_centers = case.before.clone();
            for (row, col) in (0..4).flat_map(|row| (0..5).map(move |col| (row, col))) {
                let at =
                    |r: usize, c: usize| by_centers.get(r.checked_sub(1)?)?.get(c.checked_sub(1)?);
                let line = |r| (col..col + 3).map(|c| *at(r, c).unwrap_or(&0)).collect();
                by_centers[row][col] = center(&Vec::from_iter((row..row + 3).map(line)));
            }
            let mut board = case.before;
            game_of_life(&mut board);
            assert_eq!(board, by_centers);
        }
    }
}

pub(super) const NO_TRICK_LINES: &[Anchor] = &[
    ("read", "let next = lives(alive, «live_neighbors(board, row, col)»);"),
    ("write", "board[row][col] = «if next { 1 } else { 0 }»;"),
];

pub(super) struct Lesson {
    pub(super) name: &'static str,
    /// Its first pass, if it has two, and then its `game_of_life`.
    passes: [Solution; 2],
    pub(super) lines: &'static [Anchor],
}

pub(super) const LESSONS: [Lesson; 4] = [
    Lesson {
        name: "copy-buffer",
        passes: [life_copy_buffer::game_of_life; 2],
        lines: &[
            ("prepare", "let copy = «board.to_vec()»;"),
            ("read", "let next = lives(alive, «live_neighbors(&copy, row, col)»);"),
            ("write", "board[row][col] = «if next { 1 } else { 0 }»;"),
        ],
    },
    Lesson {
        name: "marker",
        passes: [life_marker::encode, life_marker::game_of_life],
        lines: &[
            ("read", "count += i32::from(board[r][c]«.abs() == 1»);"),
            ("dies", "if alive && !next {\nboard[row][col] = «DIES»;"),
            ("born", "} else if !alive && next {\nboard[row][col] = «BORN»;"),
            (
                "keep",
                "if alive && !next {\nboard[row][col] = DIES;\n} «else if» !alive && next {\nboard[row][col] = BORN;\n}",
            ),
            ("second", "*cell = if *cell «> 0» { 1 } else { 0 };"),
        ],
    },
    Lesson {
        name: "bitmask",
        passes: [life_bitmask::encode, life_bitmask::game_of_life],
        lines: &[
            ("read", "count += board[r][c] «& 1»;"),
            ("set", "if next {\nboard[row][col] «|= 2»;"),
            ("keep", "«if next» {\nboard[row][col] |= 2;\n}"),
            ("second", "*cell «>>= 1»;"),
        ],
    },
    Lesson {
        name: "hash-set",
        passes: [life_hash_set::game_of_life; 2],
        lines: &[
            ("prepare", "«live.insert»((x as i64, y as i64));\n*cell = 0;"),
            ("read", "«for &(x, y) in live» {"),
            ("write", "*counts.entry((add(x, right), add(y, down))).or_insert(0) «+= 1»;"),
            ("skip", "for (cell, neighbors) in «neighbor_counts(live)» {"),
            ("keep", "if «neighbors == 3 || (neighbors == 2 && live.contains(&cell))» {"),
            (
                "insert",
                "if neighbors == 3 || (neighbors == 2 && live.contains(&cell)) {\n«next.insert(cell)»;",
            ),
            ("crop", "if «y >= 0 && x >= 0 && row < board.len() && col < board[row].len()» {"),
        ],
    },
];

#[derive(Clone, Copy)]
pub(super) enum Pass {
    First,
    Whole,
}

impl Lesson {
    /// What it makes of each board. A reader may have edited it into a loop or a panic, so this
    /// program runs it in a second process of itself.
    pub(super) fn run(&self, pass: Pass, boards: &[&Rows]) -> Result<Vec<Outcome<Rows>>> {
        let program = std::env::current_exe()?;
        let questions: Vec<_> =
            boards.iter().map(|board| (self.name, pass as usize, board)).collect();
        Ok(process::ask(&|| Command::new(&program), &questions, Limits::JUDGE)?)
    }
}

/// If this is that second process, answers and ends.
pub(crate) fn serve() {
    process::serve(|(name, pass, mut board): (String, usize, Rows)| {
        LESSONS.iter().find(|lesson| lesson.name == name).expect("a lesson").passes[pass](
            &mut board,
        );
        board
    });
}

#[test]
#[ignore = "a reader may edit a lesson; .ci/run checks the ones that we ship"]
fn every_running_line_of_the_shipped_code_is_found() {
    use super::code::{colored, running_lines};
    let read = |name| {
        std::fs::read_to_string(life_attempts::cargo::workspace().join(crate::names::lesson(name)))
    };
    let lessons =
        LESSONS.iter().map(|lesson| (lesson.name, read(lesson.name).unwrap(), lesson.lines));
    for (name, source, anchors) in
        lessons.chain([("no-trick", no_trick::SOURCE.into(), NO_TRICK_LINES)])
    {
        let found = running_lines(&colored(&source), anchors);
        for (step, lines) in
            anchors.iter().chain(&[("start", "pub fn game_of_life("), ("end", "}")])
        {
            assert!(
                found.contains_key(*step),
                "the study page explains these lines of {name}, which are gone:\n{lines}"
            );
        }
    }
}
