//! One call of an attempt, step by step.

use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

use life_harness::recorder::{BOARD, Cells, Grid, Jump, Origin, Probe};
use life_judge::Rows;

use super::value::Value;

/// A cell of the board: its row and its column.
pub(crate) type Cell = (usize, usize);

#[derive(Default)]
pub(crate) struct Run {
    pub(crate) board: Rows,
    /// The board at the end, unless the call panicked or was stopped.
    pub(crate) result: Option<Rows>,
    /// Whether it had too many steps, and was stopped.
    pub(super) is_cut: bool,
    /// The last one is its end, and has no actions.
    pub(crate) steps: Vec<Step>,
    /// In the order in which they begin.
    pub(super) passes: Vec<Pass>,
    /// Each as it was first seen, by its number.
    pub(crate) grids: Vec<Grid>,
    /// The names of the variables that have held the board.
    pub(super) names_of_the_board: HashSet<String>,
}

/// What happens on one line at one time, with at most one read or write.
#[derive(Default)]
pub(crate) struct Step {
    pub(crate) line: usize,
    /// The id of the function or closure that it is in.
    pub(super) function: usize,
    /// How many calls are under way.
    pub(super) depth: usize,
    pub(crate) actions: Vec<Action>,
    pub(crate) changes: Vec<CellChange>,
    /// Those of its function when it ends, the newest last.
    pub(super) variables: Vec<Rc<Variable>>,
    /// The grid that was last used, besides the board.
    pub(crate) other_grid: Option<usize>,
}

pub(crate) enum Action {
    Variable {
        probe: Probe,
        origin: Origin,
        name: String,
        value: Value,
    },
    Read(Access),
    Write(Access),
    /// A `get` that finds nothing, or a `contains`. `call` is all before the `key`.
    Lookup {
        probe: Probe,
        call: String,
        key: String,
        value: Value,
    },
    Return {
        probe: Probe,
        value: Value,
    },
    Jump {
        probe: Probe,
        jump: Jump,
    },
}

/// A read or a write, as in the recorder's [`Access`](life_harness::recorder::Access).
pub(crate) struct Access {
    pub(super) probe: Probe,
    pub(crate) place: String,
    pub(crate) value: Value,
    pub(crate) cells: Option<Cells>,
    pub(super) is_inferred: bool,
}

impl Access {
    /// The name that its place begins with.
    pub(crate) fn variable(&self) -> &str {
        let place = self.place.trim_start_matches(['*', '(']);
        place.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default()
    }
}

pub(crate) struct Variable {
    pub(crate) name: String,
    /// There is none if it could not be recorded.
    pub(crate) value: Option<Value>,
}

pub(crate) struct CellChange {
    pub(crate) grid: usize,
    /// In the grid's own reading order, which counts its border too.
    pub(crate) index: usize,
    pub(crate) value: i64,
}

/// One pass through a loop, or one call of a function or a closure.
pub(super) struct Pass {
    /// The id of that loop, function or closure.
    pub(super) block: usize,
    pub(super) steps: Range<usize>,
    /// Those in view as it begins, and then those that it declares, with their first values.
    pub(super) variables: Vec<Rc<Variable>>,
    /// How many of them are from outside it.
    pub(super) inherited: usize,
}

impl Run {
    pub(super) fn height(&self) -> usize {
        self.board.len()
    }

    pub(super) fn width(&self) -> usize {
        self.board[0].len()
    }

    /// What the cell was when the call began.
    pub(super) fn at_start(&self, (row, column): Cell) -> i64 {
        self.board[row][column].into()
    }

    /// The board's cell that a grid has at this `index`, unless that is in its border.
    pub(super) fn cell_at(&self, grid: usize, index: usize) -> Option<Cell> {
        let border = self.grids[grid].border;
        let width = self.width() + 2 * border;
        let (row, column) =
            ((index / width).checked_sub(border)?, (index % width).checked_sub(border)?);
        (row < self.height() && column < self.width()).then_some((row, column))
    }

    /// The cell of `access`, if it is of one number in some grid.
    pub(super) fn only_cell(&self, access: &Access) -> Option<Cell> {
        let cells = access.cells.as_ref().filter(|_| !access.value.is_a_list())?;
        self.cell_at(cells.grid, cells.range.start)
    }

