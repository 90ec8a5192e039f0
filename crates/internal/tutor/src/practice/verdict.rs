//! One attempt's verdict: its parts, and what to try next.

use anyhow::Result;
use life_attempts::Attempt;
use life_judge::{
    Failure, Findings, LEETCODE_SIDE, PlaneFindings, judge_plane, random_cases, report,
};

use super::{heap, speed};
use crate::built::{Built, Unbuilt, both};
use crate::names;

const STEP: &str = "`pub fn step(live: &HashSet<(i64, i64)>) -> HashSet<(i64, i64)>`";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grade {
    Right,
    Wrong,
    /// It is still a `todo!()`, or it cannot be judged here.
    Ungraded,
}

/// A grade, and the text that gives it.
type Verdict = (Grade, String);

pub(super) fn verdict(attempt: &Attempt, yardstick: &Attempt) -> Result<Verdict> {
    let name = shlex::try_quote(&attempt.name)?;
    let study = format!("      See it beside a lesson: cargo study --attempt {name}\n");
    let built = match Built::new(attempt, Some(yardstick))? {
        Ok(built) => built,
        Err(Unbuilt::Lacks(name)) => {
            let why = format!(
                "Not judged: it uses `{name}`, which LeetCode has but this judge lacks. Here, only `std` and `itertools` are available."
            );
            return Ok((Grade::Ungraded, line(&why)));
        }
        Err(Unbuilt::Errors(errors)) => {
            let verdict = "Correct: no. It does not compile.\nNext: fix the first error above.";
            return Ok((Grade::Wrong, format!("{}\n\n{verdict}\n{study}", errors.trim_end())));
        }
    };

    let (findings, on_plane) = both(|| built.findings(), || on_plane(&built));
    let (findings, (infinite, on_plane)) = (findings?, on_plane?);
    let (correct, mut text) = on_boards(&built, &findings)?;
    let mut is_in_place = false;
    if correct == Grade::Right {
        let in_place;
        (is_in_place, in_place) = heap::in_place(&built.program, findings.failed_large.is_empty())?;
        text.extend(notes(&built, &findings)?.iter().chain([&in_place]).map(|text| line(text)));
    }
    if correct == Grade::Ungraded && infinite == Grade::Ungraded {
        return Ok((correct, text));
    }
    text += &on_plane;
    if correct == Grade::Right {
        text.extend(speed::lines(&built, &yardstick.name)?.iter().map(|text| line(text)));
    }
    let is_wrong = correct == Grade::Wrong || infinite == Grade::Wrong;
    if is_wrong {
        text.extend(
            built.module.warnings()?.iter().take(3).map(|warning| format!("\n{warning}\n\n")),
        );
    }

    let (next, lesson) = match (correct, infinite) {
        (Grade::Wrong, _) if findings.was_ended() => {
            ("make `game_of_life` return on the board above.", None)
        }
        (Grade::Wrong, _) => {
            ("fix `game_of_life` on the board above.", Some(built.nearest_lesson(attempt)?))
        }
        (_, Grade::Wrong) => ("fix `step` on the pattern above.", Some("hash-set")),
        (Grade::Ungraded, _) => (
            "write `game_of_life` with your `step`, and leave out the cells past the edges.",
            Some("hash-set"),
        ),
        _ if !is_in_place => ("do it in place, with both states in each cell.", Some("bitmask")),
        (_, Grade::Ungraded) => ("write `step`, for the infinite board.", Some("hash-set")),
        _ => ("race it, with `cargo bench --features practice`.", Some("row-buffer")),
    };
    text += &line(&format!("Next: {next}"));
    text.extend(lesson.map(|lesson| format!("      Lesson: {}\n", names::lesson(lesson))));
    Ok(if is_wrong { (Grade::Wrong, text + &study) } else { (Grade::Right, text) })
}

