//! Questions about the cells, answered from the tree.

use rustc_hash::FxHashMap;

use crate::leaf::Leaf;
use crate::place::{Bounds, Place};
use crate::store::{EMPTY, Id, LEAF_LEVEL, Store};
use crate::table::Full;
use crate::universe::Root;
use crate::{Error, Universe};

/// A square that is not empty, as [`Store::fold`] shows it.
pub(crate) enum Square<'a, T> {
    Leaf(&'a Leaf),
    /// Its level, and the values of those of its quarters that are not empty.
    Node(u8, [Option<T>; 4]),
}

impl Store {
    /// Computes a value from the bottom up, once for each distinct square. `None` if it is empty.
    pub(crate) fn fold<T: Copy>(
        &self,
        Root { id, level }: Root,
        known: &mut FxHashMap<Id, T>,
        value: &mut impl FnMut(Square<'_, T>) -> T,
    ) -> Option<T> {
        if id == EMPTY || known.contains_key(&id) {
            return known.get(&id).copied();
        }
        let square = if level == LEAF_LEVEL {
            Square::Leaf(self.leaf(id))
        } else {
            let quarter = |id| self.fold(Root { id, level: level - 1 }, known, value);
            Square::Node(level, self.quad(id).map(quarter))
        };
        Some(*known.entry(id).or_insert(value(square)))
    }

    fn list(&self, id: Id, place: Place, window: Bounds, cells: &mut Vec<(i64, i64)>) {
        if id == EMPTY || window.misses(place) {
            return;
        }
        if place.level > LEAF_LEVEL {
            let quarters = self.quad(id).into_iter().enumerate();
            return quarters.for_each(|(i, id)| self.list(id, place.quarter(i), window, cells));
        }
        for (y, mut row) in (place.y..).zip(self.cropped_leaf(id, place, window)) {
            while row != 0 {
                cells.push(((place.x + i128::from(row.trailing_zeros())) as i64, y as i64));
                row &= row - 1;
            }
        }
    }

    fn crop(&mut self, id: Id, place: Place, keep: Bounds) -> Result<Id, Full> {
        if id == EMPTY || keep.misses(place) {
            Ok(EMPTY)
        } else if keep.covers(place) {
            Ok(id)
        } else if place.level == LEAF_LEVEL {
            self.add_leaf(self.cropped_leaf(id, place, keep))
        } else {
            let mut quad = self.quad(id);
            for (index, quarter) in quad.iter_mut().enumerate() {
                *quarter = self.crop(*quarter, place.quarter(index), keep)?;
            }
            self.join(quad)
        }
    }

    fn cropped_leaf(&self, id: Id, place: Place, keep: Bounds) -> Leaf {
        let before = |edge: i128, start: i128| (1_u32 << (edge - start).clamp(0, 16)) - 1;
        let between = |low: i64, high: i64, start| {
            before(i128::from(high) + 1, start) & !before(low.into(), start)
        };
        let (columns, rows) =
            (between(keep.left, keep.right, place.x), between(keep.top, keep.bottom, place.y));
        std::array::from_fn(
            |y| if rows >> y & 1 == 1 { self.leaf(id)[y] & columns as u16 } else { 0 },
        )
    }
}

impl Universe {
    /// The number of live cells.
    pub fn population(&self) -> u128 {
        self.count(self.root).expect("a root is checked before it is set")
    }

    /// The smallest rectangle that holds every live cell, if there is one.
    pub fn bounding_box(&self) -> Option<Bounds> {
        let [left, top, right, bottom] = self.edges(self.root)?.map(|edge| edge as i64);
        Some(Bounds { left, top, right, bottom })
    }

    /// The `(x, y)` of every live cell, in no set order. Look at the population first.
    pub fn cells(&self) -> Vec<(i64, i64)> {
        self.cells_in(Bounds::PLANE)
    }

    /// The live cells inside `window`, in no set order, at a cost that depends only on those.
    pub fn cells_in(&self, window: Bounds) -> Vec<(i64, i64)> {
        let mut cells = Vec::new();
        self.store.list(self.root.id, self.place(self.root.level), window, &mut cells);
        cells
    }

    /// Kills every cell outside `keep`.
    ///
    /// # Errors
    ///
    /// If memory runs out.
    pub fn crop(&mut self, keep: Bounds) -> Result<(), Error> {
        let place = self.place(self.root.level);
        self.rewrite(|universe| universe.store.crop(universe.root.id, place, keep))
    }

    /// The place of a root of `level`.
    fn place(&self, level: u8) -> Place {
        let corner = |center: i64| i128::from(center) - (1 << (level - 1));
        Place { x: corner(self.center.0), y: corner(self.center.1), level }
    }

    /// Whether every live cell has coordinates in `i64`, and their number fits in `u128`.
    pub(crate) fn is_on_the_plane(&self, root: Root) -> bool {
        let fits = |edges: [i128; 4]| edges.into_iter().all(|edge| i64::try_from(edge).is_ok());
        (root.level < 64 && Bounds::PLANE.covers(self.place(root.level)))
            || (self.edges(root).is_none_or(fits) && self.count(root).is_some())
    }

    fn count(&self, root: Root) -> Option<u128> {
        let count = self.store.fold(root, &mut FxHashMap::default(), &mut |square| match square {
            Square::Leaf(rows) => Some(rows.iter().map(|row| u128::from(row.count_ones())).sum()),
            Square::Node(_, counts) => {
                counts.into_iter().flatten().try_fold(0_u128, |sum, count| sum.checked_add(count?))
            }
        });
        count.unwrap_or(Some(0))
    }

    /// Left, top, right and bottom.
    fn edges(&self, root: Root) -> Option<[i128; 4]> {
        let moved = |[l, t, r, b]: [i128; 4], to: Place| [l + to.x, t + to.y, r + to.x, b + to.y];
        let edges = self.store.fold(root, &mut FxHashMap::default(), &mut |square| match square {
            Square::Leaf(rows) => {
                let xs = rows.iter().fold(0, |all, row| all | row);
                let ys = rows.iter().rfold(0_u16, |all, &row| all << 1 | u16::from(row != 0));
                [xs.trailing_zeros(), ys.trailing_zeros(), xs.ilog2(), ys.ilog2()].map(i128::from)
            }
            Square::Node(level, quarters) => {
                let place = Place { x: 0, y: 0, level };
                let parts = (0..4).filter_map(|i| Some(moved(quarters[i]?, place.quarter(i))));
                let both = |a: [i128; 4], b: [i128; 4]| {
                    [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]
                };
                parts.reduce(both).unwrap_or_default()
            }
        });
        Some(moved(edges?, self.place(root.level)))
    }
}
