//! `hashlife`'s universe. Patterns go in and out as trees, and are never listed.

use life_formats::{Board, Limit, Node, Pattern, Rect};
use life_hashlife::{self as hashlife, Bounds, Universe};

use crate::engine::{Crop, Error, OnPlane, Simulation, Watch};
use crate::memory::{Size, check_conversion};
use crate::native::Native;

/// A pattern is copied on its way into a tree.
pub(crate) const NATIVE: Native = Native::Plane {
    load: |pattern, max_memory| Ok(Box::new(load(pattern, max_memory)?)),
    least: Size::pattern_bytes,
};

/// Where [`Pattern::to_nodes`] has the start of the root's south-east quarter.
const CENTER: (i64, i64) = (0, 1);

/// A node of a copy: in `hashlife`'s list, and in the pattern's while that is checked.
const BYTES_PER_COPIED_NODE: u128 = 72;

pub(crate) struct TreeEngine {
    universe: Universe,
    pub(crate) max_memory: usize,
}

pub(crate) fn load(pattern: &Pattern, max_memory: usize) -> Result<TreeEngine, Error> {
    let room = check_conversion(&[pattern.bytes() as u128], max_memory)?;
    let nodes = pattern.to_nodes_within(room).map_err(|_| Error::Memory(max_memory))?;
    let nodes = nodes.iter().map(|node| match *node {
        Node::Leaf(bits) => hashlife::Node::Leaf(bits),
        Node::Branch(level, children) => hashlife::Node::Branch(level, children),
    });
    let universe = Universe::from_nodes(nodes, CENTER, max_memory).map_err(explain(max_memory))?;
    Ok(TreeEngine { universe, max_memory })
}

impl TreeEngine {
    /// Lets the universe take so many `bytes` of the whole run's `max_memory`.
    pub(crate) fn allow(&mut self, bytes: usize, max_memory: usize) {
        self.universe.set_max_memory(bytes);
        self.max_memory = max_memory;
    }

    /// Advances, but fails as soon as it would have to collect garbage.
    pub(crate) fn leap(&mut self, generations: u64, watch: Watch<'_>) -> Result<(), Error> {
        self.universe
            .advance_in_one_leap(generations, || watch(0))
            .map_err(explain(self.max_memory))
    }
}

impl Simulation for TreeEngine {
    fn advance(&mut self, generations: u64, watch: Watch<'_>) -> Result<(), Error> {
        self.universe.advance_watched(generations, watch).map_err(explain(self.max_memory))
    }

    fn population(&self) -> Result<u128, Error> {
        Ok(self.universe.population())
    }

    fn frame(&self) -> Result<Rect, Error> {
        Ok(self.universe.bounding_box().map_or_else(Rect::default, |bounds| {
            let (left, top) = (i128::from(bounds.left), i128::from(bounds.top));
            let (right, bottom) = (i128::from(bounds.right), i128::from(bounds.bottom));
            Rect { left, top, width: right - left + 1, height: bottom - top + 1 }
        }))
    }

    fn window(&self, frame: Rect) -> Result<Board, Error> {
        Board::check_frame(frame)?;
        let visible = self.universe.cells_in(bounds(frame));
        Ok(Pattern::from_iter(visible).to_board(frame)?)
    }

    fn make_room_for_a_copy(&mut self) -> Result<(), Error> {
        let (held, nodes) = self.universe.forget();
        let copy = nodes as u128 * BYTES_PER_COPIED_NODE;
        check_conversion(&[held as u128, copy], self.max_memory).map(drop)
    }
}

impl OnPlane for TreeEngine {
    fn pattern(&self) -> Result<Pattern, Error> {
        let nodes = self.universe.to_nodes().into_iter().map(|node| match node {
            hashlife::Node::Leaf(bits) => Node::Leaf(bits),
            hashlife::Node::Branch(level, children) => Node::Branch(level, children),
        });
        Pattern::from_nodes(nodes).map_err(|cause| Error::Other(cause.into()))
    }
}

impl Crop for TreeEngine {
    fn crop(&mut self, frame: Rect) -> Result<(), Error> {
        self.universe.crop(bounds(frame)).map_err(explain(self.max_memory))
    }
}

fn bounds(Rect { left, top, width, height }: Rect) -> Bounds {
    let [left, top, right, bottom] = [left, top, left + width - 1, top + height - 1]
        .map(|edge| edge.clamp(i64::MIN.into(), i64::MAX.into()) as i64);
    Bounds { left, top, right, bottom }
}

fn explain(max_memory: usize) -> impl Fn(hashlife::Error) -> Error {
    move |error| match error {
        hashlife::Error::OutOfMemory => Error::Memory(max_memory),
        hashlife::Error::OffThePlane => Limit::Plane.into(),
        hashlife::Error::Stopped => Error::Stopped(0),
        other => Error::Other(other.into()),
    }
}
