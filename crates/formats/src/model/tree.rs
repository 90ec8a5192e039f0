//! A pattern as a quadtree whose equal parts are shared.

use crate::model::geometry::Strip;
use crate::{CellsError, Limit, Rect};

/// A square of cells in a list of nodes. Nodes are numbered from 1, and 0 is any empty square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    /// 8×8 cells, which is level 3. The cell `(x, y)` is bit `8 * y + x`.
    Leaf(u64),
    /// A level, for a side of 2^level cells, and the numbers of four earlier nodes one level down:
    /// north-west, north-east, south-west, south-east.
    Branch(u8, [u32; 4]),
}

impl Node {
    fn level(self) -> u8 {
        match self {
            Self::Leaf(_) => 3,
            Self::Branch(level, _) => level,
        }
    }
}

/// Checked nodes, in which every child without live cells is 0.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tree {
    pub(crate) nodes: Vec<Node>,
    pub(crate) population: u128,
    pub(crate) bounds: Rect,
}

/// The top-left cell of a root at `level`.
pub(crate) fn corner(level: u8) -> (i128, i128) {
    let half = 1 << (level - 1);
    (-half, 1 - half)
}

/// A tree under construction.
#[derive(Default)]
pub(crate) struct Builder {
    nodes: Vec<Node>,
    /// `None` is past `u128`, which matters only if the root uses the node.
    populations: Vec<Option<u128>>,
}

impl Builder {
    pub(crate) fn push(&mut self, mut node: Node) -> Result<(), CellsError> {
        let mut population = Some(0_u128);
        match &mut node {
            Node::Leaf(bits) => population = Some(bits.count_ones().into()),
            // Room for any file whose cells are on the plane, and for their places in an `i128`.
            Node::Branch(level @ 4..=120, children) => {
                for child in children.iter_mut().filter(|child| **child != 0) {
                    let index = *child as usize - 1;
                    if self.nodes.get(index).is_none_or(|node| node.level() != *level - 1) {
                        return Err(CellsError::Child(*child));
                    }
                    let cells = self.populations[index];
                    population = population.zip(cells).and_then(|(a, b)| a.checked_add(b));
                    if cells == Some(0) {
                        *child = 0;
                    }
                }
            }
            Node::Branch(..) => return Err(CellsError::Level),
        }
        self.nodes.push(node);
        self.populations.push(population);
        Ok(())
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + size_of_val(&self.populations[..])
    }

    /// Whether a node with live cells, other than the last, is no node's child.
    pub(crate) fn has_orphans(&self) -> bool {
        let mut used = vec![false; self.nodes.len() + 1];
        used[self.nodes.len()] = true;
        for node in &self.nodes {
            if let Node::Branch(_, children) = node {
                children.iter().for_each(|&child| used[child as usize] = true);
            }
        }
        used[1..].iter().zip(&self.populations).any(|(used, cells)| !used && *cells != Some(0))
    }

    pub(crate) fn finish(self) -> Result<Tree, CellsError> {
        let (level, population) = match self.nodes.last().zip(self.populations.last()) {
            Some((Node::Leaf(_), _)) => return Err(CellsError::Level),
            None | Some((_, Some(0))) => return Ok(Tree::default()),
            Some((root, population)) => (root.level(), population.ok_or(Limit::Plane)?),
        };
        let mut tree = Tree { nodes: self.nodes, population, bounds: Rect::default() };
        let (x, y) = corner(level);
        let [left, right] = [Side::Near, Side::Far].map(|side| x + tree.edge(level, Axis::X, side));
        let [top, bottom] = [Side::Near, Side::Far].map(|side| y + tree.edge(level, Axis::Y, side));
        tree.bounds = Rect::spanning([left, top, right, bottom]);
        if Rect::PLANE.covers(tree.bounds) { Ok(tree) } else { Err(Limit::Plane.into()) }
    }
}

#[derive(Clone, Copy)]
enum Axis {
    X,
    Y,
}

/// A half of a square along an axis: the one with the smaller coordinates, or the other.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Near,
    Far,
}

impl Side {
    fn other(self) -> Self {
        if self == Self::Near { Self::Far } else { Self::Near }
    }

    /// The two quarters that make this half.
    fn quarters(self, axis: Axis) -> [usize; 2] {
        match (axis, self) {
            (Axis::X, Self::Near) => [0, 2],
            (Axis::X, Self::Far) => [1, 3],
            (Axis::Y, Self::Near) => [0, 1],
            (Axis::Y, Self::Far) => [2, 3],
        }
    }
}

