//! The sentences under a trace. Each says something that was seen, and that the steps alone would hide.

use std::collections::HashSet;

use life_harness::recorder::{BOARD, Origin};

use super::run::{Action, Run, Step};
use super::story::Story;
use super::subject::Subject;
use super::traced::Traced;
use super::turns::Turn;
use super::unread;

/// These can write a cell with no probe on the write. That is noticed only if the value changes.
const HIDDEN_WRITES: [&str; 7] =
    ["swap", "replace", "take", "fill", "clone_from", "clone_into", "copy_"];

/// What has to be said if the steps do not end with the cell being stored.
pub(super) fn on_writes(subject: &Subject<'_>, story: &Story<'_>) -> Option<String> {
    let (run, cell) = (&story.traced.run, story.cell);
    if run.last_change(cell) > story.store {
        return Some("This cell is changed where the trace cannot see it.".to_owned());
    }
    let never_writes =
        |place: &str, is_in_the_board| match may_hide_a_write(subject, is_in_the_board) {
            true => format!("It never writes a new value into {place}"),
            false => format!("It never writes {place}"),
        };
    let Some(store) = story.store else { return Some(never_writes("this cell", true) + ".") };
    if story.main_turn.is_some_and(|turn| turn.steps.start > store) {
        return Some(format!(
            "{} after line {}.",
            never_writes("this cell", true),
            run.steps[store].line
        ));
    }
    let is_stored_with_others = run.only_cell(run.steps[store].write()?).is_none();
    let place = left_out_of_a_grid(subject, story).filter(|_| is_stored_with_others)?;
    Some(never_writes(&place, false) + ".")
}

/// Whether the code may write a cell of the board, or else of another grid, in a way that has no probe.
fn may_hide_a_write(subject: &Subject<'_>, is_in_the_board: bool) -> bool {
    let changes_one =
        |step: &&Step| step.changes.iter().any(|it| (it.grid == BOARD) == is_in_the_board);
    let mut changes =
        subject.samples.iter().flat_map(|it| &it.run.steps).filter(changes_one).peekable();
    match changes.peek() {
        Some(_) => changes.any(|step| step.write().is_none_or(|write| write.is_inferred)),
        None => HIDDEN_WRITES.iter().any(|name| subject.built.module.text.contains(name)),
    }
}

/// The cell's place in a second grid, if other cells write their own places there, and this one does not.
fn left_out_of_a_grid(subject: &Subject<'_>, story: &Story<'_>) -> Option<String> {
    let (run, (row, column)) = (&story.traced.run, story.cell);
    let mut filled = HashSet::new();
    for sample @ Traced { run, .. } in &subject.samples {
        for turn in sample.main_turns().into_values() {
            let writes = run.steps[turn.steps.clone()].iter().filter_map(Step::write);
            let own = writes.filter(|write| run.only_cell(write) == Some(turn.cell));
            let grids =
                own.filter_map(|write| run.covers(write, turn.cell)).filter(|&it| it != BOARD);
            filled.extend(grids.map(|grid| &run.grids[grid].name));
        }
    }
    let written = run.steps.iter().filter_map(|step| run.covers(step.write()?, story.cell));
    let written = Vec::from_iter(written.filter(|&it| it != BOARD).map(|it| &run.grids[it].name));
    let mut others = run.grids.iter().skip(1);
    let grid = others.find(|grid| filled.contains(&grid.name) && !written.contains(&&grid.name))?;
    Some(format!("{}[{}][{}]", grid.name, row + grid.border, column + grid.border))
}

/// What is odd about the count in the cell's main turn.
pub(super) fn on_reads(subject: &Subject<'_>, story: &Story<'_>) -> Vec<String> {
    let Some(turn) = story.main_turn else { return Vec::new() };
    let run = &story.traced.run;
    let remarks = [
        carried_in(subject, run, turn),
        read_too_late(run, turn),
        unread::remark(subject, story, turn),
    ];
    remarks.into_iter().flatten().collect()
}

/// A count that is not reset: it comes from outside, depends on the cells, and is only ever added to.
fn carried_in(subject: &Subject<'_>, run: &Run, turn: &Turn) -> Option<String> {
    let pass = &run.passes[turn.pass];
    let is_only_added_to = |wanted: &str| {
        let actions = run.steps[turn.steps.clone()].iter().flat_map(|step| &step.actions);
        let changes = Vec::from_iter(
            actions.filter(|it| matches!(it, Action::Variable { name, .. } if name == wanted)),
        );
        let adds = |it: &&Action| {
            matches!(it, Action::Variable { origin: Origin::Update, .. })
                && !subject.habits.is_fixed(it.probe())
        };
        !changes.is_empty() && changes.iter().all(adds)
    };
    let inherited = pass.variables[..pass.inherited].iter().filter(|_| pass.steps == turn.steps);
    inherited.rev().find_map(|variable| {
        let (name, value) = (&variable.name, variable.value.as_ref()?);
        (value.number()? != 0 && is_only_added_to(name) && !is_a_running_sum(subject, name))
            .then(|| format!("`{name}` is already {value} when this cell's turn begins."))
    })
}

/// Whether something is also taken off that variable, as when a window slides along a row.
fn is_a_running_sum(subject: &Subject<'_>, wanted: &str) -> bool {
    let actions =
        subject.samples.iter().flat_map(|it| &it.run.steps).flat_map(|step| &step.actions);
    let changes = Vec::from_iter(actions.filter_map(|action| match action {
        Action::Variable { name, origin, value, .. } if name == wanted => {
            Some((*origin, value.number()))
        }
        _ => None,
    }));
    changes.windows(2).any(|pair| matches!(pair, [(_, old), (Origin::Update, new)] if new < old))
}

/// A neighbor that has been turned from live to dead, or from dead to live, before it is read.
fn read_too_late(run: &Run, turn: &Turn) -> Option<String> {
    turn.steps.clone().find_map(|index| {
        let read = run.steps[index].read()?;
        let neighbor = run.only_cell(read).filter(|&cell| cell != turn.cell)?;
        run.value_before(read).filter(|before| read.value.number() == Some(1 - before))?;
        let writes_it = |step: &&Step| {
            step.write().is_some_and(|it| run.covers(it, neighbor) == run.covers(read, neighbor))
        };
        let line = run.steps[..index].iter().rfind(writes_it)?.line;
        Some(format!("It reads {} after line {line} has changed it.", read.place))
    })
}
