//! An attempt's run as the page steps through it. Its shape is `TracedRun` in `page/trace.js`.

use std::collections::HashMap;

use life_harness::recorder::Access;
use serde_json::{Map, Value, json};

use crate::trace::{Action, Cell, Run, Step, Traced, Turn};

/// What the lesson beside the attempt does for a cell, while the attempt takes a step for it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Prepare,
    Read,
    Write,
    Second,
}

/// All of a step that the reader can see, apart from what it does.
#[derive(PartialEq)]
struct View {
    line: usize,
    turn: Option<(Cell, Phase)>,
    /// Their numbers in the list of all variables.
    variables: Vec<usize>,
    other_grid: Option<usize>,
}

/// `last_line` is that of a panic, and `wrong_step` an index into the run's steps.
pub(super) fn json(traced: &Traced, last_line: Option<usize>, wrong_step: Option<usize>) -> Value {
    let (run, main_turns) = (&traced.run, traced.main_turns());
    // A variable has the same value in many steps, so each name and value is written once.
    let (mut numbers, mut variables) = (HashMap::new(), Vec::new());
    let (mut steps, mut last, mut wrong) = (Vec::new(), None, None);
    for (index, step) in run.steps.iter().enumerate() {
        let is_end = index + 1 == run.steps.len();
        let number = |variable @ (name, value)| {
            *numbers.entry(variable).or_insert_with(|| {
                variables.push(json!({ "name": name, "value": value }));
                variables.len() - 1
            })
        };
        let view = View {
            line: last_line.filter(|_| is_end).unwrap_or(step.line),
            turn: traced
                .turn_at(index)
                .map(|it| (it.cell, phase(run, index, it, main_turns[&it.cell]))),
            variables: step.in_view().map(number).collect(),
            other_grid: step.other_grid,
        };
        let deeds = Vec::from_iter(step.actions.iter().filter_map(|action| deed(run, action)));
        let looks_the_same = last.as_ref().is_some_and(|last: &(View, Vec<Value>)| {
            let is_same_place =
                (last.0.line, last.0.turn.map(|it| it.0)) == (view.line, view.turn.map(|it| it.0));
            is_same_place
                && last.0.variables == view.variables
                && (last.1 == deeds || deeds.is_empty())
        });
        if is_end || !looks_the_same || !step.changes.is_empty() {
            steps.push(of_step(step, &view, &deeds));
            last = Some((view, deeds));
        }
        wrong = wrong.or((wrong_step == Some(index)).then(|| steps.len() - 1));
    }
    let grids = run
        .grids
        .iter()
        .map(|it| json!({ "name": it.name, "border": it.border, "cells": it.cells }));
    // `json!` would copy the steps.
    let mut whole = json!({ "grids": Value::from_iter(grids), "wrongStep": wrong });
    (whole["steps"], whole["variables"]) = (steps.into(), variables.into());
    whole
}

/// In its `main` turn a cell is being read until it is written, or else until that turn's last step.
fn phase(run: &Run, index: usize, turn: &Turn, main: &Turn) -> Phase {
    if turn.steps.start < main.steps.start {
        Phase::Prepare
    } else if turn.steps.start > main.steps.start {
        Phase::Second
    } else if index + 1 == turn.steps.end || run.writes_in(turn.steps.start..index + 1, turn.cell) {
        Phase::Write
    } else {
        Phase::Read
    }
}

/// A long run has many steps, so what a step lacks is left out.
fn of_step(step: &Step, view: &View, deeds: &[Value]) -> Value {
    let set = step.actions.iter().filter_map(|action| match action {
        Action::Variable { name, .. } => Some(name.as_str()),
        _ => None,
    });
    let changes = step
        .changes
        .iter()
        .map(|it| json!({ "grid": it.grid, "index": it.index, "value": it.value }));
    let fields = [
        ("line", view.line.into()),
        ("cell", view.turn.map(|((row, column), _)| vec![row, column]).into()),
        ("phase", view.turn.map(|(_, phase)| format!("{phase:?}").to_lowercase()).into()),
        ("variables", view.variables.clone().into()),
        ("set", Value::from_iter(set)),
        ("deeds", deeds.into()),
        ("changes", Value::from_iter(changes)),
        ("otherGrid", view.other_grid.into()),
    ];
    let is_there =
        |(_, value): &(_, Value)| !value.is_null() && !value.as_array().is_some_and(Vec::is_empty);
    Map::from_iter(
        fields.into_iter().filter(is_there).map(|(name, value)| (name.to_owned(), value)),
    )
    .into()
}

/// An action that the page puts into words. A variable's new value is only marked.
fn deed(run: &Run, action: &Action) -> Option<Value> {
    let access = |kind, Access { place, value, cells, .. }: &Access, before: Option<i64>| {
        let cells = cells
            .as_ref()
            .map(|it| json!({ "grid": it.grid, "start": it.range.start, "end": it.range.end }));
        json!({ "kind": kind, "place": place, "value": value, "cells": cells, "before": before })
    };
    match action {
        Action::Read(read) => Some(access("read", read, run.value_before(read))),
        Action::Write(write) => Some(access("write", write, None)),
        Action::Return { value, .. } => Some(json!({ "kind": "return", "value": value })),
        Action::Jump { jump, .. } => {
            Some(json!({ "kind": "jump", "keyword": format!("{jump:?}").to_lowercase() }))
        }
        Action::Variable { .. } => None,
    }
}
