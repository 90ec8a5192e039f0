//! The pattern on the infinite plane.

use std::borrow::Cow;
use std::convert::Infallible;

use crate::model::geometry::{Strip, straddle};
use crate::model::tree::Tree;
use crate::{Board, CellsError, Limit, Node, Rect};

/// Live cells on the infinite plane, in memory that does not depend on how far apart they are.
///
/// One made [from nodes](Self::from_nodes) stays a tree, and may hold more cells than any list:
/// look at its [`population`](Self::population) before you list or compare them.
#[derive(Clone, Debug)]
pub struct Pattern(Storage);

#[derive(Clone, Debug)]
enum Storage {
    /// Sorted, each at its own place, with `x` a multiple of 64.
    Strips(Vec<Strip>),
    Tree(Tree),
}

impl Pattern {
    /// The pattern of a quadtree, laid out as in a macrocell file: the last node is the root, and
    /// its south-east quarter starts at (0, 1).
    ///
    /// # Errors
    ///
    /// If the nodes do not form a tree, or a live cell is past the end of the plane.
    pub fn from_nodes(nodes: impl IntoIterator<Item = Node>) -> Result<Self, CellsError> {
        let mut tree = crate::model::tree::Builder::default();
        nodes.into_iter().try_for_each(|node| tree.push(node))?;
        Ok(Self::from_tree(tree.finish()?))
    }

    pub(crate) fn from_tree(tree: Tree) -> Self {
        Self(Storage::Tree(tree))
    }

    /// The pattern as [`from_nodes`](Self::from_nodes) takes it.
    pub fn to_nodes(&self) -> Cow<'_, [Node]> {
        self.to_nodes_within(usize::MAX).expect("memory ends before that limit")
    }

    /// Nodes that depend on nothing but the cells.
    pub(crate) fn to_canonical_nodes(&self) -> Vec<Node> {
        match &self.0 {
            Storage::Strips(_) => self.to_nodes().into_owned(),
            Storage::Tree(tree) => super::plant::replant(tree),
        }
    }

    /// [`to_nodes`](Self::to_nodes), in about `max_memory` bytes. Cells that lie far apart take
    /// some sixty nodes each.
    ///
    /// # Errors
    ///
    /// If it needs more.
    pub fn to_nodes_within(&self, max_memory: usize) -> Result<Cow<'_, [Node]>, Limit> {
        match &self.0 {
            Storage::Strips(strips) => super::plant::plant(strips, max_memory).map(Cow::Owned),
            Storage::Tree(tree) => Ok(Cow::Borrowed(&tree.nodes)),
        }
    }

    /// Collects cells 64 at a time, in any order: bit `i` of a word is the cell `(x + i, y)`.
    ///
    /// # Errors
    ///
    /// If a live cell is past the end of the plane.
    pub fn from_words(words: impl IntoIterator<Item = ((i64, i64), u64)>) -> Result<Self, Limit> {
        let mut strips = Strips::default();
        words.into_iter().try_for_each(|((x, y), bits)| strips.add(x.into(), y.into(), bits))?;
        Ok(strips.finish())
    }

    /// Visits the live cells in reading order, as [`from_words`](Self::from_words) takes them,
    /// with no list of them made.
    ///
    /// # Errors
    ///
    /// The first that `visit` returns.
    pub fn try_for_each_word<E>(
        &self,
        mut visit: impl FnMut((i64, i64), u64) -> Result<(), E>,
    ) -> Result<(), E> {
        self.try_for_each_strip(|Strip { x, y, bits }| visit((x, y), bits))
    }

    /// The cells inside `frame`, as a board of that size.
    ///
    /// # Errors
    ///
    /// If the board would have too many cells.
    pub fn to_board(&self, frame: Rect) -> Result<Board, Limit> {
        let mut board = Board::sized(frame)?;
        let mut paint = |x: i128, y: i128, bits| board.paint(x - frame.left, y - frame.top, bits);
        match &self.0 {
            Storage::Strips(strips) => {
                strips.iter().for_each(|s| paint(s.x.into(), s.y.into(), s.bits))
            }
            Storage::Tree(tree) => tree.for_each_row_in(frame, &mut paint),
        }
        Ok(board)
    }

    /// About the memory that it holds.
    pub fn bytes(&self) -> usize {
        match &self.0 {
            Storage::Strips(strips) => size_of_val(&strips[..]),
            Storage::Tree(tree) => size_of_val(&tree.nodes[..]),
        }
    }

    /// The number of live cells.
    pub fn population(&self) -> u128 {
        match &self.0 {
            Storage::Strips(strips) => strips.iter().map(|s| u128::from(s.bits.count_ones())).sum(),
            Storage::Tree(tree) => tree.population,
        }
    }

    /// The smallest rectangle that holds every live cell. It has no size if there are none.
    pub fn bounds(&self) -> Rect {
        match &self.0 {
            Storage::Strips(strips) => Rect::around(strips.iter().copied()),
            Storage::Tree(tree) => tree.bounds,
        }
    }

    /// The `(x, y)` of every live cell, sorted by y, then x.
    pub fn cells(&self) -> Vec<(i64, i64)> {
        let mut cells = Vec::new();
        self.for_each_strip(|strip| cells.extend(strip.cells()));
        cells
    }

    /// Visits the live cells in reading order, without expanding a tree in memory.
    pub(crate) fn try_for_each_strip<E>(
        &self,
        mut visit: impl FnMut(Strip) -> Result<(), E>,
    ) -> Result<(), E> {
        match &self.0 {
            Storage::Strips(strips) => strips.iter().copied().try_for_each(visit),
            Storage::Tree(tree) => tree.try_for_each_strip(&mut visit),
        }
    }

    fn for_each_strip(&self, mut visit: impl FnMut(Strip)) {
        let Ok(()) = self.try_for_each_strip(|strip| {
            visit(strip);
            Ok::<_, Infallible>(())
        });
    }

    fn to_strips(&self) -> Cow<'_, [Strip]> {
        if let Storage::Strips(strips) = &self.0 {
            return Cow::Borrowed(strips);
        }
        let mut strips = Strips::default();
        self.for_each_strip(|Strip { x, y, bits }| strips.push(x & !63, y, bits << (x & 63)));
        Cow::Owned(strips.0)
    }
}

