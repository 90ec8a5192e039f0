//! Where the grids are in memory, and what their cells held when they were last seen.
//!
//! A grid is known by its address, never by its name. So `*cell = 1` is a write to the board, and a copy
//! that a helper calls `board` is still the copy.

use super::event::{Cells, Event, Grid};
use super::value::{Layout, NumberRows, Numbers};

pub(super) struct Grids {
    /// The board's rows and columns.
    shape: (usize, usize),
    /// By their numbers.
    all: Vec<Known>,
}

struct Known {
    /// The variable that it was last seen in.
    name: String,
    /// How many blocks were open when it was first seen.
    depth: usize,
    is_gone: bool,
    address: Address,
    rows: Vec<Address>,
    width: usize,
    bytes_each: usize,
    cells: Vec<i64>,
}

#[derive(Clone, Copy, Default)]
struct Address {
    /// That of the `Vec`.
    owner: Option<usize>,
    /// That of its first item. There is none while the items have been taken out.
    start: Option<usize>,
}

/// What a look at a value has shown.
#[derive(Default)]
pub(super) struct Look {
    /// The cells that the value is, if it is in a grid.
    pub(super) cells: Option<Cells>,
    /// What has happened to the grids since they were last seen.
    pub(super) news: Vec<Event>,
    /// Those parts of them that have changed.
    pub(super) changed: Vec<Part>,
}

/// A cell or a row of a grid.
pub(super) struct Part {
    pub(super) place: String,
    pub(super) value: String,
    pub(super) cells: Cells,
}

impl Grids {
    pub(super) fn new(shape: (usize, usize)) -> Self {
        Self { shape, all: Vec::new() }
    }

    /// Compares a value with what was last seen in its place. If it is a new grid, that gets this `name`,
    /// and lasts while `depth` blocks are open.
    pub(super) fn look(&mut self, layout: &Layout, name: &str, depth: usize) -> Look {
        let mut look = Look::default();
        match layout {
            Layout::Number(numbers) | Layout::Row(numbers) => {
                look.cells = self.look_at_numbers(numbers, &mut look);
            }
            Layout::Rows(rows) => self.look_at_rows(rows, name, depth, &mut look),
            Layout::Missing | Layout::Other => {}
        }
        look
    }

    /// Forgets the grids of the blocks that have ended, since their memory can be used again.
    pub(super) fn leave(&mut self, depth: usize) -> Vec<Event> {
        self.forget(|_, grid| grid.depth > depth)
    }

    fn forget(&mut self, is_gone: impl Fn(usize, &Known) -> bool) -> Vec<Event> {
        let gone = self.in_use().filter(|&(number, grid)| is_gone(number, grid));
        let gone = Vec::from_iter(gone.map(|(number, _)| number));
        gone.iter().for_each(|&number| self.all[number].is_gone = true);
        gone.into_iter().map(|grid| Event::GridGone { grid }).collect()
    }

    fn in_use(&self) -> impl Iterator<Item = (usize, &Known)> {
        self.all.iter().enumerate().filter(|(_, grid)| !grid.is_gone)
    }

    fn find(&self, is_it: impl Fn(&Known) -> bool) -> Option<usize> {
        self.in_use().find(|(_, grid)| is_it(grid)).map(|(number, _)| number)
    }

