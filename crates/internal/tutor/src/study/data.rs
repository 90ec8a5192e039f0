//! All that the page knows. Its shape is the type `Data` in `page/walk.js`.

use std::fs;

use anyhow::{Context, Result};
use life_attempts::{Attempt, cargo::workspace, nearby};
use life_formats::{BUILTINS, World};
use life_input::LEETCODE_EXAMPLE;
use life_judge::{Findings, LEETCODE_SIDE, Rows, every_3x3, judge, random_cases};
use serde_json::{Value, json};

use super::code::{self, Anchor};
use super::solutions::{LESSONS, Lesson, NO_TRICK_LINES, Pass, no_trick};
use super::{lesson, verdict};
use crate::built::{Built, Unbuilt};
use crate::names;

const BOARDS: [(&str, &str); 3] = [
    ("LeetCode's example 1", LEETCODE_EXAMPLE),
    ("LeetCode's example 2", "[[1,1],[1,0]]"),
    ("births past the edge", "[[1,1,1,0],[0,0,0,1],[0,0,0,1],[0,0,0,1]]"),
];
const PATTERNS: [&str; 6] = ["block", "blinker", "toad", "glider", "r-pentomino", "pulsar"];

/// The page for a board that was `given`, and maybe with an attempt.
pub(super) fn json(given: Option<Rows>, attempt: Option<&Attempt>) -> Result<Value> {
    let judged = |lesson: &Lesson| {
        judge(life_cases::internal::sound_boards(), &|boards| lesson.run(Pass::Whole, boards))
    };
    let findings = LESSONS.iter().map(judged).collect::<Result<Vec<_>>>()?;
    let built = attempt.map(|attempt| Built::new(attempt, None)).transpose()?;
    let built = match built {
        Some(Ok(built)) => Some(Ok((built.findings()?, built))),
        Some(Err(unbuilt)) => Some(Err(unbuilt)),
        None => None,
    };

    let mut named = named()?;
    let failing = |name: &str, findings: &Findings| {
        Some((
            format!("the smallest that {name} fails"),
            findings.failed.first()?.case.before.clone(),
        ))
    };
    let written = built.iter().flatten().find(|(findings, it)| it.unwritten(findings).is_none());
    let own = written.and_then(|(findings, _)| failing("your attempt", findings));
    let is_given = given.is_some();
    let start = given.or(own.clone().map(|own| own.1)).unwrap_or(named[0].1.clone());
    named
        .extend(own.into_iter().chain(
            LESSONS.iter().zip(&findings).filter_map(|(it, found)| failing(it.name, found)),
        ));
    if named.iter().all(|(_, board)| *board != start) {
        named.push(("the board that you gave".to_owned(), start.clone()));
    }
    // Code that ends its process is not run on the boards after that one, so the start comes first.
    let others = named.iter().map(|(_, board)| board).filter(|board| **board != start);
    let boards: Vec<&Rows> = [&start].into_iter().chain(others).collect();

    let mut solutions = vec![no_trick()];
    for (lesson, findings) in LESSONS.iter().zip(&findings) {
        solutions.push(of_lesson(lesson, findings, &boards)?);
    }
    let mut pair = ["no-trick", "copy-buffer"];
    if let Some((attempt, built)) = attempt.zip(built) {
        let source = String::from_utf8_lossy(&fs::read(&attempt.file)?).into_owned();
        let file = nearby(&attempt.file).to_string_lossy();
        let mut pane = pane(["attempt", &attempt.name, &file], &source, 0, &[]);
        let lesson;
        (pane["verdict"], lesson) = match built {
            Ok((findings, built)) => verdict::of_attempt(&built, &findings, &boards)?,
            Err(Unbuilt::Errors(errors)) => (verdict::of_errors(&errors), pair[1]),
            Err(Unbuilt::Lacks(name)) => {
                (verdict::only(&format!("It uses `{name}`, which this judge lacks.")), pair[1])
            }
        };
        pane["argument"] = shlex::try_quote(&attempt.name)?.into();
        pair = ["attempt", lesson];
        solutions.push(pane);
    }
    Ok(json!({
        "start": start,
        "isGiven": is_given,
        "pair": pair,
        "largest": LEETCODE_SIDE,
        "named": named.iter().map(|(name, board)| json!({ "name": name, "board": board })).collect::<Value>(),
        "solutions": solutions,
        "right": every_3x3().map(|case| case.after[1][1]).collect::<Value>(),
        "noTrick": every_3x3().map(|case| no_trick::center(&case.before)).collect::<Value>(),
    }))
}

