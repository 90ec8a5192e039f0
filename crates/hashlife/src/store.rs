//! Every distinct square, stored once, with what is known about its future.

use fearless_simd::Level;

use crate::leaf::{self, Leaf};
use crate::table::{Full, Key, Table, mix};

/// Names a square. Equal squares have equal ids, so comparing or hashing one takes no descent.
pub(crate) type Id = u32;

/// The empty square, of any size.
pub(crate) const EMPTY: Id = 0;
/// Set in the id of a leaf.
pub(crate) const LEAF: Id = 1 << 31;
/// In place of a result that has not been worked out.
pub(crate) const UNKNOWN: Id = Id::MAX;

/// A square of level k has a side of 2^k cells.
pub(crate) const LEAF_LEVEL: u8 = 4;

/// The quarters of a square: north-west, north-east, south-west, south-east.
pub(crate) type Quad = [Id; 4];

impl Key for Leaf {
    #[inline]
    fn hash(&self) -> u64 {
        let word =
            |i: usize| (0..4).fold(0, |word, k| word | u64::from(self[4 * i + k]) << (16 * k));
        mix(mix(word(0), word(1)), mix(word(2), word(3)))
    }
}

impl Key for Quad {
    #[inline]
    fn hash(&self) -> u64 {
        let [nw, ne, sw, se] = self.map(u64::from);
        mix(nw | ne << 32, sw | se << 32)
    }
}

/// A square and a number of generations.
impl Key for (Id, u64) {
    #[inline]
    fn hash(&self) -> u64 {
        mix(self.0.into(), self.1)
    }
}

#[derive(Clone)]
pub(crate) struct Store {
    pub(crate) leaves: Table<Leaf, ()>,
    /// With each, its center after the longest leap that it allows: the usual question.
    pub(crate) nodes: Table<Quad, Id>,
    /// Centers after shorter leaps.
    pub(crate) short_leaps: Table<(Id, u64), Id>,
    /// The bytes that new entries may take before they fail with [`Full`].
    pub(crate) room: usize,
    pub(crate) vectors: Level,
}

impl Store {
    pub(crate) fn new(room: usize) -> Self {
        Self {
            leaves: Table::new(Leaf::default(), ()),
            nodes: Table::new([EMPTY; 4], EMPTY),
            short_leaps: Table::new((EMPTY, 0), EMPTY),
            room,
            vectors: Level::new(),
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.leaves.bytes() + self.nodes.bytes() + self.short_leaps.bytes()
    }

    #[inline]
    pub(crate) fn quad(&self, id: Id) -> Quad {
        self.nodes.entries[id as usize].key
    }

    #[inline]
    pub(crate) fn leaf(&self, id: Id) -> &Leaf {
        &self.leaves.entries[(id & !LEAF) as usize].key
    }

    /// The square made of these four.
    #[inline(always)]
    pub(crate) fn join(&mut self, quad: Quad) -> Result<Id, Full> {
        if quad == [EMPTY; 4] {
            return Ok(EMPTY);
        }
        self.nodes.intern(quad, UNKNOWN, &mut self.room)
    }

    #[inline]
    pub(crate) fn add_leaf(&mut self, leaf: Leaf) -> Result<Id, Full> {
        if leaf == Leaf::default() {
            return Ok(EMPTY);
        }
        Ok(LEAF | self.leaves.intern(leaf, (), &mut self.room)?)
    }

    /// The center of four leaves after at most 8 generations.
    pub(crate) fn step_leaves(&mut self, quad: Quad, generations: u64) -> Result<Id, Full> {
        self.add_leaf(leaf::center(self.vectors, quad.map(|id| self.leaf(id)), generations))
    }

    /// The center, half as wide, of the square of `level` that `quad` makes.
    pub(crate) fn center(&mut self, quad: Quad, level: u8) -> Result<Id, Full> {
        if level == LEAF_LEVEL + 1 {
            return self.step_leaves(quad, 0);
        }
        self.join([0, 1, 2, 3].map(|corner| self.quad(quad[corner])[3 - corner]))
    }

    /// The square twice as wide that has `id`, which is no leaf, at its center.
    pub(crate) fn surround(&mut self, id: Id) -> Result<Id, Full> {
        let mut quad = self.quad(id);
        for (corner, quarter) in quad.iter_mut().enumerate() {
            let mut around = [EMPTY; 4];
            around[3 - corner] = *quarter;
            *quarter = self.join(around)?;
        }
        self.join(quad)
    }

    /// Whether all the live cells of `id`, whose quarters are no leaves, are in its center.
    pub(crate) fn is_centered(&self, id: Id) -> bool {
        self.quad(id).iter().enumerate().all(|(corner, &quarter)| {
            (0..4).all(|part| part == 3 - corner || self.quad(quarter)[part] == EMPTY)
        })
    }
}