/// Collects `(x, y)` in any order, duplicates allowed.
impl FromIterator<(i64, i64)> for Pattern {
    fn from_iter<I: IntoIterator<Item = (i64, i64)>>(cells: I) -> Self {
        let mut strips = Strips::default();
        cells.into_iter().for_each(|(x, y)| strips.push(x & !63, y, 1 << (x & 63)));
        strips.finish()
    }
}

/// Two patterns are equal when they have the same live cells at the same places.
impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.population() == other.population() && self.to_strips() == other.to_strips()
    }
}

impl Eq for Pattern {}

/// A pattern under construction.
#[derive(Default)]
pub(crate) struct Strips(Vec<Strip>);

impl Strips {
    /// Adds the cells in `bits`, which start at any `x`.
    #[inline]
    pub(crate) fn add(&mut self, x: i128, y: i128, bits: u64) -> Result<(), Limit> {
        let coordinate = |value| i64::try_from(value).map_err(|_| Limit::Plane);
        for (index, word) in straddle(x, bits) {
            if word != 0 {
                self.push(coordinate(index << 6)?, coordinate(y)?, word);
            }
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, x: i64, y: i64, bits: u64) {
        match self.0.last_mut() {
            Some(last) if (last.x, last.y) == (x, y) => last.bits |= bits,
            _ => self.0.push(Strip { y, x, bits }),
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    pub(crate) fn finish(mut self) -> Pattern {
        self.0.sort_unstable();
        self.0.dedup_by(|strip, kept| {
            let same_place = (strip.x, strip.y) == (kept.x, kept.y);
            if same_place {
                kept.bits |= strip.bits;
            }
            same_place
        });
        Pattern(Storage::Strips(self.0))
    }
}
