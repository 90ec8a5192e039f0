//! One verdict on the tables and on each of the four, before any other test runs. Much else is built on them, so a
//! broken one would otherwise show first as dozens of failures somewhere else.

use std::convert::Infallible;

use life_cases::internal::{boards, fault_of, patterns, plane_oracle, sound_boards};
use life_judge::{Cells, PlaneFindings, Solution, Trial, catch, judge_here, judge_plane, report};

#[test]
fn the_table_of_boards() {
    for (label, case) in boards() {
        if let Some(fault) = fault_of(&case) {
            panic!("{label} in crates/cases/src/table.rs is wrong: {fault}");
        }
    }
}

/// This runs the oracle, so a failure here means that its case in `crates/cases/src/plane_table.rs`
/// is wrong.
mod a_case_in_plane_table_rs {
    use super::plane_oracle;

    life_cases::plane_suite!(|cells, generations| {
        (0..generations).fold(cells.to_vec(), |cells, _| plane_oracle(&cells))
    });
}

#[track_caller]
fn check(file: &str, solution: Solution) {
    let findings = judge_here(sound_boards(), solution);
    // The judge leaves out the table's boards of no cells. They explain little, so they come later.
    let mut table = sound_boards().into_iter().map(|case| Trial::here(solution, case));
    let in_the_table = table.find(|trial| !trial.passed());
    if let Some(trial) =
        findings.failed.iter().chain(&in_the_table).chain(&findings.failed_large).next()
    {
        let report = report(trial, findings.mistake.as_ref());
        panic!("{file} is wrong. The smallest board that fails:\n\n{report}");
    }
}

#[test]
fn copy_buffer() {
    check("crates/copy-buffer/src/lib.rs", life_copy_buffer::game_of_life);
}

#[test]
fn marker() {
    check("crates/marker/src/lib.rs", life_marker::game_of_life);
}

#[test]
fn bitmask() {
    check("crates/bitmask/src/lib.rs", life_bitmask::game_of_life);
}

#[test]
fn hash_set() {
    check("crates/hash-set/src/lib.rs", life_hash_set::game_of_life);
    let step = |cells: &&Cells| {
        catch(|| {
            Vec::from_iter(life_hash_set::step::<std::hash::RandomState>(
                &cells.iter().copied().collect(),
            ))
        })
    };
    let findings = judge_plane::<Infallible>(patterns(), &|all| Ok(all.iter().map(step).collect()));
    if let Ok(PlaneFindings::Wrong(_, report)) = findings {
        panic!(
            "`step` in crates/hash-set/src/lib.rs is wrong. The smallest pattern that fails:\n\n{report}"
        );
    }
}

#[allow(
    unreachable_pub,
    clippy::ptr_arg,
    clippy::needless_range_loop,
    reason = "it is for LeetCode"
)]
mod whiteboard {
    include!("whiteboard/solution.rs");
}

#[test]
fn the_whiteboard_solution() {
    let text = include_str!("whiteboard/solution.rs");
    assert!(interview().contains(&format!("```rust\n{text}```")), "the page has another solution");
    check("the solution in docs/interview.md", |board| {
        let mut rows = board.to_vec();
        whiteboard::game_of_life(&mut rows);
        board.swap_with_slice(&mut rows);
    });
}

fn interview() -> String {
    std::fs::read_to_string("../../../docs/interview.md").unwrap()
}

/// The formula of docs/interview.md for a board whose edges wrap around, with the lessons' types.
#[test]
fn the_wrap_around_formula() {
    let (m, n): (usize, usize) = (3, 4);
    let neighbor = |row: usize, col: usize, down: isize, right: isize| {
        let r = (row + m).wrapping_add_signed(down) % m;
        let c = (col + n).wrapping_add_signed(right) % n;
        (r, c)
    };
    assert_eq!(
        [neighbor(0, 0, -1, -1), neighbor(2, 3, 1, 1), neighbor(1, 1, 1, 0)],
        [(2, 3), (0, 0), (2, 1)]
    );
    let formula = include_str!("kata.rs")
        .lines()
        .map(str::trim)
        .filter(|line| line.starts_with("let r =") || line.starts_with("let c ="));
    let page = interview();
    assert_eq!(
        formula.filter(|line| page.contains(line)).count(),
        2,
        "the page has another formula"
    );
}
