//! The first pass: the actions that get words, with repeats counted and misses found.

use life_harness::recorder::Origin;

use super::told::{Role, Told};
use crate::trace::habits::Habits;
use crate::trace::run::{Access, Action, Run};

/// An action that gets words.
pub(super) struct Item<'a> {
    pub(super) action: &'a Action,
    pub(super) told: &'a Told,
    /// How often it happens in a row.
    pub(super) times: usize,
    pub(super) miss: Option<Miss>,
}

/// A search for a cell that finds none. Most cells at an edge have several, so they share a line.
pub(super) struct Miss {
    pub(super) search: Search,
    /// What was searched for.
    pub(super) key: String,
}

#[derive(PartialEq)]
pub(super) enum Search {
    /// A `get` or a `contains`, with all that stands before its key.
    Lookup { call: String, value: String },
    /// A helper that returns before it has read anything. The key is the values of these `names`.
    Helper { names: String, value: String },
}

pub(super) fn find<'a>(steps: &'a [Told], run: &'a Run, habits: &Habits) -> Vec<Item<'a>> {
    let (misses, mut items) = (Misses { steps, run, habits }, Vec::<Item<'_>>::new());
    for told in steps {
        let all = &run.steps[told.index].actions;
        for action in all.iter().filter(|action| is_worth_words(action, all)) {
            if told.role == Role::Detour && habits.counter(action).is_none() {
                continue;
            }
            match (items.last_mut(), action) {
                (Some(last), Action::Read(_)) if only_repeats(last.action, action) => {
                    last.times += 1
                }
                (Some(last), _) if only_repeats(last.action, action) => {}
                _ => {
                    let miss = misses.of(told.index, action, &mut items);
                    items.push(Item { action, told, times: 1, miss });
                }
            }
        }
    }
    items
}

/// Tells which actions of the `steps` are misses.
struct Misses<'a> {
    steps: &'a [Told],
    run: &'a Run,
    habits: &'a Habits,
}

impl Misses<'_> {
    /// What `action`, in the step with this `index`, fails to find. If that is the end of a helper, the
    /// helper's variables are the key, and are taken out of the `items` before it.
    fn of(&self, index: usize, action: &Action, items: &mut Vec<Item<'_>>) -> Option<Miss> {
        let Self { run, habits, .. } = self;
        let value = action.value()?.to_string();
        match action {
            Action::Lookup { probe, call, key, value: answer } => {
                let is_a_miss =
                    answer.number().is_none_or(|it| it == 0 && !habits.is_fixed(*probe));
                let search = Search::Lookup { call: call.clone(), value };
                is_a_miss.then(|| Miss { search, key: key.clone() })
            }
            Action::Return { .. } if self.is_for_each_neighbor(index) => {
                let call = run.call_at(index)?;
                let mut actions = run.steps[call.clone()].iter().flat_map(|step| &step.actions);
                let only_prepares = |other: &Action| match other {
                    Action::Variable { origin, .. } => {
                        matches!(origin, Origin::Parameter | Origin::Let)
                    }
                    _ => std::ptr::eq(other, action),
                };
                actions.all(only_prepares).then_some(())?;
                let first = items.partition_point(|item| item.told.index < call.start);
                let (names, key) = as_a_key(&items[first..])?;
                items.truncate(first);
                Some(Miss { search: Search::Helper { names, value }, key })
            }
            _ => None,
        }
    }

    /// Whether the step with this `index` is in a helper that can read a cell, and is called several times.
    fn is_for_each_neighbor(&self, index: usize) -> bool {
        let Self { steps, run, habits } = self;
        let function = run.steps[index].function;
        let steps = steps.iter().filter(|told| run.steps[told.index].function == function);
        let mut calls = steps.map(|told| run.call_at(told.index));
        let own = run.call_at(index);
        habits.reads_cells(function) && calls.any(|call| call != own)
    }
}

/// The names and the values of these variables, as two tuples. What a `let` has made of the parameters
/// stands for those.
fn as_a_key(variables: &[Item<'_>]) -> Option<(String, String)> {
    let declared_by = |wanted| {
        Vec::from_iter(variables.iter().filter_map(|item| match item.action {
            Action::Variable { origin, name, value, .. } if *origin == wanted => {
                Some((name.as_str(), value.text()))
            }
            _ => None,
        }))
    };
    let variables =
        [Origin::Let, Origin::Parameter].map(declared_by).into_iter().find(|it| !it.is_empty())?;
    let tuple = |parts: Vec<&str>| match parts[..] {
        [only] => only.to_owned(),
        _ => format!("({})", parts.join(", ")),
    };
    let (names, values) = variables.into_iter().unzip();
    Some((tuple(names), tuple(values)))
}

/// A write says more than the new value of the variable that it is in. A list that is only passed on says
/// nothing new.
fn is_worth_words(action: &Action, in_its_step: &[Action]) -> bool {
    match action {
        Action::Variable { origin: Origin::Lent, name, value, .. } => {
            let is_in_it = |write: &Access| {
                write.variable() == name || value.number().is_none() || write.is_inferred
            };
            !in_its_step
                .iter()
                .any(|other| matches!(other, Action::Write(write) if is_in_it(write)))
        }
        Action::Variable { origin: Origin::Parameter | Origin::Loop, value, .. } => {
            !value.has_many_parts()
        }
        _ => true,
    }
}

/// `a[y][x] == 1 || a[y][x] == 2` reads a cell twice, which is said with a count. A closure often returns
/// what its helper did, which is said once.
fn only_repeats(last: &Action, this: &Action) -> bool {
    let has_the_same_value = last.probe() != this.probe() && last.value() == this.value();
    match (last, this) {
        (Action::Read(last), Action::Read(this)) => {
            has_the_same_value && (&last.place, last.probe.line) == (&this.place, this.probe.line)
        }
        (Action::Return { .. }, Action::Return { .. }) => has_the_same_value,
        _ => false,
    }
}