/// `Correct:`, on the boards that LeetCode sends.
fn on_boards(built: &Built, findings: &Findings) -> Result<Verdict> {
    let Findings { tried, failed, mistake, .. } = findings;
    if findings.is_unwritten() {
        return Ok((
            Grade::Ungraded,
            "Nothing to judge yet: replace the `todo!()` in `game_of_life`.\n".into(),
        ));
    }
    let Some(smallest) = failed.first() else {
        let sizes = format!("from 1×1 to {LEETCODE_SIDE}×{LEETCODE_SIDE}");
        return Ok((Grade::Right, format!("Correct: yes, on all {tried} boards, {sizes}.\n")));
    };
    let count = match findings.was_ended() {
        true => "The smallest board that fails".to_owned(),
        false => format!("It fails {} of {tried} boards. The smallest", failed.len()),
    };
    let prints = quoted(&built.program.prints_on_board(&smallest.case.before)?);
    Ok((
        Grade::Wrong,
        format!("Correct: no. {count}:\n\n{}{prints}\n", report(smallest, mistake.as_ref())),
    ))
}

/// What a correct attempt would get wrong outside LeetCode.
fn notes(built: &Built, findings: &Findings) -> Result<Vec<String>> {
    let empty = findings.failed_empty.first().map(|trial| format!("`{:?}`", trial.case.before));
    let large = findings.failed_large.first().map(|trial| trial.case.shape());
    let large = large.map(|(rows, cols)| format!("a larger board, {rows}×{cols}"));
    let note = |board| format!("Note: it fails on {board}, which LeetCode never sends.");
    let mut notes: Vec<_> = empty.into_iter().chain(large).map(note).collect();

    // An overflow shows on small boards, or else on the very largest.
    let small = (1..=6).flat_map(|rows| (1..=6).flat_map(move |cols| [(rows, cols); 3]));
    let cases = random_cases(small.chain([(LEETCODE_SIDE, LEETCODE_SIDE); 3]));
    let boards: Vec<_> = cases.iter().map(|case| &case.before).collect();
    if let Some(Failure::Panic { place, .. }) = built.checked_failure(&boards)? {
        notes.push(format!(
            "Note: it needs overflow checks off, as on LeetCode and in a release build. A debug \
             build panics at {place}. If you mean a value to wrap around, say so with a method \
             such as `wrapping_sub`."
        ));
    }
    Ok(notes)
}

/// `Infinite board:`.
fn on_plane(Built { program, module, .. }: &Built) -> Result<Verdict> {
    let findings = match module.has_step {
        true => judge_plane(life_cases::internal::patterns(), &|patterns| program.steps(patterns))?,
        false => PlaneFindings::Unwritten,
    };
    Ok(match findings {
        PlaneFindings::Unwritten if module.has_other_step => (
            Grade::Ungraded,
            line(&format!("Infinite board: not attempted. Its `step` would have to be {STEP}.")),
        ),
        PlaneFindings::Unwritten => (Grade::Ungraded, line("Infinite board: not attempted.")),
        PlaneFindings::Right(count) => (
            Grade::Right,
            line(&format!(
                "Infinite board: yes, on all {count} patterns, negative and far apart too."
            )),
        ),
        PlaneFindings::Wrong(cells, report) => {
            let prints = quoted(&program.prints_on_plane(&cells)?);
            (
                Grade::Wrong,
                format!(
                    "Infinite board: no. The smallest pattern that fails:\n\n{report}{prints}\n"
                ),
            )
        }
    })
}

/// A paragraph with the start of what was `printed`, if anything was.
fn quoted(printed: &str) -> String {
    const LINES: usize = 20;
    const COLUMNS: usize = 100;
    let line = |line: &str| {
        let shown: String = line.replace('\t', "    ").chars().take(COLUMNS).collect();
        format!("  | {shown}{}\n", if line.chars().count() > COLUMNS { "…" } else { "" })
    };
    let shown: String = printed.lines().take(LINES).map(line).collect();
    let more = if printed.lines().count() > LINES { "  … and more\n" } else { "" };
    if shown.is_empty() { shown } else { format!("\nOn this input it printed:\n{shown}{more}") }
}

/// A line of the verdict, folded so that only its start begins a line.
fn line(text: &str) -> String {
    let options = textwrap::Options::new(80).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.subsequent_indent("      ")) + "\n"
}