    /// The grid in which `access` covers `cell`, if it does.
    pub(super) fn covers(&self, access: &Access, (row, column): Cell) -> Option<usize> {
        let cells = access.cells.as_ref()?;
        let border = self.grids[cells.grid].border;
        let index = (row + border) * (self.width() + 2 * border) + column + border;
        cells.range.contains(&index).then_some(cells.grid)
    }

    /// Whether one of these `steps` writes `cell`, in any grid.
    pub(crate) fn writes_in(&self, steps: Range<usize>, cell: Cell) -> bool {
        self.steps[steps]
            .iter()
            .filter_map(Step::write)
            .any(|write| self.covers(write, cell).is_some())
    }

    /// The last step that writes `cell` in the board itself.
    pub(super) fn last_store(&self, cell: Cell) -> Option<usize> {
        let stores =
            |step: &Step| step.write().is_some_and(|it| self.covers(it, cell) == Some(BOARD));
        self.steps.iter().rposition(stores)
    }

    /// The last step in which `cell` is seen to change in the board itself, with a probe or without.
    pub(super) fn last_change(&self, cell: Cell) -> Option<usize> {
        let is_of_it =
            |it: &CellChange| it.grid == BOARD && self.cell_at(BOARD, it.index) == Some(cell);
        self.steps.iter().rposition(|step| step.changes.iter().any(is_of_it))
    }

    /// The steps of the call that the step with this `index` is in.
    pub(super) fn call_at(&self, index: usize) -> Option<Range<usize>> {
        let begun = &self.passes[..self.passes.partition_point(|it| it.steps.start <= index)];
        let is_it =
            |pass: &&Pass| pass.block == self.steps[index].function && pass.steps.contains(&index);
        begun.iter().rfind(is_it).map(|pass| pass.steps.clone())
    }

    /// Whether `grid` was the same as the board at the start, when it was first seen.
    pub(super) fn is_a_copy(&self, grid: usize) -> bool {
        let start = self.board.iter().flatten().map(|&cell| i64::from(cell));
        // A grid of zeros is no sign of a copy.
        grid == BOARD
            || (start.clone().any(|cell| cell != 0) && start.eq(self.grids[grid].cells.clone()))
    }

    /// What the cell was at the start, if `read` finds something else in the board or in a copy of it.
    pub(crate) fn value_before(&self, read: &Access) -> Option<i64> {
        let before = self.at_start(self.only_cell(read)?);
        let has_changed = read.value.number().is_some_and(|now| now != before);
        (has_changed && self.is_a_copy(read.cells.as_ref()?.grid)).then_some(before)
    }
}

impl Step {
    pub(crate) fn access(&self) -> Option<&Access> {
        self.actions.iter().find_map(Action::access)
    }

    pub(crate) fn read(&self) -> Option<&Access> {
        self.access().filter(|_| self.write().is_none())
    }

    pub(super) fn write(&self) -> Option<&Access> {
        self.actions
            .iter()
            .find_map(|it| if let Action::Write(write) = it { Some(write) } else { None })
    }

    /// The name and the value of each variable that can be shown: it has a value, and no newer one of the
    /// same name hides it.
    pub(crate) fn in_view(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.variables.iter().enumerate().filter_map(|(index, variable)| {
            let is_hidden = self.variables[index + 1..].iter().any(|it| it.name == variable.name);
            Some((variable.name.as_str(), variable.value.as_ref().filter(|_| !is_hidden)?))
        })
    }
}

impl Action {
    pub(super) fn probe(&self) -> Probe {
        match self {
            Self::Read(access) | Self::Write(access) => access.probe,
            Self::Variable { probe, .. }
            | Self::Lookup { probe, .. }
            | Self::Return { probe, .. }
            | Self::Jump { probe, .. } => *probe,
        }
    }

    pub(super) fn access(&self) -> Option<&Access> {
        if let Self::Read(access) | Self::Write(access) = self { Some(access) } else { None }
    }

    pub(super) fn value(&self) -> Option<&Value> {
        match self {
            Self::Read(access) | Self::Write(access) => Some(&access.value),
            Self::Variable { value, .. }
            | Self::Lookup { value, .. }
            | Self::Return { value, .. } => Some(value),
            Self::Jump { .. } => None,
        }
    }
}
