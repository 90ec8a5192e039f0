//! The last steps of a run that panics, never ends, or gives a board of another size.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

use life_attempts::Module;
use life_judge::{Failure, Trial};

use super::run::{Run, Step};
use super::summary::{LastLine, Role, Summary, Told};

/// More steps than could ever be shown.
const LAST_STEPS: usize = 200;

pub(super) fn summary(run: &Run, trial: &Trial, module: &Module) -> Summary {
    let end = run.steps.len() - 1;
    let mut steps = end.saturating_sub(LAST_STEPS)..end;
    let (mut last_line, mut remarks) = (None, Vec::new());
    let title = if let Some(line) = panic_line(run, trial, module) {
        let values = values_on(line, &run.steps[end], module);
        last_line = Some(LastLine { line, parts: [vec!["panics".to_owned()], values].concat() });
        "the panic"
    } else if let Some(Repeated { lines, last_round }) = repeated(run).filter(|_| run.is_cut) {
        // What the loop's condition depends on may be the only thing to see.
        let parts = values_on(*lines.start(), &run.steps[last_round.end], module);
        last_line = (!parts.is_empty()).then_some(LastLine { line: *lines.start(), parts });
        steps = last_round;
        remarks.push(match lines.into_inner() {
            (first, last) if first == last => format!("Line {first} repeats."),
            (first, last) => format!("Lines {first} to {last} repeat."),
        });
        "the trace was stopped"
    } else {
        "it ended"
    };
    let title = format!("the last steps of your code before {title}");
    let steps = steps.map(|index| Told {
        index,
        role: Role::Own,
        begins_its_turn: false,
        for_another_cell: None,
    });
    Summary { title, cell: None, steps: steps.collect(), last_line, remarks }
}

/// The reader's line at which `trial` panicked, if it did. For a panic inside a library, it is the last line
/// that was seen to run.
pub(super) fn panic_line(run: &Run, trial: &Trial, module: &Module) -> Option<usize> {
    let Err(Failure::Panic { place, .. }) = &trial.outcome else { return None };
    module.line_of(place).or(run.steps.last().map(|step| step.line))
}

/// The variables that `line` names, as they are at `step`.
fn values_on(line: usize, step: &Step, module: &Module) -> Vec<String> {
    let code = module.text.lines().nth(line - 1).unwrap_or_default();
    let code = code.split("//").next().unwrap_or_default();
    let words = HashSet::<&str>::from_iter(code.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let named = step.in_view().filter(|(name, _)| words.contains(name));
    named.map(|(name, value)| format!("{name} = {value}")).collect()
}

struct Repeated {
    lines: RangeInclusive<usize>,
    /// The steps from one pass through the first of those lines to the next.
    last_round: Range<usize>,
}

/// What the outermost function that still runs does in the second half of a run that was stopped.
fn repeated(run: &Run) -> Option<Repeated> {
    let second_half = &run.steps[run.steps.len() / 2..];
    let function = second_half.iter().min_by_key(|step| step.depth)?.function;
    let lines =
        || second_half.iter().filter(|step| step.function == function).map(|step| step.line);
    let lines = lines().min()?..=lines().max()?;
    let starts = run.passes.iter().rev().map(|pass| pass.steps.start);
    let mut starts = starts.filter(|&start| run.steps[start].line == *lines.start());
    let end = starts.next().unwrap_or(run.steps.len() - 1);
    Some(Repeated { lines: lines.clone(), last_round: starts.next().unwrap_or(end)..end })
}
