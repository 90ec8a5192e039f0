//! The text of `Trace:`. A turn can have hundreds of steps, so this chooses those that tell the most.

use std::collections::HashSet;

use life_harness::recorder::{Access, Jump, Origin, Probe};

use super::run::{Action, Cell, Run};
use super::weight::{Weight, weigh};

/// The most lines under the first.
const MOST_LINES: usize = 17;
/// The most that are shown of the last steps of a run, which have no natural beginning.
const MOST_LAST_LINES: usize = 10;
const COLUMNS: usize = 100;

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
    pub(super) begins_its_turn: bool,
    /// The cell whose turn it is in, if that is another.
    pub(super) for_another_cell: Option<Cell>,
}

/// A line that follows the steps.
pub(super) struct LastLine {
    pub(super) line: usize,
    pub(super) parts: Vec<String>,
}

/// What happens on one line of the code, up to where something there happens again.
struct Line {
    number: usize,
    parts: Vec<String>,
    probes: Vec<usize>,
    weight: Weight,
    /// How often it happens in a row.
    times: usize,
}

impl Summary {
    pub(super) fn text(&self, run: &Run, fixed_probes: &HashSet<usize>) -> String {
        let mut lines = self.lines(run, fixed_probes);
        if let Some(LastLine { line, parts }) = &self.last_line {
            lines.push(Line { parts: parts.clone(), ..Line::new(*line, Weight::Essential) });
        }
        let room =
            if self.cell.is_some() { MOST_LINES - self.remarks.len() } else { MOST_LAST_LINES };
        let mut rows = Vec::new();
        for least in [Weight::Detail, Weight::Context, Weight::Essential] {
            lines.retain(|line| line.weight >= least);
            lines = without_repeats(lines);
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

    fn lines(&self, run: &Run, fixed_probes: &HashSet<usize>) -> Vec<Line> {
        let (mut actions, mut their_steps) = (Vec::<&Action>::new(), Vec::new());
        for told in &self.steps {
            let all = &run.steps[told.index].actions;
            for action in all.iter().filter(|action| is_worth_words(action, all)) {
                if !actions.last().is_some_and(|last| only_repeats(last, action)) {
                    actions.push(action);
                    their_steps.push(told);
                }
            }
        }
        let weights = weigh(&actions, fixed_probes);
        let (mut lines, mut openers) = (Vec::<Line>::new(), HashSet::new());
        for ((action, told), weight) in actions.into_iter().zip(their_steps).zip(weights) {
            let Probe { id, line: number } = action.probe();
            let is_here = |line: &Line| line.number == number && !line.probes.contains(&id);
            // What has once begun a line, as an outer loop's counter does, always begins one.
            if !lines.last().is_some_and(is_here) || (openers.contains(&id) && is_a_counter(action))
            {
                openers.insert(id);
                // The first line of a turn says which cell it is for.
                let opens_it = lines.is_empty() && told.begins_its_turn;
                lines.push(Line::new(
                    number,
                    if opens_it { Weight::Context } else { Weight::Counter },
                ));
            }
            let line = lines.last_mut().expect("one was added if there was none");
            // The closures of one chain often give their parameters the same names.
            let words = words(run, told, action);
            let is_said = matches!(action, Action::Variable { origin: Origin::Parameter, .. })
                && line.parts.contains(&words);
            line.parts.extend((!is_said).then_some(words));
            line.probes.push(id);
            line.weight = line.weight.max(weight);
            if matches!(action, Action::Jump { jump: Jump::Break, .. }) {
                show_the_counters_before(&mut lines);
            }
        }
        lines
    }
}

impl Line {
    fn new(number: usize, weight: Weight) -> Self {
        Self { number, parts: Vec::new(), probes: Vec::new(), weight, times: 1 }
    }
}

fn words(run: &Run, told: &Told, action: &Action) -> String {
    match action {
        Action::Variable { name, value, .. } => format!("{name} = {value}"),
        Action::Read(read @ Access { place, value, .. }) => match run.value_before(read) {
            Some(before) => format!("reads {place} = {value}, which was {before} at the start"),
            None => format!("reads {place} = {value}"),
        },
        Action::Write(Access { place, value, .. }) => match told.for_another_cell {
            Some((row, column)) => {
                format!("writes {place} = {value}, in the turn of row {row}, column {column}")
            }
            None => format!("writes {place} = {value}"),
        },
        Action::Return { value, .. } => format!("returns {value}"),
        Action::Jump { jump, .. } => format!("{jump:?}").to_lowercase(),
    }
}

fn is_a_counter(action: &Action) -> bool {
    matches!(action, Action::Variable { origin: Origin::Loop | Origin::Parameter, .. })
}

/// A write says more than the new value of the variable that it is in. A list that is only passed on says
/// nothing new.
fn is_worth_words(action: &Action, in_its_step: &[Action]) -> bool {
    match action {
        Action::Variable { origin: Origin::Lent, .. } => {
            !in_its_step.iter().any(|other| matches!(other, Action::Write(_)))
        }
        Action::Variable { origin: Origin::Parameter | Origin::Loop, value, .. } => {
            !value.starts_with(|c: char| "[{".contains(c)) && !value.contains(" {")
        }
        _ => true,
    }
}

/// `a[y][x] == 1 || a[y][x] == 2` reads a cell twice, and a closure often returns what its helper did.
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

fn without_repeats(lines: Vec<Line>) -> Vec<Line> {
    let mut kept: Vec<Line> = Vec::new();
    for line in lines {
        match kept.last_mut() {
            Some(last) if (last.number, &last.parts) == (line.number, &line.parts) => {
                last.times += line.times
            }
            _ => kept.push(line),
        }
    }
    kept
}

/// A line that is too long goes on in a further row.
fn layout(lines: &[Line]) -> Vec<String> {
    let digits = lines.iter().map(|line| line.number.to_string().len()).fold(2, usize::max);
    let mut rows: Vec<String> = Vec::new();
    for Line { number, parts, times, .. } in lines {
        let (start, first_row) = (format!("line {number:digits$}  "), rows.len());
        for part in parts {
            match rows[first_row..].last_mut() {
                Some(row) if row.len() + part.len() < COLUMNS - 8 => *row += &format!("; {part}"),
                _ => rows.push(format!("{start}{part}")),
            }
        }
        if let Some(row) = rows.last_mut().filter(|_| *times > 1) {
            *row += &format!(" ({times} times)");
        }
    }
    rows
}
