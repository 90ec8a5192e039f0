//! Steps from outside a cell's turns that explain what happens in them, or why it has none.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use life_harness::recorder::{Origin, Probe};

use super::habits::Habits;
use super::run::{Access, Action, Cell, Run, Step};
use super::story::Story;
use super::subject::Subject;
use super::summary::Role;
use super::traced::Traced;
use super::turns::Turn;

/// The most steps that are shown of where the loops went.
const LONGEST_DETOUR: usize = 8;

/// Each such step, with the reason for it. One that has several reasons gets the last.
pub(super) fn of(story: &Story<'_>, subject: &Subject<'_>) -> BTreeMap<usize, Role> {
    let roles = [
        (neighbors(story, &subject.samples), Role::Neighbor),
        (detour(story, subject), Role::Detour),
        (sources(story, &subject.habits), Role::Source),
    ];
    let with_its_role =
        |(steps, role): (BTreeSet<usize>, Role)| steps.into_iter().map(move |index| (index, role));
    roles.into_iter().flat_map(with_its_role).collect()
}

/// The steps that have put into a list, such as a saved row, what the story reads from it.
fn sources(story: &Story<'_>, habits: &Habits) -> BTreeSet<usize> {
    let run = &story.traced.run;
    let source = |&index: &usize| {
        let read = run.steps[index]
            .read()
            .filter(|it| it.cells.is_none() && !habits.is_fixed(it.probe))?;
        source_of(read, index, run)
            .filter(|&source| !is_a_plain_copy(story, source, read.variable()))
    };
    story.steps.iter().filter_map(source).collect()
}

/// Whether the step with this `index` declares the `list` before any cell's turn, or as the cell's own
/// row was at the start. That is what its reader expects, so it needs no line.
fn is_a_plain_copy(story: &Story<'_>, index: usize, list: &str) -> bool {
    let Traced { run, turns } = story.traced;
    let own_row = Vec::from_iter(run.board[story.cell.0].iter().map(|&cell| i64::from(cell)));
    let is_early = turns.first().is_none_or(|first| index < first.steps.start);
    run.steps[index].actions.iter().any(|action| match action {
        Action::Variable { origin: Origin::Let, name, value, .. } if name == list => {
            is_early || value.items() == Some(&own_row)
        }
        _ => false,
    })
}

/// The last step before `index` that has written the place of `read`, or has set its whole list.
fn source_of(read: &Access, index: usize, run: &Run) -> Option<usize> {
    let mut in_view = run.steps[index].in_view();
    let (list, _) = in_view.find(|(name, value)| *name == read.variable() && value.is_a_list())?;
    let sets_the_list = |action: &Action| matches!(action, Action::Variable { name, origin, .. } if name == list && *origin != Origin::Parameter);
    let is_it = |step: &Step| match step.write().filter(|write| write.variable() == list) {
        Some(write) => write.place == read.place,
        None => step.actions.iter().any(sets_the_list),
    };
    run.steps[..index].iter().rposition(is_it)
}

/// Where each live cell adds to its neighbors, a cell's count is made in their turns. These are the
/// first steps of each such turn that adds nothing though its cell was live, or something though it was dead.
fn neighbors(story: &Story<'_>, samples: &[Traced]) -> BTreeSet<usize> {
    let Traced { run, turns } = story.traced;
    let adding = blocks_that_add_to_neighbors(samples);
    let is_odd = |turn: &&Turn| {
        let mut changes = run.steps[turn.steps.clone()].iter().flat_map(|step| &step.changes);
        match run.at_start(turn.cell) {
            0 => changes.any(|change| run.cell_at(change.grid, change.index) == Some(story.cell)),
            _ => !run.writes_in(turn.steps.clone(), story.cell),
        }
    };
    let first_steps = |turn: &Turn| {
        let next_pass = run.passes.get(turn.pass + 1).map_or(usize::MAX, |pass| pass.steps.start);
        turn.steps
            .clone()
            .take_while(move |&index| index < next_pass && run.steps[index].write().is_none())
    };
    let is_near =
        |turn: &&Turn| are_neighbors(turn.cell, story.cell) && adding.contains(&turn.block(run));
    turns.iter().filter(is_near).filter(is_odd).flat_map(first_steps).collect()
}

