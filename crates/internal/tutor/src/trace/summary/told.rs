//! What a summary is made from.

use crate::trace::run::Cell;

pub(in crate::trace) struct Summary {
    pub(in crate::trace) title: String,
    /// The cell that it is about. With none, it is about the end of the run.
    pub(in crate::trace) cell: Option<Cell>,
    pub(in crate::trace) steps: Vec<Told>,
    pub(in crate::trace) last_line: Option<LastLine>,
    pub(in crate::trace) remarks: Vec<String>,
}

/// A step that belongs into a summary.
pub(in crate::trace) struct Told {
    pub(in crate::trace) index: usize,
    pub(in crate::trace) role: Role,
    pub(in crate::trace) begins_its_turn: bool,
    /// The cell whose turn it is in, if that is another.
    pub(in crate::trace) for_another_cell: Option<Cell>,
}

impl Told {
    /// The neighbor whose turn it begins, if that is why it is told.
    pub(super) fn neighbor(&self) -> Option<Cell> {
        self.for_another_cell.filter(|_| self.role == Role::Neighbor)
    }
}

/// Why a step is told.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::trace) enum Role {
    /// It is what the summary is about.
    Own,
    /// It has saved a value that such a step reads.
    Source,
    /// Its counters show where the loops went in place of the cell.
    Detour,
    /// It begins the turn of a neighbor, which has a part in the cell's count.
    Neighbor,
}

/// A line that follows the steps.
pub(in crate::trace) struct LastLine {
    pub(in crate::trace) line: usize,
    pub(in crate::trace) parts: Vec<String>,
}
