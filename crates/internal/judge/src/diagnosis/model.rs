//! A solution, described by parts that can each be wrong alone.

use crate::Rows;

/// Whether a cell will be live, by whether it is and by its count.
pub(super) type Rule = [[bool; 9]; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Model {
    pub(super) rule: Rule,
    /// How often each cell of the 3×3 block is counted, in reading order.
    pub(super) weights: [i32; 9],
    /// What is taken off every count.
    pub(super) taken_off: i32,
    /// Top, bottom, left and right.
    pub(super) edges: [Edge; 4],
    /// What a neighbor that was already visited counts as: one that stays dead, is born, dies,
    /// and lives on.
    pub(super) visited: [i32; 4],
    pub(super) order: Order,
}

/// Which neighbors were already visited, when it is a cell's turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Order {
    /// Those before it, row by row.
    ByRows,
    /// Those before it, column by column.
    ByColumns,
    /// Only those in the row above, since the cells of a row change together.
    WholeRows,
}

pub(super) const RIGHT: Model = Model {
    rule: [
        [false, false, false, true, false, false, false, false, false],
        [false, false, true, true, false, false, false, false, false],
    ],
    weights: [1, 1, 1, 1, 0, 1, 1, 1, 1],
    taken_off: 0,
    edges: [Edge::Dead; 4],
    visited: [0, 0, 1, 1],
    order: Order::ByRows,
};

/// What happens at one edge of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Edge {
    /// Nothing lives beyond it.
    Dead,
    /// The opposite edge lies beyond it.
    Wraps,
    /// An index beyond it is moved back onto it.
    Clamps,
    /// The same, but the cell is skipped if that leads to itself.
    ClampsToOthers,
    /// Its cells are nobody's neighbors.
    NeverCounted,
    /// Its cells stay as they were.
    NeverUpdated,
    /// Its cells end up dead.
    Cleared,
}

impl Edge {
    pub(super) const ALL: [Self; 7] = [
        Self::Dead,
        Self::Wraps,
        Self::Clamps,
        Self::ClampsToOthers,
        Self::NeverCounted,
        Self::NeverUpdated,
        Self::Cleared,
    ];
}

type Position = (usize, usize);

impl Model {
    /// What it makes of one cell. `actual` is needed only for the cells visited before that.
    pub(super) fn next(&self, before: &Rows, actual: &Rows, cell: Position) -> i32 {
        self.unwritten(before, cell).unwrap_or_else(|| {
            let count = usize::try_from(self.count(before, actual, cell)).ok();
            let by_count = &self.rule[before[cell.0][cell.1] as usize];
            i32::from(count.and_then(|count| by_count.get(count)) == Some(&true))
        })
    }

    /// The value of a cell that the loops never reach.
    pub(super) fn unwritten(&self, before: &Rows, (row, col): Position) -> Option<i32> {
        let is_on = [row == 0, row + 1 == before.len(), col == 0, col + 1 == before[0].len()];
        let is_on = |kind| is_on.iter().zip(self.edges).any(|(&on, edge)| on && edge == kind);
        if is_on(Edge::Cleared) {
            Some(0)
        } else {
            is_on(Edge::NeverUpdated).then(|| before[row][col])
        }
    }

    /// The neighbors that it counts for a cell.
    pub(super) fn count(&self, before: &Rows, actual: &Rows, (row, col): Position) -> i32 {
        let [top, bottom, left, right] = self.edges;
        let neighbor = |(offset, weight): (usize, i32)| {
            let (r, down) = follow(row, offset / 3, before.len(), [top, bottom])?;
            let (c, across) = follow(col, offset % 3, before[0].len(), [left, right])?;
            if (r, c) == (row, col) && [down, across].contains(&Edge::ClampsToOthers) {
                return None;
            }
            let is_visited = match self.order {
                Order::ByRows => (r, c) < (row, col),
                Order::ByColumns => (c, r) < (col, row),
                Order::WholeRows => r < row,
            };
            let fate = 2 * before[r][c] as usize + usize::from(actual[r][c] == 1);
            Some(weight * if is_visited { self.visited[fate] } else { before[r][c] })
        };
        self.weights.into_iter().enumerate().filter_map(neighbor).sum::<i32>() - self.taken_off
    }
}

/// Where `index + offset - 1` leads along an axis of `length`, and over what kind of edge.
fn follow(
    index: usize,
    offset: usize,
    length: usize,
    [low, high]: [Edge; 2],
) -> Option<(usize, Edge)> {
    let last = length - 1;
    let (edge, this_end, other_end) = match (index + offset).checked_sub(1) {
        None => (low, 0, last),
        Some(place) if place > last => (high, last, 0),
        Some(0) if low == Edge::NeverCounted => return None,
        Some(place) if place == last && high == Edge::NeverCounted => return None,
        Some(place) => return Some((place, Edge::Dead)),
    };
    match edge {
        Edge::Wraps => Some((other_end, edge)),
        Edge::Clamps | Edge::ClampsToOthers => Some((this_end, edge)),
        _ => None,
    }
}
