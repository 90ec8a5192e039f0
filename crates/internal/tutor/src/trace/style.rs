//! How an attempt works, from its runs on the sample boards.

use std::collections::HashSet;

use life_judge::Sign;

use super::{Run, Tracer, access};

impl Tracer<'_> {
    /// The lesson whose strategy is nearest to the attempt's.
    pub(crate) fn lesson(&self) -> &'static str {
        let events = || self.samples.iter().flat_map(|run| &run.events);
        // `Debug` prints a set or a map in braces.
        if events().any(|event| event.3.starts_with('{')) && !self.reads_neighbors() {
            "hash-set"
        } else if !self.has_marks() {
            "copy-buffer"
        } else if self.samples.iter().all(Run::has_only_two_bits) {
            "bitmask"
        } else {
            "marker"
        }
    }

    /// Whether the samples show that the code does not have this `sign`.
    pub(crate) fn rules_out(&self, sign: Sign) -> bool {
        let sees_all_writes = self.sees_all_writes();
        let first_writes = || self.samples.iter().flat_map(Run::first_writes);
        match sign {
            Sign::Any => false,
            Sign::NoMarks => self.has_marks(),
            Sign::Marks => !self.has_marks() && (sees_all_writes || self.has_a_second_grid()),
            Sign::LiveCellGets(value) => {
                sees_all_writes && first_writes().all(|it| it != (1, value))
            }
            Sign::Unwritten => {
                let cells: usize = self.samples.iter().map(|run| run.board.concat().len()).sum();
                sees_all_writes && first_writes().count() == cells
            }
        }
    }

    /// Whether a neighbor that was not seen to be read cannot have been read in another way.
    pub(super) fn sees_all_reads(&self) -> bool {
        !self.unseen.reads && self.reads_neighbors()
    }

    /// Whether the writes that were seen give the whole result on every sample. One small board is not
    /// enough to tell, because an unseen write that keeps a cell's value leaves no sign.
    pub(super) fn sees_all_writes(&self) -> bool {
        !self.unseen.writes
            && !self.samples.is_empty()
            && self.samples.iter().all(|run| run.result_grid().is_some())
    }

    fn reads_neighbors(&self) -> bool {
        self.samples.iter().any(|run| {
            self.turns.of(run).into_iter().any(|turn| {
                run.events[turn.events]
                    .iter()
                    .filter_map(access)
                    .any(|it| !it.is_write && it.cell != turn.cell)
            })
        })
    }

    /// Whether it keeps values other than 0 and 1 in the board, and counts from that same board.
    fn has_marks(&self) -> bool {
        let accesses = || self.samples.iter().flat_map(Run::accesses);
        let reads =
            |of_board| accesses().filter(|it| !it.is_write && (it.grid == 0) == of_board).count();
        accesses().any(|it| it.grid == 0 && !matches!(it.value, 0 | 1))
            && reads(true) >= reads(false)
    }

    fn has_a_second_grid(&self) -> bool {
        self.samples.iter().any(|run| run.looks().any(|(grid, _)| grid > 0))
    }
}

impl Run {
    /// The board, and the grids that were copies of it when they were first seen.
    pub(super) fn input_grids(&self) -> HashSet<i32> {
        let (start, mut seen) = (self.board.concat(), HashSet::new());
        let copies = self.looks().filter(|&(grid, cells)| seen.insert(grid) && cells == start);
        copies.map(|(grid, _)| grid).collect()
    }

    /// For each cell of the result that is written: what it was at the start, and its first new value.
    fn first_writes(&self) -> Vec<(i32, i32)> {
        let (start, grid, mut seen) = (self.board.concat(), self.result_grid(), HashSet::new());
        let writes = self.accesses().filter(|it| it.is_write && it.grid == grid.unwrap_or(0));
        writes.filter(|it| seen.insert(it.cell)).map(|it| (start[it.cell], it.value)).collect()
    }

    /// Whether its values are those of two bits. Markers can be 2 and 3 too, but there a live cell
    /// gets one of them in order to die.
    fn has_only_two_bits(&self) -> bool {
        let (start, next) = (self.board.concat(), life_judge::oracle(&self.board).concat());
        let marks = || self.accesses().filter(|it| it.is_write && !matches!(it.value, 0 | 1));
        let of_live =
            |fate| marks().filter(|it| start[it.cell] == 1 && next[it.cell] == fate).count();
        marks().all(|it| matches!(it.value, 2 | 3))
            && (of_live(1) > of_live(0) / 2 || marks().count() == 0)
    }
}
