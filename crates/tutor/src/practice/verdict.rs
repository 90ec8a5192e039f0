//! One attempt's verdict: its three parts, and what to try next.

use std::thread;

use anyhow::Result;
use life_catalog::Approach;
use life_harness::attempts::Attempt;

use super::program::{Harness, Program};
use super::{board, heap, plane};
use crate::checkout;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grade {
    Right,
    Wrong,
    /// It is still a `todo!()`.
    Unwritten,
}

/// A grade, and the text that gives it.
pub(super) type Verdict = (Grade, String);

pub(super) fn judge(harness: &Harness, attempt: &Attempt) -> Result<Verdict> {
    let work = tempfile::Builder::new().prefix("practice-").tempdir_in(checkout::target()?)?;
    let broken = |errors: String| {
        let next = next("mend the first error above.", None);
        Ok((
            Grade::Wrong,
            format!("{}\n\nCorrect: no. It does not compile.\n{next}", errors.trim_end()),
        ))
    };
    let module = match attempt.prepare("attempt", work.path())? {
        Ok(module) => module,
        Err(errors) => return broken(errors),
    };
    let build = |checks| Program::build(harness, (attempt, &module), work.path(), checks);
    // LeetCode builds without overflow checks, so that build is the one that counts.
    let (program, checked) = thread::scope(|scope| {
        let checked = scope.spawn(|| build(true));
        (build(false), checked.join().expect("building does not panic"))
    });
    let program = match program? {
        Ok(program) => program,
        Err(errors) => return broken(errors),
    };

    let (correct, mut text) = board::judge(&program)?;
    let mut is_in_place = false;
    if correct == Grade::Right {
        let (notes, takes_large_boards) = board::notes(&program, checked?.ok().as_ref())?;
        let line;
        (is_in_place, line) = heap::judge(&program, takes_large_boards)?;
        text += &(notes + &line);
    }
    let (infinite, line) = plane::judge(&program, &module)?;
    if correct == Grade::Unwritten && infinite == Grade::Unwritten {
        return Ok((correct, text));
    }
    text += &line;
    text += &match (correct, infinite) {
        (Grade::Wrong | Grade::Unwritten, _) => {
            next("get it right with a copy of the board first.", Some("copy-buffer"))
        }
        (_, Grade::Wrong) => {
            next("mend `step`: each live cell adds to its neighbors' tallies.", Some("hash-set"))
        }
        _ if !is_in_place => {
            next("do it in place, with both states in each cell.", Some("bitmask"))
        }
        (_, Grade::Unwritten) => next("write `step`, for the infinite board.", Some("hash-set")),
        _ => next("race it, with `cargo bench --features practice`.", Some("row-buffer")),
    };
    let is_wrong = correct == Grade::Wrong || infinite == Grade::Wrong;
    Ok((if is_wrong { Grade::Wrong } else { Grade::Right }, text))
}

fn next(step: &str, lesson: Option<&str>) -> String {
    let lesson = lesson
        .and_then(Approach::named)
        .map(|lesson| format!("\n      Lesson: {}", lesson.lesson()));
    format!("Next: {step}{}\n", lesson.unwrap_or_default())
}

/// A line of the verdict, folded so that only its start begins a line.
pub(super) fn line(text: &str) -> String {
    textwrap::fill(text, textwrap::Options::new(80).subsequent_indent("      ")) + "\n"
}
