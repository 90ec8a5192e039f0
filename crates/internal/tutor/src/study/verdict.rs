//! What the page knows of an attempt or an edited lesson. Its shape is `Verdict` in `page/walk.js`.

use anyhow::Result;
use life_judge::{Case, Findings, Medium, Outcome, PlaneFindings, Rows, Trial, explanation};
use serde_json::{Value, json};

use super::steps;
use crate::built::{ATTEMPT, Built};
use crate::trace::{Account, Tracer};

/// A verdict with no results.
pub(super) fn only(summary: &str) -> Value {
    json!({ "summary": summary, "report": "", "results": [] })
}

/// The verdict on an attempt that does not compile.
pub(super) fn of_errors(errors: &str) -> Value {
    let mut verdict = only("");
    verdict["failure"] = "It does not compile.".into();
    verdict["report"] = errors.into();
    verdict
}

/// The verdict on an attempt, with its trace on each board, and the lesson that is nearest to it.
pub(super) fn of_attempt(
    built: &Built,
    findings: &Findings,
    boards: &[&Rows],
) -> Result<(Value, &'static str)> {
    let (mut verdict, lesson) = match built.unwritten(findings) {
        Some(what) => (only(&format!("Nothing to judge yet: {what}.")), "copy-buffer"),
        None => {
            let tracer = Tracer::new(built);
            let outcomes = built.program.boards(ATTEMPT, boards)?;
            // The page steps through the four alone. Of those, saved rows are most like a copy.
            let lesson = match tracer.lesson() {
                "row-buffer" => "copy-buffer",
                lesson => lesson,
            };
            (of_boards(findings, boards, outcomes, Some(&tracer)), lesson)
        }
    };
    verdict["onPlane"] = match built.on_plane()? {
        PlaneFindings::Unwritten => Value::Null,
        PlaneFindings::Right(_) => "right".into(),
        PlaneFindings::TooSlow(..) => "too slow to judge".into(),
        PlaneFindings::Wrong(_, report) => {
            verdict["report"] =
                format!("Infinite board: no. The smallest pattern that `step` fails:\n\n{report}")
                    .into();
            "wrong".into()
        }
    };
    Ok((verdict, lesson))
}

/// The judge's verdict on a `game_of_life`, and its result and report on each board.
pub(super) fn of_boards(
    findings: &Findings,
    boards: &[&Rows],
    outcomes: Vec<Outcome<Rows>>,
    tracer: Option<&Tracer<'_>>,
) -> Value {
    let tried = findings.tried;
    let summary = match findings.failed.len() {
        0 if findings.too_slow.is_some() => {
            format!("is too slow to judge, but right on the first {tried} boards")
        }
        0 => format!("is right on all {tried} of the judge's boards"),
        _ if findings.was_ended() => "does not return on one of the judge's boards".to_owned(),
        count => format!("is wrong on {count} of the judge's {tried} boards"),
    };
    let mut verdict = only(&format!("Its `game_of_life` {summary}."));
    verdict["failsOn"] = json!(findings.failed.first().map(|trial| &trial.case.before));
    let result = |(&board, outcome): (&&Rows, _)| {
        of_trial(&Trial { case: Case::from_oracle(board.clone()), outcome }, findings, tracer)
    };
    verdict["results"] = boards.iter().zip(outcomes).map(result).collect();
    verdict
}

fn of_trial(trial: &Trial, findings: &Findings, tracer: Option<&Tracer<'_>>) -> Value {
    let board = &trial.case.before;
    let mut result = match &trial.outcome {
        Ok(result) if result.iter().map(Vec::len).eq(board.iter().map(Vec::len)) => {
            json!({ "board": board, "result": result })
        }
        Ok(_) => json!({ "board": board, "failure": "It changed the size of the board." }),
        Err(failure) => json!({ "board": board, "failure": failure.to_string() }),
    };
    let mut account = Account::default();
    if let Some(tracer) = tracer {
        let (traced, mut overflow) = (tracer.trace(trial), None);
        if !trial.passed() {
            account = tracer.account(&traced, trial);
            overflow = tracer.overflow(trial);
        }
        match &traced {
            Ok(traced) => {
                let last_line = tracer.panic_line(traced, trial);
                result["traced"] = steps::json(traced, last_line, account.wrong_step, overflow);
            }
            Err(why) => result["untraced"] = json!(why),
        }
    }
    if !trial.passed() {
        let mistake = findings.mistake.as_ref();
        result["report"] =
            explanation(trial, &account.text, mistake, &account.evidence, Medium::Page).into();
    }
    result
}
