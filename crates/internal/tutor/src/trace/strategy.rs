//! How an attempt works, from its runs on the samples.

use std::collections::HashSet;

use life_harness::recorder::BOARD;
use life_judge::{Evidence, Marks, oracle};
use syn::visit::{self, Visit};
use syn::{BinOp, Expr};

use super::habits::Habits;
use super::run::{Access, Run, Step};
use super::traced::Traced;
use super::value::Value;

pub(super) struct Strategy {
    /// What holds on every board.
    pub(super) evidence: Evidence,
    uses_a_set: bool,
    has_a_second_grid: bool,
    /// Whether it is written for two bits, even if a slip keeps it from ever setting the second.
    shifts_in_place: bool,
}

/// A value other than 0 and 1 that is put into a cell of the board, or of a copy of it.
struct Mark {
    value: i64,
    was_live: bool,
    is_live_next: bool,
}

impl Strategy {
    pub(super) fn of(samples: &[Traced], habits: &Habits, source: &str) -> Self {
        let live_neighbors_read_as =
            Vec::from_iter(samples.iter().flat_map(live_neighbors_read_as));
        let mut actions = steps(samples).flat_map(|step| &step.actions);
        let uses_a_set = live_neighbors_read_as.is_empty()
            && actions.any(|action| action.value().is_some_and(Value::is_a_set_or_a_map));
        let has_a_second_grid = samples.iter().any(|sample| sample.run.grids.len() > 1);
        let has_shifts = shifts_a_cell(source);
        // No probe sees into a grid of an enum, so its states are known only from the text.
        let marks = match kind_of_marks(samples, has_shifts) {
            Marks::None | Marks::Unknown
                if live_neighbors_read_as.is_empty() && has_an_enum_of_states(source) =>
            {
                Marks::Other
            }
            marks => marks,
        };
        Self {
            evidence: Evidence {
                marks,
                live_neighbors_read_as,
                saves_rows: saves_rows(samples, habits),
                ..Evidence::default()
            },
            uses_a_set,
            has_a_second_grid,
            shifts_in_place: has_shifts && !has_a_second_grid && writes_only_the_board(samples),
        }
    }

    pub(super) fn lesson(&self) -> &'static str {
        match self.evidence.marks {
            Marks::TwoBits => "bitmask",
            Marks::MinusOneAndTwo | Marks::Other => "marker",
            _ if self.shifts_in_place => "bitmask",
            _ if self.uses_a_set => "hash-set",
            _ if self.evidence.saves_rows == Some(true) && !self.has_a_second_grid => "row-buffer",
            Marks::None | Marks::Unknown => "copy-buffer",
        }
    }
}

fn steps(samples: &[Traced]) -> impl Iterator<Item = &Step> {
    samples.iter().flat_map(|sample| &sample.run.steps)
}

fn writes_only_the_board(samples: &[Traced]) -> bool {
    let is_of_the_board = |write: &Access| write.cells.as_ref().is_some_and(|it| it.grid == BOARD);
    steps(samples).filter_map(Step::write).all(is_of_the_board)
}

/// Whether it reads or writes a list that is as long as a row, maybe with a border, and is in no grid.
/// If it has such a list and no access is seen, as with iterators, that is not known.
fn saves_rows(samples: &[Traced], habits: &Habits) -> Option<bool> {
    let is_a_row = |value: &Value, run: &Run| {
        value.items().is_some_and(|items| [run.width(), run.width() + 2].contains(&items.len()))
    };
    let uses_one = |step: &Step, run: &Run| {
        let access = step.access().filter(|it| it.cells.is_none() && !habits.is_fixed(it.probe));
        access.is_some_and(|access| {
            step.in_view().any(|(name, value)| name == access.variable() && is_a_row(value, run))
        })
    };
    let has_one = |step: &Step, run: &Run| step.in_view().any(|(_, value)| is_a_row(value, run));
    let in_every_sample = |holds: &dyn Fn(&Step, &Run) -> bool| {
        samples.iter().all(|Traced { run, .. }| run.steps.iter().any(|step| holds(step, run)))
    };
    let is_used = in_every_sample(&uses_one);
    (!samples.is_empty() && (is_used || !in_every_sample(&has_one))).then_some(is_used)
}

