//! `hashlife`'s universe. Patterns go in and out as trees, and are never listed.

use life_formats::{Board, Limit, Node, Pattern, Rect, World};
use life_hashlife::{self as hashlife, Bounds, Universe};

use crate::engine::{Engine, Error, Plane, Watch};

/// Where [`Pattern::to_nodes`] has the start of the root's south-east quarter.
const CENTER: (i64, i64) = (0, 1);

struct Tree {
    universe: Universe,
    max_memory: usize,
}

pub(crate) fn start(pattern: &Pattern, max_memory: usize) -> Result<Box<dyn Plane>, Error> {
    let nodes = pattern.to_nodes();
    let nodes = nodes.iter().map(|node| match *node {
        Node::Leaf(bits) => hashlife::Node::Leaf(bits),
        Node::Branch(level, children) => hashlife::Node::Branch(level, children),
    });
    let universe = Universe::from_nodes(nodes, CENTER, max_memory).map_err(explain(max_memory))?;
    Ok(Box::new(Tree { universe, max_memory }))
}

impl Engine for Tree {
    fn advance(&mut self, generations: u64, watch: Watch<'_>) -> Result<(), Error> {
        self.universe.advance_watched(generations, watch).map_err(explain(self.max_memory))
    }

    fn world(&self) -> Result<World, Error> {
        let nodes = self.universe.to_nodes().into_iter().map(|node| match node {
            hashlife::Node::Leaf(bits) => Node::Leaf(bits),
            hashlife::Node::Branch(level, children) => Node::Branch(level, children),
        });
        Pattern::from_nodes(nodes).map(World::Pattern).map_err(|cause| Error::Tree(cause.into()))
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
        let visible = self.universe.cells_in(bounds(frame)).into_iter().collect();
        Ok(World::Pattern(visible).to_board(frame)?)
    }
}

impl Plane for Tree {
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
        other => Error::Tree(other.into()),
    }
}
