//! The steps of a run that are about one cell.

use std::collections::{BTreeMap, BTreeSet};

use life_harness::recorder::Jump;
use life_judge::oracle;

use super::run::{Action, Cell, Step};
use super::subject::Subject;
use super::summary::{Role, Summary, Told};
use super::traced::Traced;
use super::turns::Turn;
use super::value::Value;

pub(super) struct Story<'a> {
    pub(super) traced: &'a Traced,
    pub(super) cell: Cell,
    /// The turn in which the cell is decided.
    pub(super) main_turn: Option<&'a Turn>,
    /// The last step that writes the cell in the board.
    pub(super) store: Option<usize>,
    /// Its turns, and the writes to it in any grid.
    pub(super) steps: BTreeSet<usize>,
}

/// The step at which a cell goes wrong.
#[derive(Clone, Copy)]
pub(crate) struct WrongStep {
    pub(crate) index: usize,
    /// What is missing, if it is no wrong value that is written.
    pub(crate) omission: Option<Omission>,
}

/// A write that a wrong cell needs, and does not get.
#[derive(Clone, Copy)]
pub(crate) enum Omission {
    /// The cell of the board keeps its value from the start to the end.
    InTheBoard,
    /// Its turn ends without a write, and a later pass only follows from that.
    InItsTurn,
}

impl<'a> Story<'a> {
    pub(super) fn new(traced: &'a Traced, cell: Cell) -> Self {
        let Traced { run, turns } = traced;
        let own_turns = turns.iter().filter(|turn| turn.cell == cell);
        let mut steps = BTreeSet::from_iter(own_turns.flat_map(|turn| turn.steps.clone()));
        let (main_turn, store) = (traced.main_turns().get(&cell).copied(), run.last_store(cell));
        for (index, step) in run.steps.iter().enumerate() {
            if step.write().is_some_and(|write| run.covers(write, cell).is_some()) {
                let leads_to_it = |it: &&Step| it.line == step.line && it.read().is_some();
                steps.extend(
                    index - run.steps[..index].iter().rev().take_while(leads_to_it).count()..=index,
                );
            } else if main_turn.is_none() && traced.turn_at(index).is_none() && leaves_early(step) {
                steps.insert(index);
            }
        }
        // What else happens in the turn that stores the result is no longer about the cell.
        if let Some((store, turn)) = store.and_then(|store| Some((store, traced.turn_at(store)?))) {
            steps.retain(|index| !(store + 1..turn.steps.end).contains(index));
        }
        Self { traced, cell, main_turn, store, steps }
    }

    /// Its own steps, among those of its `background`.
    pub(super) fn summary(
        &self,
        background: BTreeMap<usize, Role>,
        remarks: Vec<String>,
    ) -> Summary {
        let mut steps = background;
        steps.extend(self.steps.iter().map(|&index| (index, Role::Own)));
        let told = |(index, role)| {
            let turn = self.traced.turn_at(index);
            let begins_its_turn = turn.is_some_and(|turn| turn.steps.start == index);
            let for_another_cell = turn.map(|turn| turn.cell).filter(|&cell| cell != self.cell);
            Told { index, role, begins_its_turn, for_another_cell }
        };
        let (row, column) = self.cell;
        Summary {
            title: format!("what your code did for row {row}, column {column}"),
            cell: Some(self.cell),
            steps: steps.into_iter().map(told).collect(),
            last_line: None,
            remarks,
        }
    }

    /// Whether the loop that decides the cells comes to this one, if that loop is known.
    pub(super) fn is_visited(&self, subject: &Subject<'_>) -> Option<bool> {
        let Traced { run, turns } = self.traced;
        let (sample, longest) = subject.longest_turn()?;
        let block = longest.block(&sample.run);
        Some(turns.iter().any(|turn| turn.cell == self.cell && turn.block(run) == block))
    }

