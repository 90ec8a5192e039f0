//! The text of `Trace:`. A turn can have hundreds of steps, so this chooses those that tell the most.

use std::collections::HashSet;

use life_harness::recorder::{BOARD, Jump, Origin, Probe};

use super::habits::Habits;
use super::line::{Line, Miss, Search, folded, how_often, layout};
use super::run::{Access, Action, Cell, Run};
use super::weight::{Weight, weigh};

/// The most lines under the first.
const MOST_LINES: usize = 17;
/// The most that are shown of the last steps of a run, which have no natural beginning.
const MOST_LAST_LINES: usize = 10;

pub(super) struct Summary {
    pub(super) title: String,
    /// The cell that it is about. With none, it is about the end of the run.
    pub(super) cell: Option<Cell>,
    pub(super) steps: Vec<Told>,
    pub(super) last_line: Option<LastLine>,
    pub(super) remarks: Vec<String>,
}

/// A step that belongs into a summary.
pub(super) struct Told {
    pub(super) index: usize,
    pub(super) role: Role,
    pub(super) begins_its_turn: bool,
    /// The cell whose turn it is in, if that is another.
    pub(super) for_another_cell: Option<Cell>,
}

/// Why a step is told.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// It is what the summary is about.
    Own,
    /// It has saved a value that such a step reads.
    Source,
    /// Its counters show where the loops went in place of the cell.
    Detour,
}

/// A line that follows the steps.
pub(super) struct LastLine {
    pub(super) line: usize,
    pub(super) parts: Vec<String>,
}

/// An action that gets words.
struct Item<'a> {
    action: &'a Action,
    told: &'a Told,
    /// How often it happens in a row.
    times: usize,
    miss: Option<Miss>,
}

impl Summary {
    pub(super) fn text(&self, run: &Run, habits: &Habits) -> String {
        let mut lines = self.lines(run, habits);
        if let Some(LastLine { line, parts }) = &self.last_line {
            let mut last = Line::new(*line, Weight::Essential);
            last.parts.clone_from(parts);
            lines.push(last);
        }
        let room =
            if self.cell.is_some() { MOST_LINES - self.remarks.len() } else { MOST_LAST_LINES };
        let mut rows = Vec::new();
        for least in [Weight::Idle, Weight::Detail, Weight::Context, Weight::Essential] {
            lines.retain(|line| line.weight >= least);
            lines = folded(lines);
            rows = layout(&lines);
            if rows.len() <= room {
                break;
            }
        }
        if rows.len() > room {
            // The end tells the most, since it has the count and the result.
            let start = if self.cell.is_some() { room / 3 } else { 0 };
            let left_out = start..rows.len() - (room - start - 1);
            let note = if start == 0 {
                "…".to_owned()
            } else {
                format!("… {} more lines", left_out.len())
            };
            rows.splice(left_out, [note]);
        }
        let indented = rows.iter().chain(&self.remarks).map(|row| format!("      {row}\n"));
        format!("Trace: {}.\n{}", self.title, String::from_iter(indented))
    }

    fn lines(&self, run: &Run, habits: &Habits) -> Vec<Line> {
        let items = self.items(run, habits);
        let weights = weigh(&Vec::from_iter(items.iter().map(|item| item.action)), habits);
        let (mut lines, mut openers) = (Vec::<Line>::new(), HashSet::new());
        let mut has_opened = false;
        for (Item { action, told, times, miss }, weight) in items.into_iter().zip(weights) {
            let is_shown_as_a_miss = miss.is_some();
            let weight = if told.role == Role::Own && !is_shown_as_a_miss {
                weight
            } else {
                Weight::Context
            };
            let Probe { id, line: number } = action.probe();
            let is_here = |line: &Line| line.number == number && !line.probes.contains(&id);
            // The key of a miss says more than the counters that have led to it.
            if is_shown_as_a_miss {
                lines.pop_if(|line| is_here(line) && line.weight < Weight::Context);
            }
            // What has once begun a line, as an outer loop's counter does, always begins one.
            let is_an_opener = openers.contains(&id) && is_a_counter(action);
            if is_shown_as_a_miss || is_an_opener || !lines.last().is_some_and(is_here) {
                openers.insert(id);
                // The first line of a turn says which cell it is for.
                let opens_it = !has_opened && told.begins_its_turn;
                lines.push(Line::new(
                    number,
                    if opens_it { Weight::Context } else { Weight::Counter },
                ));
            }
            has_opened |= told.role == Role::Own;
            let line = lines.last_mut().expect("one was added if there was none");
            // The closures of one chain often give their parameters the same names.
            let part = words(run, told, action, times);
            let is_said = matches!(action, Action::Variable { origin: Origin::Parameter, .. })
                && line.parts.contains(&part);
            line.parts.extend((!is_said && !is_shown_as_a_miss).then_some(part));
            line.misses.extend(miss);
            line.probes.push(id);
            line.weight = line.weight.max(weight);
            if matches!(action, Action::Jump { jump: Jump::Break, .. }) {
                show_the_counters_before(&mut lines);
            }
        }
        lines
    }

