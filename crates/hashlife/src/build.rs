//! Into the tree from cells or nodes, and out of it as nodes.

use rustc_hash::FxHashMap;

use crate::leaf::Leaf;
use crate::query::Square;
use crate::store::{EMPTY, Id, LEAF_LEVEL, Quad, Store};
use crate::table::Full;
use crate::universe::Root;
use crate::{Error, Universe};

/// A square in a list of nodes, as a macrocell file has them. Nodes are numbered from 1, 0 is any
/// empty square, and the last node is the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    /// 8×8 cells, which is level 3. The cell `(x, y)` is bit `8 * y + x`.
    Leaf(u64),
    /// A level from 4 to 120, for a side of 2^level cells, and the numbers of four earlier nodes
    /// one level down: north-west, north-east, south-west, south-east.
    Branch(u8, [u32; 4]),
}

impl Universe {
    /// A universe of the live `(x, y)`, whose squares and memos take at most `max_memory` bytes.
    ///
    /// # Errors
    ///
    /// If the cells do not fit in that.
    pub fn from_cells(
        cells: impl IntoIterator<Item = (i64, i64)>,
        max_memory: usize,
    ) -> Result<Self, Error> {
        let mut universe = Self::empty((0, 0), max_memory);
        let root = universe.store.plant(cells)?;
        universe.set_root(root)?;
        Ok(universe)
    }

    /// A universe of `nodes`, with the root's south-east quarter starting at `center`, whose
    /// squares and memos take at most `max_memory` bytes.
    ///
    /// # Errors
    ///
    /// If the nodes do not form a tree, do not fit in that memory, or reach off the plane.
    pub fn from_nodes(
        nodes: impl IntoIterator<Item = Node>,
        center: (i64, i64),
        max_memory: usize,
    ) -> Result<Self, Error> {
        let mut universe = Self::empty(center, max_memory);
        let store = &mut universe.store;
        // For each node, its level, and its id or, at level 3, its bits.
        let mut built: Vec<(u8, u64)> = Vec::new();
        for node in nodes {
            let bad_node = Error::BadNode(built.len() + 1);
            built.push(match node {
                Node::Leaf(bits) => (3, bits),
                Node::Branch(level @ 4..=120, children) => {
                    let mut parts = [0; 4];
                    for (part, child) in
                        parts.iter_mut().zip(children).filter(|(_, child)| *child > 0)
                    {
                        let child =
                            built.get(child as usize - 1).filter(|child| child.0 == level - 1);
                        *part = child.ok_or(bad_node)?.1;
                    }
                    let id = match level {
                        LEAF_LEVEL => store.add_leaf(join_tiles(parts)),
                        _ => store.join(parts.map(|id| id as Id)),
                    };
                    (level, id?.into())
                }
                Node::Branch(..) => return Err(bad_node),
            });
        }
        let root = match built.last() {
            None => return Ok(universe),
            Some((3, _)) => return Err(Error::BadNode(built.len())),
            Some(&(LEAF_LEVEL, id)) => {
                Root { id: store.surround_leaf(id as Id)?, level: LEAF_LEVEL + 1 }
            }
            Some(&(level, id)) => Root { id: id as Id, level },
        };
        universe.set_root(root)?;
        Ok(universe)
    }

    /// The cells as [`from_nodes`](Self::from_nodes) takes them, around the center that it was
    /// given, or (0, 0) after [`from_cells`](Self::from_cells).
    pub fn to_nodes(&self) -> Vec<Node> {
        let mut nodes = Vec::new();
        let mut push = |node| {
            nodes.push(node);
            nodes.len() as u32
        };
        let mut tiles = FxHashMap::from_iter([(0, 0)]);
        self.store.fold(self.root, &mut FxHashMap::default(), &mut |square| match square {
            Square::Leaf(leaf) => {
                let number = |bits| *tiles.entry(bits).or_insert_with(|| push(Node::Leaf(bits)));
                let children = split_tiles(leaf).map(number);
                push(Node::Branch(LEAF_LEVEL, children))
            }
            Square::Node(level, children) => {
                push(Node::Branch(level, children.map(|n| n.unwrap_or(0))))
            }
        });
        nodes
    }
}

impl Store {
    /// Builds a tree from the leaves up. A square's key is its position divided by its side.
    fn plant(&mut self, cells: impl IntoIterator<Item = (i64, i64)>) -> Result<Root, Full> {
        let mut leaves: FxHashMap<_, Leaf> = FxHashMap::default();
        for (x, y) in cells {
            leaves.entry((x >> 4, y >> 4)).or_default()[y as usize % 16] |= 1 << (x & 15);
        }
        let squares = leaves.into_iter().map(|(key, leaf)| Ok((key, self.add_leaf(leaf)?)));
        let mut squares: FxHashMap<_, Id> = squares.collect::<Result<_, _>>()?;
        let mut level = LEAF_LEVEL + 1;
        // Halving ends at the four squares around the origin, which are the root's quarters.
        let quarters = [(-1, -1), (0, -1), (-1, 0), (0, 0)];
        while !squares.keys().all(|key| quarters.contains(key)) {
            let mut quads: FxHashMap<_, Quad> = FxHashMap::default();
            for ((x, y), id) in squares {
                quads.entry((x >> 1, y >> 1)).or_default()[(2 * (y & 1) + (x & 1)) as usize] = id;
            }
            let larger = quads.into_iter().map(|(key, quad)| Ok((key, self.join(quad)?)));
            (squares, level) = (larger.collect::<Result<_, _>>()?, level + 1);
        }
        let id = self.join(quarters.map(|key| squares.get(&key).copied().unwrap_or(EMPTY)))?;
        Ok(Root { id, level })
    }

    /// [`surround`](Self::surround), for a leaf.
    fn surround_leaf(&mut self, id: Id) -> Result<Id, Full> {
        let mut quad = [EMPTY; 4];
        for (corner, tile) in split_tiles(self.leaf(id)).into_iter().enumerate() {
            let mut around = [0; 4];
            around[3 - corner] = tile;
            quad[corner] = self.add_leaf(join_tiles(around))?;
        }
        self.join(quad)
    }
}

/// Four 8×8 tiles as a leaf.
fn join_tiles(tiles: [u64; 4]) -> Leaf {
    let tiles = tiles.map(u64::to_le_bytes);
    std::array::from_fn(|y| u16::from_le_bytes([0, 1].map(|x| tiles[y / 8 * 2 + x][y % 8])))
}

fn split_tiles(leaf: &Leaf) -> [u64; 4] {
    let row = |tile: usize, y: usize| leaf[tile / 2 * 8 + y].to_le_bytes()[tile % 2];
    [0, 1, 2, 3].map(|tile| u64::from_le_bytes(std::array::from_fn(|y| row(tile, y))))
}