fn kind_of_marks(samples: &[Traced], has_shifts: bool) -> Marks {
    let marks = Vec::from_iter(samples.iter().flat_map(|sample| marks(&sample.run)));
    if marks.is_empty() {
        // Marks could also be in a list that is no grid.
        let may_be_a_mark = |write: &Access| {
            write.cells.is_none() && write.value.number().is_some_and(|it| it != 0 && it != 1)
        };
        let writes = || steps(samples).filter_map(Step::write);
        let has_none = writes().next().is_some() && !writes().any(may_be_a_mark);
        return if has_none { Marks::None } else { Marks::Unknown };
    }
    // Markers can be 2 and 3 too, but there a live cell gets one in order to die.
    let of_live = |next| marks.iter().filter(|it| it.was_live && it.is_live_next == next).count();
    let are_two_bits =
        marks.iter().all(|it| matches!(it.value, 2 | 3)) && of_live(true) > of_live(false) / 2;
    let are_the_lesson_s = marks.iter().all(|it| it.value == if it.was_live { -1 } else { 2 })
        && marks.iter().any(|it| it.was_live);
    if has_shifts || are_two_bits {
        Marks::TwoBits
    } else if are_the_lesson_s {
        Marks::MinusOneAndTwo
    } else {
        Marks::Other
    }
}

fn marks(run: &Run) -> Vec<Mark> {
    let (next, holders) = (oracle(&run.board), grids_that_hold_the_cells(run));
    let changes = run.steps.iter().flat_map(|step| &step.changes);
    let changes = changes.filter(|it| holders.contains(&it.grid) && !matches!(it.value, 0 | 1));
    let marks = changes.filter_map(|change| {
        let cell @ (row, column) = run.cell_at(change.grid, change.index)?;
        Some(Mark {
            value: change.value,
            was_live: run.at_start(cell) == 1,
            is_live_next: next[row][column] == 1,
        })
    });
    marks.collect()
}

/// The board, and each grid that is the same as the board at the start, before it gets any mark.
fn grids_that_hold_the_cells(run: &Run) -> HashSet<usize> {
    let holds_them = |&grid: &usize| {
        let mut cells = run.grids[grid].cells.clone();
        let changes = run.steps.iter().flat_map(|step| &step.changes).filter(|it| it.grid == grid);
        let is_the_start = |cells: &[i64]| {
            let mut places = cells
                .iter()
                .enumerate()
                .filter_map(|(index, value)| Some((run.cell_at(grid, index)?, value)));
            places.all(|(cell, &value)| value == run.at_start(cell))
        };
        is_the_start(&cells)
            || changes.take_while(|change| matches!(change.value, 0 | 1)).any(|change| {
                cells[change.index] = change.value;
                is_the_start(&cells)
            })
    };
    (0..run.grids.len()).filter(holds_them).collect()
}

/// What the turns find when they read another cell that was live at the start.
fn live_neighbors_read_as(Traced { run, turns }: &Traced) -> HashSet<i64> {
    let (mut values, holders) = (HashSet::new(), grids_that_hold_the_cells(run));
    for turn in turns {
        for read in run.steps[turn.steps.clone()].iter().filter_map(Step::read) {
            let Some(cell) = run.only_cell(read).filter(|&cell| cell != turn.cell) else {
                continue;
            };
            if run.at_start(cell) == 1
                && run.covers(read, cell).is_some_and(|grid| holders.contains(&grid))
            {
                values.extend(read.value.number());
            }
        }
    }
    values
}

/// Whether the code has `cell >>= 1`, `cell |= …` or a shift in what it stores. A slip can make the values of
/// two bits look like markers, but it leaves these.
fn shifts_a_cell(source: &str) -> bool {
    #[derive(Default)]
    struct Search {
        is_in_a_store: bool,
        is_found: bool,
    }
    impl Visit<'_> for Search {
        fn visit_expr_assign(&mut self, store: &syn::ExprAssign) {
            self.is_in_a_store = is_a_cell(&store.left);
            self.visit_expr(&store.right);
            self.is_in_a_store = false;
        }

        fn visit_expr_binary(&mut self, it: &syn::ExprBinary) {
            self.is_found |= match it.op {
                BinOp::ShrAssign(_) | BinOp::ShlAssign(_) | BinOp::BitOrAssign(_) => {
                    is_a_cell(&it.left)
                }
                BinOp::Shr(_) | BinOp::Shl(_) => self.is_in_a_store,
                _ => false,
            };
            visit::visit_expr_binary(self, it);
        }
    }
    fn is_a_cell(place: &Expr) -> bool {
        matches!(place, Expr::Index(_) | Expr::Unary(_))
    }
    let mut search = Search::default();
    syn::parse_file(source).iter().for_each(|file| search.visit_file(file));
    search.is_found
}

/// Whether the code has an enum that can hold one or two marks besides dead and live.
fn has_an_enum_of_states(source: &str) -> bool {
    struct Search(bool);
    impl Visit<'_> for Search {
        fn visit_item_enum(&mut self, it: &syn::ItemEnum) {
            self.0 |= matches!(it.variants.len(), 3 | 4);
        }
    }
    let mut search = Search(false);
    syn::parse_file(source).iter().for_each(|file| search.visit_file(file));
    search.0
}
