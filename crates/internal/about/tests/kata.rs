//! One verdict on each of the four, before any other test runs. Much else is built on them, so a
//! broken one would otherwise show first as dozens of failures somewhere else.

use std::convert::Infallible;

use life_cases::internal::{boards, patterns};
use life_judge::{Cells, PlaneFindings, Solution, catch, judge_here, judge_plane, report};

#[track_caller]
fn check(name: &str, solution: Solution) {
    let findings = judge_here(boards(), solution);
    if let Some(trial) = findings.smallest() {
        let report = report(trial, findings.mistake.as_ref());
        panic!("crates/{name}/src/lib.rs is wrong. The smallest board that fails:\n\n{report}");
    }
}

#[test]
fn copy_buffer() {
    check("copy-buffer", life_copy_buffer::game_of_life);
}

#[test]
fn marker() {
    check("marker", life_marker::game_of_life);
}

#[test]
fn bitmask() {
    check("bitmask", life_bitmask::game_of_life);
}

#[test]
fn hash_set() {
    check("hash-set", life_hash_set::game_of_life);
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