impl Tree {
    pub(super) fn children(&self, number: u32) -> [u32; 4] {
        match self.nodes[number as usize - 1] {
            Node::Branch(_, children) => children,
            Node::Leaf(_) => [0; 4],
        }
    }

    fn bits(&self, number: u32) -> u64 {
        match self.nodes[number as usize - 1] {
            Node::Leaf(bits) => bits,
            Node::Branch(..) => 0,
        }
    }

    /// How far the outermost live column or row on one `side` is from the root's corner. It
    /// descends with the `front`: the distinct squares, all in one line, that this could be in.
    fn edge(&self, root_level: u8, axis: Axis, side: Side) -> i128 {
        let (mut front, mut offset) = (vec![self.nodes.len() as u32], 0);
        for level in (3..root_level).rev() {
            let live_quarters = |half: Side| -> Vec<u32> {
                let quarters = front
                    .iter()
                    .flat_map(|&node| half.quarters(axis).map(|i| self.children(node)[i]));
                quarters.filter(|&quarter| quarter != 0).collect()
            };
            let half = if live_quarters(side).is_empty() { side.other() } else { side };
            front = live_quarters(half);
            front.sort_unstable();
            front.dedup();
            if half == Side::Far {
                offset += 1 << level;
            }
        }
        let overlaid = front.iter().fold(0, |all, &leaf| all | self.bits(leaf));
        let places = (0..64).filter(|bit| overlaid >> bit & 1 == 1).map(|bit| match axis {
            Axis::X => bit % 8,
            Axis::Y => bit / 8,
        });
        offset + if side == Side::Near { places.min() } else { places.max() }.unwrap_or(0)
    }

    /// Visits the rows of the leaves that touch `window`, as `(x, y, bits)`, and no other part.
    pub(crate) fn for_each_row_in(&self, window: Rect, visit: &mut impl FnMut(i128, i128, u64)) {
        let Some(root) = self.nodes.last() else { return };
        let mut squares = vec![(self.nodes.len() as u32, corner(root.level()))];
        while let Some((number, (left, top))) = squares.pop() {
            let node = self.nodes[number as usize - 1];
            let side = 1 << node.level();
            match node {
                _ if !window.meets(Rect { left, top, width: side, height: side }) => {}
                Node::Leaf(bits) => {
                    (top..).zip(bits.to_le_bytes()).for_each(|(y, row)| visit(left, y, row.into()))
                }
                Node::Branch(_, children) => {
                    let corners = (0..4).map(|i| (left + i % 2 * side / 2, top + i / 2 * side / 2));
                    squares
                        .extend(children.into_iter().zip(corners).filter(|&(child, _)| child != 0));
                }
            }
        }
    }

    /// Visits the live cells in reading order, eight at a time.
    pub(crate) fn try_for_each_strip<E>(
        &self,
        visit: &mut impl FnMut(Strip) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some(root) = self.nodes.last() else { return Ok(()) };
        let (x, y) = corner(root.level());
        self.visit_band(root.level(), y, &[(x, self.nodes.len() as u32)], visit)
    }

    /// `band` is the `(x, node)` that lie side by side with their top row at `y`.
    fn visit_band<E>(
        &self,
        level: u8,
        y: i128,
        band: &[(i128, u32)],
        visit: &mut impl FnMut(Strip) -> Result<(), E>,
    ) -> Result<(), E> {
        if level == 3 {
            for row in 0..8 {
                for &(x, leaf) in band {
                    let bits = (self.bits(leaf) >> (8 * row)) & 0xff;
                    if bits != 0 {
                        visit(Strip { y: (y + row) as i64, x: x as i64, bits })?;
                    }
                }
            }
            return Ok(());
        }
        let half = 1 << (level - 1);
        for (y, west) in [(y, 0), (y + half, 2)] {
            let split = |&(x, node)| {
                let children = self.children(node);
                [(x, children[west]), (x + half, children[west + 1])]
            };
            let band: Vec<_> = band.iter().flat_map(split).filter(|&(_, node)| node != 0).collect();
            if !band.is_empty() {
                self.visit_band(level - 1, y, &band, visit)?;
            }
        }
        Ok(())
    }
}