    fn look_at_rows(&mut self, seen: &NumberRows, name: &str, depth: usize, look: &mut Look) {
        let (height, width) = self.shape;
        let has_shape = |border: &usize| {
            seen.rows.len() == height + 2 * border
                && seen.rows.iter().all(|row| row.values.len() == width + 2 * border)
        };
        let by_owner = self.find(|grid| seen.owner.is_some() && grid.address.owner == seen.owner);
        let Some(border) = [0, 1].into_iter().find(has_shape) else {
            return self.look_at_another_shape(seen, by_owner, look);
        };
        let start = Some(seen.start);
        let known = by_owner.or_else(|| self.find(|grid| grid.address.start == start));
        let known = known.filter(|&number| self.all[number].rows.len() == seen.rows.len());
        let number = known.unwrap_or_else(|| {
            let cells = Vec::from_iter(seen.rows.iter().flat_map(|row| row.values.iter().copied()));
            look.news.push(Event::NewGrid(Grid {
                name: name.into(),
                border,
                cells: cells.clone(),
            }));
            self.all.push(Known {
                name: name.into(),
                depth,
                is_gone: false,
                address: Address::default(),
                rows: vec![Address::default(); seen.rows.len()],
                width: width + 2 * border,
                bytes_each: seen.rows[0].bytes_each,
                cells,
            });
            self.all.len() - 1
        });
        // After `*board = next`, the board has the rows that were `next`'s.
        look.news.extend(self.forget(|other, grid| other != number && grid.address.start == start));
        let grid = &mut self.all[number];
        if !name.starts_with('*') {
            name.clone_into(&mut grid.name);
        }
        grid.address = Address { owner: seen.owner.or(grid.address.owner), start };
        for (row, numbers) in seen.rows.iter().enumerate() {
            grid.rows[row] = Address { owner: numbers.owner, start: Some(numbers.start) };
            grid.compare(number, row * grid.width, &numbers.values, look);
        }
        look.cells = Some(Cells { grid: number, range: 0..grid.cells.len() });
    }

    /// These are some of a grid's rows, or no grid's, or those of a grid that has `lost_its_shape`.
    fn look_at_another_shape(
        &mut self,
        seen: &NumberRows,
        lost_its_shape: Option<usize>,
        look: &mut Look,
    ) {
        if let Some(grid) = lost_its_shape.map(|number| &mut self.all[number]) {
            grid.address.start = None;
            grid.rows.fill(Address::default());
            for (address, row) in grid.rows.iter_mut().zip(&seen.rows) {
                address.owner = row.owner;
            }
        }
        for row in &seen.rows {
            self.look_at_numbers(row, look);
        }
    }

    fn look_at_numbers(&mut self, seen: &Numbers, look: &mut Look) -> Option<Cells> {
        let (number, first) = self.stored_row(seen).or_else(|| self.by_address(seen))?;
        self.all[number].compare(number, first, &seen.values, look);
        Some(Cells { grid: number, range: first..first + seen.values.len() })
    }

    /// The grid and the first cell of a `Vec` that is a grid's row, even if a new row was stored there.
    fn stored_row(&mut self, seen: &Numbers) -> Option<(usize, usize)> {
        let owner = Some(seen.owner?);
        let (number, row) = self.in_use().find_map(|(number, grid)| {
            Some((number, grid.rows.iter().position(|row| row.owner == owner)?))
        })?;
        let grid = &mut self.all[number];
        grid.rows[row].start = (seen.values.len() == grid.width).then_some(seen.start);
        grid.rows[row].start.map(|_| (number, row * grid.width))
    }

    /// The grid and the first cell of numbers that lie inside a grid's row.
    fn by_address(&self, seen: &Numbers) -> Option<(usize, usize)> {
        self.in_use().find_map(|(number, grid)| {
            let first_cell = |(row, address): (usize, &Address)| {
                let column = seen.start.checked_sub(address.start?)? / grid.bytes_each;
                (column + seen.values.len().max(1) <= grid.width).then(|| row * grid.width + column)
            };
            Some((number, grid.rows.iter().enumerate().find_map(first_cell)?))
        })
    }
}

impl Known {
    /// Takes note of the `values` in one row, from the cell `first` on. This grid has that `number`.
    fn compare(&mut self, number: usize, first: usize, values: &[i64], look: &mut Look) {
        let range = first..first + values.len();
        if self.cells[range.clone()] == *values {
            return;
        }
        for (index, &value) in range.clone().zip(values) {
            if std::mem::replace(&mut self.cells[index], value) != value {
                look.news.push(Event::Cell { grid: number, index, value });
            }
        }
        let (name, row, column) = (&self.name, first / self.width, first % self.width);
        let (place, value) = match values {
            [value] => (format!("{name}[{row}][{column}]"), value.to_string()),
            _ if values.len() == self.width => (format!("{name}[{row}]"), format!("{values:?}")),
            _ => (
                format!("{name}[{row}][{column}..{}]", column + values.len()),
                format!("{values:?}"),
            ),
        };
        look.changed.push(Part { place, value, cells: Cells { grid: number, range } });
    }
}
