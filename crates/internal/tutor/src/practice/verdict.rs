//! One attempt's verdict, and its parts.

use anyhow::Result;
use life_attempts::Attempt;
use life_judge::{COLUMNS, Failure, Findings, LEETCODE_SIDE, Medium, PlaneFindings};
use life_judge::{explanation, pictures, random_cases};

use super::advice::{Advice, Facts, advice};
use super::grade::Grade;
use super::in_place::{self, Space};
use super::speed::{self, Speed};
use crate::built::{Built, Unbuilt, both};
use crate::names;
use crate::trace::{Account, Tracer};

const STEP: &str = "`pub fn step(live: &HashSet<(i64, i64)>) -> HashSet<(i64, i64)>`";

pub(super) struct Verdict {
    pub(super) text: String,
    /// That of its `game_of_life`.
    pub(super) on_boards: Grade,
    /// That of its `step`.
    pub(super) on_plane: Grade,
    /// These three are measured only for a right `game_of_life`.
    pub(super) space: Option<Space>,
    pub(super) speed: Option<String>,
    pub(super) grows_too_fast: bool,
}

impl Verdict {
    /// One that does not get past `game_of_life`.
    pub(super) fn only(on_boards: Grade, text: String) -> Self {
        Self {
            text,
            on_boards,
            on_plane: Grade::Ungraded,
            space: None,
            speed: None,
            grows_too_fast: false,
        }
    }

    pub(super) fn has(&self, grade: Grade) -> bool {
        self.on_boards == grade || self.on_plane == grade
    }
}

/// The part of a verdict on one of the two functions.
struct Part {
    grade: Grade,
    text: String,
    /// The lesson that is nearest to a wrong `game_of_life`.
    lesson: Option<&'static str>,
}

impl Part {
    fn line(grade: Grade, text: &str) -> Self {
        Self { grade, text: line(text), lesson: None }
    }
}

/// With `is_an_experiment`, the reader has chosen the `yardstick`, and needs no next exercise.
pub(super) fn verdict(
    attempt: &Attempt,
    yardstick: &Attempt,
    is_an_experiment: bool,
) -> Result<Verdict> {
    let name = shlex::try_quote(&attempt.name)?;
    let study = format!("      See it beside a lesson: cargo study --attempt {name}\n");
    let built = match Built::new(attempt, Some(yardstick))? {
        Ok(built) => built,
        Err(Unbuilt::Lacks(name)) => {
            let why = format!(
                "Not judged: it uses `{name}`, which LeetCode has but this judge lacks. Here, only `std` and `itertools` are available."
            );
            return Ok(Verdict::only(Grade::Ungraded, line(&why)));
        }
        Err(Unbuilt::Errors(errors)) => {
            let verdict = "Correct: no. It does not compile.\nNext: fix the first error above.";
            return Ok(Verdict::only(
                Grade::Wrong,
                format!("{}\n\n{verdict}\n{study}", errors.trim_end()),
            ));
        }
    };

    let (findings, plane) = both(|| built.findings(), || on_plane(&built));
    let (findings, plane) = (findings?, plane?);
    let boards = on_boards(&built, &findings)?;
    let mut verdict = Verdict::only(boards.grade, boards.text);
    let is_correct = boards.grade == Grade::Right;
    if is_correct {
        let takes_large_boards = findings.failed_large.is_empty();
        let (notes, in_place) =
            both(|| notes(&built, &findings), || in_place::measure(&built, takes_large_boards));
        let in_place = in_place?;
        verdict.space = Some(in_place.space);
        verdict.text.extend(notes?.iter().chain([&in_place.line]).map(|it| line(it)));
    }
    if let Some(plane) = plane.or_else(|| is_correct.then(|| not_attempted(&built))) {
        verdict.on_plane = plane.grade;
        verdict.text += &plane.text;
    }
    if is_correct {
        let Speed { lines, brief, grows_too_fast } = speed::measure(&built, &yardstick.name)?;
        verdict.text.extend(lines.iter().map(|text| line(text)));
        (verdict.speed, verdict.grows_too_fast) = (brief, grows_too_fast);
    }
    let is_wrong = verdict.has(Grade::Wrong);
    if is_wrong {
        verdict.text.extend(built.warnings.iter().take(3).map(|warning| format!("{warning}\n\n")));
    }
    if is_wrong || !is_correct || !is_an_experiment {
        let Advice { next, lessons } = advice(Facts {
            on_boards: verdict.on_boards,
            on_plane: verdict.on_plane,
            nearest_lesson: boards.lesson,
            was_ended: findings.was_ended(),
            is_too_slow: findings.too_slow.is_some(),
            grows_too_fast: verdict.grows_too_fast,
            space: verdict.space,
            path_elsewhere: (!names::is_in_the_folder(attempt)).then_some(&name),
            uses_itertools: attempt.mentions("itertools"),
        });
        verdict.text += &line(&format!("Next: {next}"));
        verdict
            .text
            .extend(lessons.iter().map(|it| format!("      Lesson: {}\n", names::lesson(it))));
    }
    // The page cannot trace `step`.
    verdict.text.extend((verdict.on_boards == Grade::Wrong).then_some(study));
    Ok(verdict)
}

/// `Correct:`, on the boards that LeetCode sends.
fn on_boards(built: &Built, findings: &Findings) -> Result<Part> {
    let only = |grade, text: String| Ok(Part::line(grade, &text));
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
    let prints = quoted(&prints?);
    let Account { text: trace, evidence, .. } = tracer.account(&tracer.trace(smallest), smallest);
    let words =
        explanation(smallest, &trace, findings.mistake.as_ref(), &evidence, Medium::Terminal);
    let text = format!("Correct: no. {count}:\n\n{}\n{words}{prints}\n", pictures(smallest));
    Ok(Part { grade: Grade::Wrong, text, lesson: Some(tracer.lesson()) })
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

/// `Infinite board:`, if it has a `step`.
fn on_plane(built: &Built) -> Result<Option<Part>> {
    Ok(Some(match built.on_plane()? {
        PlaneFindings::Unwritten => return Ok(None),
        PlaneFindings::Right(count) => {
            let text = format!(
                "Infinite board: yes, on all {count} patterns, negative and far apart too."
            );
            Part::line(Grade::Right, &text)
        }
        PlaneFindings::TooSlow(count, limit) => {
            let text = format!(
                "Not judged: `step` is too slow. It is right on the first {count} patterns, which took over {} s together.",
                limit.as_secs()
            );
            Part::line(Grade::Ungraded, &text)
        }
        PlaneFindings::Wrong(cells, report) => {
            let prints = quoted(&built.program.prints_on_plane(&cells)?);
            let text = format!(
                "Infinite board: no. The smallest pattern that fails:\n\n{report}{prints}\n"
            );
            Part { grade: Grade::Wrong, text, lesson: None }
        }
    }))
}

fn not_attempted(built: &Built) -> Part {
    let hint = built.module.has_other_step.then(|| format!(" Its `step` would have to be {STEP}."));
    Part::line(
        Grade::Ungraded,
        &format!("Infinite board: not attempted.{}", hint.unwrap_or_default()),
    )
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