    fn items<'a>(&'a self, run: &'a Run, habits: &Habits) -> Vec<Item<'a>> {
        let mut items = Vec::<Item<'_>>::new();
        for told in &self.steps {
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
                        let miss = self.miss(run, habits, told.index, action, &mut items);
                        items.push(Item { action, told, times: 1, miss });
                    }
                }
            }
        }
        items
    }

    /// What `action`, in the step with this `index`, fails to find. If that is the end of a helper, the
    /// helper's variables are the key, and are taken out of the `items` before it.
    fn miss(
        &self,
        run: &Run,
        habits: &Habits,
        index: usize,
        action: &Action,
        items: &mut Vec<Item<'_>>,
    ) -> Option<Miss> {
        let value = action.value()?.to_string();
        match action {
            Action::Lookup { probe, call, key, value: answer } => {
                let is_a_miss =
                    answer.number().is_none_or(|it| it == 0 && !habits.is_fixed(*probe));
                let search = Search::Lookup { call: call.clone(), value };
                is_a_miss.then(|| Miss { search, key: key.clone() })
            }
            Action::Return { .. } if self.is_for_each_neighbor(run, habits, index) => {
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
    fn is_for_each_neighbor(&self, run: &Run, habits: &Habits, index: usize) -> bool {
        let function = run.steps[index].function;
        let steps = self.steps.iter().filter(|told| run.steps[told.index].function == function);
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

fn words(run: &Run, told: &Told, action: &Action, times: usize) -> String {
    match action {
        Action::Variable { name, value, .. } => format!("{name} = {value}"),
        Action::Read(read @ Access { place, value, .. }) => {
            let before = run.value_before(read).map(|it| format!(", which was {it} at the start"));
            format!("reads {place} = {value}{}{}", how_often(times), before.unwrap_or_default())
        }
        Action::Write(write @ Access { place, value, .. }) => {
            let turn = told
                .for_another_cell
                .map(|(row, column)| format!(", in the turn of row {row}, column {column}"));
            format!(
                "writes {place} = {value}{}{}",
                not_the_board(run, write),
                turn.unwrap_or_default()
            )
        }
        Action::Lookup { call, key, value, .. } => format!("reads {call}({key}) = {value}"),
        Action::Return { value, .. } => format!("returns {value}"),
        Action::Jump { jump, .. } => format!("{jump:?}").to_lowercase(),
    }
}

/// What has to be said of a write to another grid under a name that the board has too.
fn not_the_board(run: &Run, write: &Access) -> &'static str {
    match write.cells.as_ref().filter(|_| run.names_of_the_board.contains(write.variable())) {
        Some(cells) if cells.grid == BOARD => "",
        Some(cells) if run.is_a_copy(cells.grid) => ", in a copy and not in the board itself",
        Some(_) => ", in another grid and not in the board itself",
        None => "",
    }
}

fn is_a_counter(action: &Action) -> bool {
    matches!(action, Action::Variable { origin: Origin::Loop | Origin::Parameter, .. })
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

/// A `break` is the last of `lines`. The counters just before it say which pass it ends.
fn show_the_counters_before(lines: &mut [Line]) {
    let before = lines.iter_mut().rev().skip(1).take(2);
    before
        .take_while(|line| line.weight == Weight::Counter)
        .for_each(|it| it.weight = Weight::Detail);
}