    /// The step in which the cell's wrong value is decided. That is in its own turn, even if the value is
    /// stored only later, unless the samples show that what the turn has left stands for the right result.
    pub(super) fn wrong_step(&self, samples: &[Traced]) -> WrongStep {
        let run = &self.traced.run;
        let (row, column) = self.cell;
        let wrong = run.result.as_ref().map(|result| i64::from(result[row][column]));
        let is_stored_with_others =
            |store: usize| run.steps[store].write().is_some_and(|it| run.only_cell(it).is_none());
        let is_to_blame = |&index: &usize| {
            run.steps[index].actions.iter().any(|action| {
                let value = action.value().and_then(Value::number);
                match action {
                    Action::Write(write) if run.only_cell(write) == Some(self.cell) => {
                        value == wrong
                            || !self.stands_for_the_right_result(write.probe.id, value, samples)
                    }
                    Action::Write(_) | Action::Return { .. } => {
                        value == wrong && self.store.is_some_and(is_stored_with_others)
                    }
                    _ => false,
                }
            })
        };
        let in_its_turn = self.main_turn.map_or(0..0, |turn| turn.steps.clone());
        let stores = |index: &usize| Some(*index) == self.store;
        let blamed = in_its_turn.clone().rev().find(|index| stores(index) || is_to_blame(index));
        let is_decided_in_its_turn =
            self.main_turn.is_some_and(|it| self.decides_by_not_writing(it, samples));
        let later_store =
            self.store.filter(|&store| store >= in_its_turn.end && !is_decided_in_its_turn);
        let index = blamed.or(later_store).or(in_its_turn.last()).unwrap_or(run.steps.len() - 1);
        let omission = if self.store.is_none() && run.last_change(self.cell).is_none() {
            Some(Omission::InTheBoard)
        } else {
            let writes_nothing = blamed.is_none() && is_decided_in_its_turn;
            (writes_nothing && self.other_turns_write(samples)).then_some(Omission::InItsTurn)
        };
        WrongStep { index, omission }
    }

    /// Whether turns like its main one ever write their cells. If none does, their results go elsewhere, as
    /// into a list of changes.
    fn other_turns_write(&self, samples: &[Traced]) -> bool {
        let block = self.main_turn.map(|turn| turn.block(&self.traced.run));
        samples.iter().any(|Traced { run, turns }| {
            let mut alike = turns.iter().filter(|turn| Some(turn.block(run)) == block);
            alike.any(|turn| run.writes_in(turn.steps.clone(), turn.cell))
        })
    }

    /// Whether `turn` leaves the cell unwritten, where some turns that do the same in the samples are for cells
    /// that have to end otherwise. A loop that writes elsewhere, as one that adds up counts does, decides nothing.
    fn decides_by_not_writing(&self, turn: &Turn, samples: &[Traced]) -> bool {
        let run = &self.traced.run;
        let right = oracle(&run.board)[self.cell.0][self.cell.1];
        let mut some_end_otherwise = false;
        for Traced { run: sample, turns } in samples {
            let next = oracle(&sample.board);
            for other in turns.iter().filter(|other| other.block(sample) == turn.block(run)) {
                let mut writes = sample.steps[other.steps.clone()].iter().filter_map(Step::write);
                if writes.any(|write| sample.only_cell(write) != Some(other.cell)) {
                    return false;
                }
                some_end_otherwise |= !sample.writes_in(other.steps.clone(), other.cell)
                    && sample.at_start(other.cell) == run.at_start(self.cell)
                    && next[other.cell.0][other.cell.1] != right;
            }
        }
        some_end_otherwise && !run.writes_in(turn.steps.clone(), self.cell)
    }

    /// Whether all the cells like this one that get `value` from that `probe` have to end as this one has to.
    fn stands_for_the_right_result(
        &self,
        probe: usize,
        value: Option<i64>,
        samples: &[Traced],
    ) -> bool {
        let run = &self.traced.run;
        let right = oracle(&run.board)[self.cell.0][self.cell.1];
        samples.iter().all(|Traced { run: sample, .. }| {
            let next = oracle(&sample.board);
            let writes = sample.steps.iter().filter_map(Step::write);
            let alike = writes.filter(|it| it.probe.id == probe && it.value.number() == value);
            let cells = alike.filter_map(|write| sample.only_cell(write));
            let mut cells = cells.filter(|&cell| sample.at_start(cell) == run.at_start(self.cell));
            cells.all(|(row, column)| next[row][column] == right)
        })
    }
}

/// Such a step may be the reason why a cell has no turn.
fn leaves_early(step: &Step) -> bool {
    step.actions
        .iter()
        .any(|it| matches!(it, Action::Jump { jump: Jump::Break | Jump::Return, .. }))
}