/// The ids of the blocks in which one turn writes several neighbors of its cell.
fn blocks_that_add_to_neighbors(samples: &[Traced]) -> HashSet<usize> {
    let mut blocks = HashSet::new();
    for Traced { run, turns } in samples {
        for turn in turns {
            let steps = run.steps[turn.steps.clone()].iter();
            let written = steps.filter_map(|step| run.only_cell(step.write()?));
            let neighbors =
                HashSet::<Cell>::from_iter(written.filter(|&it| are_neighbors(it, turn.cell)));
            blocks.extend((neighbors.len() > 1).then(|| turn.block(run)));
        }
    }
    blocks
}

fn are_neighbors(one: Cell, other: Cell) -> bool {
    one.0.abs_diff(other.0).max(one.1.abs_diff(other.1)) == 1
}

/// If the loop that decides the cells never comes to this one: the steps that set that loop's counters,
/// from their last values before the cell's place to their first values after it.
fn detour(story: &Story<'_>, subject: &Subject<'_>) -> BTreeSet<usize> {
    let (Traced { run, turns }, habits) = (story.traced, &subject.habits);
    let Some((sample, longest)) = subject.longest_turn() else { return BTreeSet::new() };
    let block = longest.block(&sample.run);
    let turns = Vec::from_iter(turns.iter().filter(|turn| turn.block(run) == block));
    let mut reads = story.steps.iter().filter_map(|&index| run.steps[index].read());
    let is_counted_elsewhere = reads.any(|read| run.only_cell(read) != Some(story.cell));
    if is_counted_elsewhere || story.is_visited(subject) == Some(true) {
        return BTreeSet::new();
    }

    let next = turns.iter().rposition(|turn| turn.cell < story.cell).map_or(0, |last| last + 1);
    let start = next.checked_sub(1).map_or(0, |last| turns[last].steps.end);
    let end = turns.get(next).map_or(run.steps.len(), |turn| turn.steps.start + 1);
    let counters = counters_of(longest, &sample.run, habits);
    let sets = |index: usize, wanted: &dyn Fn(&Counter<'_>) -> bool| {
        let mut set = run.steps[index].actions.iter().filter_map(|it| Counter::set_by(it, habits));
        set.any(|counter| wanted(&counter))
    };
    let before = counters.iter().filter_map(|counter| {
        (0..start).rfind(|&index| sets(index, &|it| it.name == counter.name))
    });
    let between = (start..end).filter(|&index| sets(index, &|it| counters.contains(it)));
    before.chain(between.take(LONGEST_DETOUR)).collect()
}

/// A place where a loop's counter is set. Two loops often give theirs one name.
#[derive(PartialEq, Eq, Hash)]
struct Counter<'a> {
    name: &'a str,
    probe: Probe,
}

impl<'a> Counter<'a> {
    fn set_by(action: &'a Action, habits: &Habits) -> Option<Self> {
        Some(Self { name: habits.counter(action)?, probe: action.probe() })
    }
}

/// What moves the loops around `turn` on: the `for` loops and the call that it is in, and whatever
/// changes a variable from outside it.
fn counters_of<'a>(turn: &Turn, run: &'a Run, habits: &Habits) -> HashSet<Counter<'a>> {
    let pass = &run.passes[turn.pass];
    let around = run.passes.iter().filter(|it| it.steps.contains(&turn.steps.start));
    let declared = around.flat_map(|it| &run.steps[it.steps.start].actions).filter(|action| {
        matches!(action, Action::Variable { origin: Origin::Loop | Origin::Parameter, .. })
    });
    let inherited =
        HashSet::<&String>::from_iter(pass.variables[..pass.inherited].iter().map(|it| &it.name));
    let changed = run.steps.iter().flat_map(|step| &step.actions).filter(|action| {
        matches!(action, Action::Variable { origin, name, .. } if !origin.declares() && inherited.contains(name))
    });
    declared.chain(changed).filter_map(|action| Counter::set_by(action, habits)).collect()
}
