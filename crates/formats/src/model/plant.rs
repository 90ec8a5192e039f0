//! Growing a quadtree from a list of strips, or from another tree.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::model::geometry::Strip;
use crate::model::tree::{Tree, corner};
use crate::{Limit, Node, Rect};

/// A node in the list, in the table that finds it again, and in the hands of whoever takes the list.
const NODE_BYTES: usize = size_of::<Node>() + 12 + 16;

/// The nodes for strips whose `x` are multiples of 64.
pub(super) fn plant(strips: &[Strip], max_memory: usize) -> Result<Vec<Node>, Limit> {
    let places = strips.iter().flat_map(|strip| [strip.x, strip.y].map(i128::from));
    let Some(level) = root_level(places) else { return Ok(Vec::new()) };
    // The strips are copied, to be sorted into quarters.
    let most_nodes = max_memory.checked_sub(size_of_val(strips)).ok_or(Limit::Memory)? / NODE_BYTES;
    let mut planter = Planter { most_nodes, ..Planter::default() };
    planter.square(level, corner(level), &mut strips.to_vec())?;
    Ok(planter.nodes)
}

/// The very nodes that [`plant`] would give for the cells of `tree`, which may have a root of any
/// level, nodes in any order, and some twice or unused.
pub(super) fn replant(tree: &Tree) -> Vec<Node> {
    let Some(&Node::Branch(old_level, quarters)) = tree.nodes.last() else { return Vec::new() };
    let Rect { left, top, width, height } = tree.bounds;
    let level = root_level([left & !63, (left + width - 1) & !63, top, top + height - 1])
        .unwrap_or(old_level);
    let (mut planter, mut copies) = (Planter::default(), vec![0; tree.nodes.len()]);
    let quarters = [0, 1, 2, 3].map(|index| {
        // Each quarter shrinks toward the center of the root, or grows away from it.
        let (mut number, inner) = (quarters[index], 3 - index);
        for _ in level..old_level {
            number = if number == 0 { 0 } else { tree.children(number)[inner] };
        }
        number = planter.copy(&tree.nodes, number, &mut copies);
        for level in (old_level..level).filter(move |_| number != 0) {
            let children = std::array::from_fn(|child| if child == inner { number } else { 0 });
            number = planter.number(Node::Branch(level, children));
        }
        number
    });
    planter.number(Node::Branch(level, quarters));
    planter.nodes
}

/// The level of a root that holds strips which start at these coordinates.
fn root_level(coordinates: impl IntoIterator<Item = i128>) -> Option<u8> {
    Some((coordinates.into_iter().map(i128::abs).max()? + 64).ilog2() as u8 + 2)
}

#[derive(Default)]
struct Planter {
    nodes: Vec<Node>,
    /// Finds a node by its hash, with no second copy of it.
    numbers: HashTable<u32>,
    most_nodes: usize,
}

impl Planter {
    /// The number of the square at `(left, top)`, which holds `strips`.
    fn square(
        &mut self,
        level: u8,
        (left, top): (i128, i128),
        strips: &mut [Strip],
    ) -> Result<u32, Limit> {
        if self.nodes.len() > self.most_nodes {
            return Err(Limit::Memory);
        }
        if level == 6 {
            let mut rows = [0; 64];
            strips.iter().for_each(|s| rows[(i128::from(s.y) - top) as usize] = s.bits);
            return Ok(self.tile(level, &rows, 0));
        }
        let half = 1 << (level - 1);
        let quarter = |s: &Strip| {
            usize::from(i128::from(s.x) >= left + half)
                + 2 * usize::from(i128::from(s.y) >= top + half)
        };
        strips.sort_unstable_by_key(quarter);
        let mut children = [0; 4];
        for strips in strips.chunk_by_mut(|a, b| quarter(a) == quarter(b)) {
            let index = quarter(&strips[0]);
            let corner = (left + half * (index as i128 % 2), top + half * (index as i128 / 2));
            children[index] = self.square(level - 1, corner, strips)?;
        }
        Ok(self.number(Node::Branch(level, children)))
    }

    /// The number of the square that has the height of `rows` and starts at their bit `left`.
    fn tile(&mut self, level: u8, rows: &[u64], left: usize) -> u32 {
        if rows.iter().all(|row| (row >> left) << (64 - rows.len()) == 0) {
            return 0;
        }
        if level == 3 {
            let bytes = std::array::from_fn(|y| (rows[y] >> left) as u8);
            return self.number(Node::Leaf(u64::from_le_bytes(bytes)));
        }
        let (north, south) = rows.split_at(rows.len() / 2);
        let east = left + north.len();
        let children = [(north, left), (north, east), (south, left), (south, east)]
            .map(|(rows, left)| self.tile(level - 1, rows, left));
        self.number(Node::Branch(level, children))
    }

    /// The new number of the node with this `number` among the `old` ones. `copies` remembers them.
    fn copy(&mut self, old: &[Node], number: u32, copies: &mut [u32]) -> u32 {
        let Some(index) = (number as usize).checked_sub(1) else { return 0 };
        if copies[index] == 0 {
            let mut node = old[index];
            if let Node::Branch(_, children) = &mut node {
                *children = children.map(|child| self.copy(old, child, copies));
            }
            copies[index] = self.number(node);
        }
        copies[index]
    }

    fn number(&mut self, node: Node) -> u32 {
        let Self { nodes, numbers, .. } = self;
        let numbered = |number: &u32| nodes[*number as usize - 1];
        let hash = |node: Node| FxBuildHasher.hash_one(node);
        let entry = numbers.entry(
            hash(node),
            |number| numbered(number) == node,
            |number| hash(numbered(number)),
        );
        let new = || {
            nodes.push(node);
            nodes.len() as u32
        };
        *entry.or_insert_with(new).get()
    }
}
