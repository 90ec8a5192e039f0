//! One attempt's verdict: its parts, and what to try next.

use anyhow::Result;
use life_attempts::Attempt;
use life_judge::{COLUMNS, Failure, Findings, LEETCODE_SIDE, PlaneFindings};
use life_judge::{explanation, pictures, random_cases};

use super::{heap, speed};
use crate::built::{Built, Unbuilt, both};
use crate::names;
use crate::trace::Tracer;

const STEP: &str = "`pub fn step(live: &HashSet<(i64, i64)>) -> HashSet<(i64, i64)>`";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grade {
    Right,
    Wrong,
    /// It is unwritten, or it cannot be judged here.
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
    let (mut findings, (infinite, on_plane)) = (findings?, on_plane?);
    let ((correct, mut text), nearest_lesson) = on_boards(&built, &mut findings)?;
    let mut is_in_place = false;
    if correct == Grade::Right {
        let in_place;
        (is_in_place, in_place) = heap::in_place(&built.program, findings.failed_large.is_empty())?;
        text.extend(notes(&built, &findings)?.iter().chain([&in_place]).map(|text| line(text)));
    }
    let is_ungraded = correct == Grade::Ungraded && infinite == Grade::Ungraded;
    if !is_ungraded || on_plane.starts_with("Not judged") {
        text += &on_plane;
    }
    if correct == Grade::Right {
        text.extend(speed::lines(&built, &yardstick.name)?.iter().map(|text| line(text)));
    }
    let is_wrong = correct == Grade::Wrong || infinite == Grade::Wrong;
    if is_wrong {
        text.extend(built.warnings.iter().take(3).map(|warning| format!("\n{warning}\n\n")));
    }

    let (next, lesson) = match (correct, infinite) {
        (Grade::Wrong, _) if findings.was_ended() => {
            ("make `game_of_life` return on the board above.", None)
        }
        (Grade::Wrong, _) => ("fix `game_of_life` on the board above.", Some(nearest_lesson)),
        (_, Grade::Wrong) => ("fix `step` on the pattern above.", Some("hash-set")),
        _ if findings.too_slow.is_some() => ("make it faster.", Some("copy-buffer")),
        _ if is_ungraded => ("write it, with a copy of the board at first.", Some("copy-buffer")),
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
    let grade = if is_ungraded { Grade::Ungraded } else { Grade::Right };
    Ok(if is_wrong { (Grade::Wrong, text + &study) } else { (grade, text) })
}

/// `Correct:`, on the boards that LeetCode sends, and the lesson that is nearest to a wrong attempt.
fn on_boards(built: &Built, findings: &mut Findings) -> Result<(Verdict, &'static str)> {
    let only = |grade, text: String| Ok(((grade, line(&text)), ""));
    let tried = findings.tried;
    if let Some(what) = built.unwritten(findings) {
        return only(Grade::Ungraded, format!("Nothing to judge yet: {what}."));
    }
    let count = match (findings.failed.len(), findings.too_slow) {
        (0, None) => {
            let sizes = format!("from 1×1 to {LEETCODE_SIDE}×{LEETCODE_SIDE}");
            return only(Grade::Right, format!("Correct: yes, on all {tried} boards, {sizes}."));
        }
        (0, Some((limit, total))) => {
            let text = format!(
                "Not judged: it is too slow. It is right on the {tried} smallest of {total} boards, \
                 but those together took over the limit of {} s.",
                limit.as_secs()
            );
            return only(Grade::Ungraded, text);
        }
        _ if findings.was_ended() => "The smallest board that fails".to_owned(),
        (failed, _) => format!("It fails {failed} of {tried} boards. The smallest"),
    };
    let smallest = &findings.failed[0];
    let (tracer, prints) =
        both(|| Tracer::new(built), || built.program.prints_on_board(&smallest.case.before));
    let (tracer, prints) = (tracer?, quoted(&prints?));
    let trace = tracer.block(&tracer.run(smallest)?, smallest)?;
    findings.mistake.iter_mut().for_each(|mistake| mistake.rule_out(|sign| tracer.rules_out(sign)));
    let words = explanation(smallest, &trace, findings.mistake.as_ref(), COLUMNS);
    let text = format!("Correct: no. {count}:\n\n{}\n{words}{prints}\n", pictures(smallest));
    Ok(((Grade::Wrong, text), tracer.lesson()))
}

/// What a correct attempt would get wrong outside LeetCode.
fn notes(built: &Built, findings: &Findings) -> Result<Vec<String>> {
    let large = findings.failed_large.first().map(|trial| trial.case.shape());
    let mut notes = Vec::from_iter(large.map(|(rows, cols)| {
        format!("Note: it fails on a larger board, {rows}×{cols}, which LeetCode never sends.")
    }));

    // An overflow at an edge shows on small boards, and one from a large sum on the largest.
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
fn on_plane(built: &Built) -> Result<Verdict> {
    let Built { program, module, .. } = built;
    Ok(match built.on_plane()? {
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
        PlaneFindings::TooSlow(count, limit) => (
            Grade::Ungraded,
            line(&format!(
                "Not judged: `step` is too slow. It is right on the first {count} patterns, which took over {} s together.",
                limit.as_secs()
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
    const WIDTH: usize = 100;
    let line = |line: &str| {
        let shown: String = line.replace('\t', "    ").chars().take(WIDTH).collect();
        format!("  | {shown}{}\n", if line.chars().count() > WIDTH { "…" } else { "" })
    };
    let shown: String = printed.lines().take(LINES).map(line).collect();
    let more = if printed.lines().count() > LINES { "  … and more\n" } else { "" };
    if shown.is_empty() { shown } else { format!("\nOn this input it printed:\n{shown}{more}") }
}

/// A line of the verdict, folded so that only its start begins a line.
fn line(text: &str) -> String {
    let options =
        textwrap::Options::new(COLUMNS).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.subsequent_indent("      ")) + "\n"
}
