//! An attempt's run as the page steps through it. Its shape is `TracedRun` in `page/trace.js`.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use serde_json::{Map, Value, json};

use crate::trace::{Access, Action, Cell, Omission, Overflow, Run, Step, Traced, Turn, WrongStep};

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

/// `last_line` is that of a panic.
pub(super) fn json(
    traced: &Traced,
    last_line: Option<usize>,
    wrong_step: Option<WrongStep>,
    overflow: Option<Overflow>,
) -> Value {
    let (run, places) = (&traced.run, places_of_turns(traced));
    // A variable has the same value in many steps, so each name and value is written once.
    let (mut numbers, mut variables) = (HashMap::new(), Vec::new());
    let (mut steps, mut last, mut times) = (Vec::new(), None, 1);
    // For each step of the run, the step of the page that shows it.
    let mut shown_in = Vec::new();
    for (index, step) in run.steps.iter().enumerate() {
        let is_end = index + 1 == run.steps.len();
        let mut number = |variable @ (name, value)| {
            *numbers.entry(variable).or_insert_with(|| {
                variables.push(json!({ "name": name, "value": value }));
                variables.len() - 1
            })
        };
        let view = View {
            line: last_line.filter(|_| is_end).unwrap_or(step.line),
            turn: traced
                .turn_at(index)
                .map(|it| (it.cell, phase(run, index, it, places[&it.steps.start]))),
            variables: step.in_view().map(|(name, value)| number((name, value.text()))).collect(),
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
        // To read one place twice may be the very slip.
        let reads_again = step.read().is_some()
            && last
                .as_ref()
                .is_some_and(|(last, its_deeds)| last.line == view.line && *its_deeds == deeds);
        times = if reads_again { times + 1 } else { 1 };
        if is_end || !looks_the_same || reads_again || !step.changes.is_empty() {
            steps.push(of_step(step, &view, &deeds, times));
            last = Some((view, deeds));
        }
        shown_in.push(steps.len() - 1);
    }
    let grids = run
        .grids
        .iter()
        .map(|it| json!({ "name": it.name, "border": it.border, "cells": it.cells }));
    let omission = wrong_step.and_then(|it| it.omission).map(|omission| match omission {
        Omission::InTheBoard => "board",
        Omission::InItsTurn => "turn",
    });
    let overflow = overflow.map(|Overflow { step, line, message }| {
        json!({ "step": shown_in.get(step), "line": line, "message": message })
    });
    // `json!` would copy the steps.
    let mut whole = json!({
        "grids": Value::from_iter(grids),
        "wrongStep": wrong_step.map(|it| shown_in[it.index]),
        "omission": omission,
        "overflow": overflow,
    });
    (whole["steps"], whole["variables"]) = (steps.into(), variables.into());
    whole
}

/// For each turn, by its first step: whether it comes before the cell's main turn, or is a second pass. A
/// loop that only comes to a cell again, as an endless one does, is neither.
fn places_of_turns(traced: &Traced) -> HashMap<usize, Option<Phase>> {
    let (run, main_turns, mut seen) = (&traced.run, traced.main_turns(), HashSet::new());
    let place = |turn: &Turn| {
        let is_new = seen.insert((turn.cell, turn.block(run)));
        let phase = match turn.steps.start.cmp(&main_turns[&turn.cell].steps.start) {
            Ordering::Less => Some(Phase::Prepare),
            Ordering::Greater if is_new => Some(Phase::Second),
            _ => None,
        };
        (turn.steps.start, phase)
    };
    traced.turns.iter().map(place).collect()
}

/// In a turn with no such `place`, a cell is being read until it is written, or else until the last step.
fn phase(run: &Run, index: usize, turn: &Turn, place: Option<Phase>) -> Phase {
    if let Some(phase) = place {
        phase
    } else if index + 1 == turn.steps.end || run.writes_in(turn.steps.start..index + 1, turn.cell) {
        Phase::Write
    } else {
        Phase::Read
    }
}

/// A long run has many steps, so what a step lacks is left out.
fn of_step(step: &Step, view: &View, deeds: &[Value], times: usize) -> Value {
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
        ("times", (times > 1).then_some(times).into()),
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
    let access = |kind, access: &Access, before: Option<i64>| {
        let Access { place, value, cells, .. } = access;
        let cells = cells
            .as_ref()
            .map(|it| json!({ "grid": it.grid, "start": it.range.start, "end": it.range.end }));
        json!({ "kind": kind, "place": place, "variable": access.variable(),
 "value": value.text(), "cells": cells, "before": before })
    };
    match action {
        Action::Read(read) => Some(access("read", read, run.value_before(read))),
        Action::Write(write) => Some(access("write", write, None)),
        Action::Lookup { call, key, value, .. } => Some(
            json!({ "kind": "lookup", "call": format!("{call}({key})"), "value": value.text() }),
        ),
        Action::Return { value, .. } => Some(json!({ "kind": "return", "value": value.text() })),
        Action::Jump { jump, .. } => {
            Some(json!({ "kind": "jump", "keyword": format!("{jump:?}").to_lowercase() }))
        }
        Action::Variable { .. } => None,
    }
}