/// What every pane has. `skipped` lines of the file come before `source`.
fn pane([name, idea, file]: [&str; 3], source: &str, skipped: usize, anchors: &[Anchor]) -> Value {
    let source = source
        .trim_start_matches('\u{feff}')
        .trim_end()
        .replace("\r\n", "\n")
        .replace('\t', "    ");
    let lines = code::colored(&source);
    let running = code::running_lines(&lines, anchors);
    json!({ "name": name, "idea": idea, "file": file, "lines": lines, "firstLine": skipped + 1, "running": running })
}

fn no_trick() -> Value {
    let labels = [
        "no-trick",
        "Wrong: write straight over the board",
        "crates/internal/tutor/src/study/no_trick.rs",
    ];
    let mut pane = pane(labels, no_trick::SOURCE, 0, NO_TRICK_LINES);
    pane["codes"] = json!([0, 1, 0, 1]);
    pane
}

fn of_lesson(lesson: &Lesson, findings: &Findings, boards: &[&Rows]) -> Result<Value> {
    let file = names::lesson(lesson.name);
    let source = fs::read_to_string(workspace().join(&file));
    let source =
        source.with_context(|| format!("cannot read {file}; `cargo study` needs the checkout"))?;
    let lines: Vec<_> = source.trim_start_matches('\u{feff}').lines().collect();
    let (top, code) = lines.split_at(
        lines.iter().take_while(|line| line.starts_with("//!") || line.is_empty()).count(),
    );
    let idea = top
        .first()
        .map_or("", |line| line.trim_start_matches(['/', '!', ' ']).trim_end_matches('.'));
    let mut pane = pane([lesson.name, idea, &file], &code.join("\n"), top.len(), lesson.lines);
    pane["lesson"] = lesson::html(top).into();
    match codes(lesson)?.filter(|_| findings.failed.is_empty()) {
        Some(codes) => pane["codes"] = json!(codes),
        None => {
            let outcomes = lesson.run(Pass::Whole, boards)?;
            pane["verdict"] = verdict::of_boards(findings, boards, outcomes, None);
        }
    }
    Ok(pane)
}

/// What the first pass leaves in a cell that stays dead, is born, dies and lives on. Only if that
/// is always the same can the page follow it on any board.
fn codes(lesson: &Lesson) -> Result<Option<[Option<i32>; 4]>> {
    let cases = random_cases([(LEETCODE_SIDE, LEETCODE_SIDE); 3]);
    let outcomes =
        lesson.run(Pass::First, &cases.iter().map(|case| &case.before).collect::<Vec<_>>())?;
    let mut codes = [None; 4];
    let is_steady = cases.iter().zip(outcomes).all(|(case, outcome)| {
        let fates = case
            .before
            .concat()
            .into_iter()
            .zip(case.after.concat())
            .map(|(was, next)| 2 * was + next);
        outcome.is_ok_and(|board| {
            fates
                .zip(board.concat())
                .all(|(fate, code)| *codes[fate as usize].get_or_insert(code) == code)
        })
    });
    Ok(is_steady.then_some(codes))
}

fn named() -> Result<Vec<(String, Rows)>> {
    let entry = |name: &str, world: World| {
        let margin = if matches!(world, World::Pattern(_)) { 2 } else { 0 };
        Ok((name.to_owned(), world.to_board(world.frame().grown(margin))?.to_rows()))
    };
    let boards = BOARDS.map(|(name, text)| entry(name, life_formats::read(text.as_bytes())?.world));
    let patterns = BUILTINS.iter().filter(|builtin| PATTERNS.contains(&builtin.name));
    boards.into_iter().chain(patterns.map(|builtin| entry(builtin.name, builtin.world()))).collect()
}
