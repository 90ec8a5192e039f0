//! The text of `Trace:`. A turn can have hundreds of steps, so this chooses those that tell the most.

use std::collections::HashSet;

use life_harness::recorder::{BOARD, Jump, Origin, Probe};

use super::habits::Habits;
use super::items::Item;
use super::line::{Line, folded, how_often, layout};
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
                lines.pop_if(|line| is_here(line) && line.weight == Weight::Counter);
            }
            // What has once begun a line, as an outer loop's counter does, always begins one. So
            // does the pass or the call after a miss.
            let follows_a_miss = lines.last().is_some_and(|line| !line.misses.is_empty());
            let is_an_opener = (openers.contains(&id) || follows_a_miss) && is_a_counter(action);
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

/// A `break` is the last of `lines`. The counters just before it say which pass it ends.
fn show_the_counters_before(lines: &mut [Line]) {
    let before = lines.iter_mut().rev().skip(1).take(2);
    before
        .take_while(|line| line.weight == Weight::Counter)
        .for_each(|it| it.weight = Weight::Detail);
}
