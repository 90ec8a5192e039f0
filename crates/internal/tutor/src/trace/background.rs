//! Steps from outside a cell's turns that explain what happens in them, or why it has none.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use life_harness::recorder::{Origin, Probe};

use super::habits::Habits;
use super::run::{Access, Action, Run, Step};
use super::story::Story;
use super::subject::Subject;
use super::summary::Role;
use super::traced::Traced;
use super::turns::Turn;

/// The most steps that are shown of where the loops went.
const LONGEST_DETOUR: usize = 8;

/// Each such step, with the reason for it. One that has several reasons gets the last.
pub(super) fn of(
    story: &Story<'_>,
    Subject { samples, habits, .. }: &Subject<'_>,
) -> BTreeMap<usize, Role> {
    let roles =
        [(detour(story, samples, habits), Role::Detour), (sources(story, habits), Role::Source)];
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
    };
    story.steps.iter().filter_map(source).filter(|&index| !is_a_plain_copy(story, index)).collect()
}

/// Whether the step with this `index` declares a list before any cell's turn, or as the cell's own row
/// was at the start. That is what its reader expects, so it needs no line.
fn is_a_plain_copy(story: &Story<'_>, index: usize) -> bool {
    let Traced { run, turns } = story.traced;
    let own_row = Vec::from_iter(run.board[story.cell.0].iter().map(|&cell| i64::from(cell)));
    let is_early = turns.first().is_none_or(|first| index < first.steps.start);
    run.steps[index].actions.iter().any(|action| {
        matches!(action, Action::Variable { origin: Origin::Let, value, .. } if is_early || value.items() == Some(&own_row))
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

/// If the loop that decides the cells never comes to this one: the steps that set that loop's counters,
/// from their last values before the cell's place to their first values after it.
fn detour(story: &Story<'_>, samples: &[Traced], habits: &Habits) -> BTreeSet<usize> {
    let Traced { run, turns } = story.traced;
    let all = samples.iter().flat_map(|sample| sample.turns.iter().map(move |turn| (sample, turn)));
    let Some((sample, longest)) = all.max_by_key(|(_, turn)| turn.steps.len()) else {
        return BTreeSet::new();
    };
    let block = longest.block(&sample.run);
    let turns = Vec::from_iter(turns.iter().filter(|turn| turn.block(run) == block));
    let mut reads = story.steps.iter().filter_map(|&index| run.steps[index].read());
    let is_counted_elsewhere = reads.any(|read| run.only_cell(read) != Some(story.cell));
    if is_counted_elsewhere || turns.iter().any(|turn| turn.cell == story.cell) {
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
