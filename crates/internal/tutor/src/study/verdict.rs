//! What the page knows of an attempt or an edited lesson. Its shape is `Verdict` in `page/walk.js`.

use anyhow::Result;
use life_judge::{Case, Findings, Outcome, PlaneFindings, Rows, Trial, explanation};
use serde_json::{Value, json};

use crate::built::{ATTEMPT, Built};
use crate::trace::Tracer;

/// The page wraps the lines of a report itself.
const UNWRAPPED: usize = 1000;

/// A verdict with no results.
pub(super) fn only(summary: &str, report: &str) -> Value {
    json!({ "summary": summary, "report": report, "results": [] })
}

/// The verdict on an attempt, with its trace on each board, and the lesson that is nearest to it.
pub(super) fn of_attempt(
    built: &Built,
    mut findings: Findings,
    boards: &[&Rows],
) -> Result<(Value, &'static str)> {
    let (mut verdict, lesson) = match built.unwritten(&findings) {
        Some(what) => (only(&format!("Nothing to judge yet: {what}."), ""), "copy-buffer"),
        None => {
            let tracer = Tracer::new(built)?;
            findings.mistake.iter_mut().for_each(|it| it.rule_out(|sign| tracer.rules_out(sign)));
            let outcomes = built.program.boards(ATTEMPT, boards)?;
            (of_boards(&findings, boards, outcomes, Some(&tracer))?, tracer.lesson())
        }
    };
    let on_plane = match built.on_plane()? {
        PlaneFindings::Unwritten => "",
        PlaneFindings::Right(_) => " Its `step` is right.",
        PlaneFindings::TooSlow(..) => " Its `step` is too slow to judge.",
        PlaneFindings::Wrong(_, report) => {
            verdict["report"] =
                format!("Infinite board: no. The smallest pattern that `step` fails:\n\n{report}")
                    .into();
            " Its `step` is wrong."
        }
    };
    verdict["summary"] =
        format!("{}{on_plane}", verdict["summary"].as_str().unwrap_or_default()).into();
    Ok((verdict, lesson))
}

/// The judge's verdict on a `game_of_life`, and its result and report on each board.
pub(super) fn of_boards(
    findings: &Findings,
    boards: &[&Rows],
    outcomes: Vec<Outcome<Rows>>,
    tracer: Option<&Tracer<'_>>,
) -> Result<Value> {
    let tried = findings.tried;
    let summary = match findings.failed.len() {
        0 if findings.too_slow.is_some() => {
            format!("is too slow to judge, but right on the first {tried} boards")
        }
        0 => format!("is right on all {tried} of the judge's boards"),
        _ if findings.was_ended() => "does not return on one of the judge's boards".to_owned(),
        count => format!("is wrong on {count} of the judge's {tried} boards"),
    };
    let mut verdict = only(&format!("Its `game_of_life` {summary}."), "");
    let result = |(&board, outcome): (&&Rows, Outcome<Rows>)| {
        let trial = Trial { case: Case::from_oracle("", board.clone()), outcome };
        let mut result = match &trial.outcome {
            Ok(result) if result.iter().map(Vec::len).eq(board.iter().map(Vec::len)) => {
                json!({ "board": board, "result": result })
            }
            Ok(_) => json!({ "board": board, "failure": "It changed the size of the board." }),
            Err(failure) => json!({ "board": board, "failure": failure.to_string() }),
        };
        let mut block = String::new();
        if let Some(tracer) = tracer {
            let traced = tracer.run(&trial)?;
            block = if trial.passed() { block } else { tracer.block(&traced, &trial)? };
            match &traced {
                Ok(run) => result["steps"] = json!(tracer.steps(run)),
                Err(why) => result["untraced"] = json!(why),
            }
        }
        if !trial.passed() {
            let report = explanation(&trial, &block, findings.mistake.as_ref(), UNWRAPPED);
            result["report"] = report
                .replace("Wrong cells are in [brackets]. The first", "The first wrong cell")
                .into();
        }
        Ok(result)
    };
    verdict["results"] = boards.iter().zip(outcomes).map(result).collect::<Result<Value>>()?;
    Ok(verdict)
}
