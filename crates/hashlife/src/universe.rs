//! The plane as one square that grows as needed, within a limit on memory.

use std::ops::ControlFlow;

use crate::pace::Pace;
use crate::store::{EMPTY, Id, LEAF_LEVEL, Store};
use crate::table::Full;

/// Why a universe could not be built or changed. Its cells are as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The pattern and one step of it need more than the memory allowed.
    #[error("the pattern does not fit in the memory allowed")]
    OutOfMemory,
    /// A live cell would be past the range of `i64`, or every cell in that range would be live.
    #[error("the pattern reaches past the end of the plane, whose limit is the range of i64")]
    OffThePlane,
    /// More than [`Universe::MAX_GENERATIONS`] at once.
    #[error("more than the limit of 2^60 generations")]
    TooManyGenerations,
    /// The node of this number has a wrong level or child, or is a leaf in the place of the root.
    #[error("node {0} does not fit in the tree")]
    BadNode(usize),
    /// The watcher of [`Universe::advance_watched`] asked to stop.
    #[error("stopped before the end")]
    Stopped,
}

impl From<Full> for Error {
    fn from(_: Full) -> Self {
        Self::OutOfMemory
    }
}

/// A square whose south-east quarter starts at the universe's center. It is never a leaf.
#[derive(Clone, Copy)]
pub(crate) struct Root {
    pub(crate) id: Id,
    pub(crate) level: u8,
}

/// The infinite plane, with all that has been learned about the squares in it.
#[derive(Clone)]
pub struct Universe {
    pub(crate) store: Store,
    pub(crate) root: Root,
    pub(crate) center: (i64, i64),
    max_memory: usize,
}

impl Universe {
    /// A limit on memory that suits most patterns: 2 GiB.
    pub const DEFAULT_MEMORY: usize = 2 << 30;
    /// The most generations that one call advances: 2⁶⁰.
    pub const MAX_GENERATIONS: u64 = 1 << 60;

    /// The watcher is called whenever this much has been added to the store.
    const BYTES_BETWEEN_CALLS: usize = 4 << 20;

    pub(crate) fn empty(center: (i64, i64), max_memory: usize) -> Self {
        let max_memory = Self::at_most(max_memory);
        let root = Root { id: EMPTY, level: LEAF_LEVEL + 1 };
        Self { store: Store::new(max_memory), root, center, max_memory }
    }

    /// With any more memory, the ids could run out.
    fn at_most(max_memory: usize) -> usize {
        (max_memory as u64).min(64 << 30) as usize
    }

    /// Changes the limit on memory, though not to less than it holds.
    #[doc(hidden)]
    pub fn set_max_memory(&mut self, max_memory: usize) {
        self.max_memory = Self::at_most(max_memory).max(self.store.bytes());
    }

    /// Uses these vectors instead of the processor's best, so that a test can try each kind.
    #[doc(hidden)]
    pub fn set_vectors(&mut self, vectors: fearless_simd::Level) {
        self.store.vectors = vectors;
    }

    /// Advances by `generations`. What is learned is kept for the next call, while memory lasts.
    ///
    /// # Errors
    ///
    /// If that is too many, memory runs out, or the pattern ends up off the plane.
    pub fn advance(&mut self, generations: u64) -> Result<(), Error> {
        self.advance_watched(generations, |_| ControlFlow::Continue(()))
    }

    /// [`advance`](Self::advance), calling `watch` now and then with the generations done so far.
    /// That may be 0 to the very end, since a leap is not worked out in order of time.
    ///
    /// # Errors
    ///
    /// Also if `watch` breaks.
    pub fn advance_watched(
        &mut self,
        generations: u64,
        mut watch: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        if generations > Self::MAX_GENERATIONS {
            return Err(Error::TooManyGenerations);
        }
        // `self.root` stays as it is until all has gone well.
        let (mut root, mut done, mut pace) = (self.root, 0, Pace::new(generations));
        while done < generations {
            let (leap, room) = (pace.next_leap(generations - done), self.room());
            match self.leap_watched(root, leap, &mut || watch(done)) {
                Ok(next) => {
                    (root, done) = (next, done + leap);
                    pace.leaped(room - self.room(), room);
                }
                // The leap is abandoned, so the collector never has to know about the recursion.
                Err(Error::OutOfMemory) if pace.may_retry(leap) => {
                    self.store.collect([&mut self.root.id, &mut root.id]);
                    pace.collected(leap, room, self.room());
                }
                Err(error) => return Err(error),
            }
            if done < generations && watch(done).is_break() {
                return Err(Error::Stopped);
            }
        }
        self.set_root(root)
    }

    /// [`advance_watched`](Self::advance_watched) in one leap. It fails when memory runs out, where
    /// that method would collect garbage and go on more slowly.
    #[doc(hidden)]
    pub fn advance_in_one_leap(
        &mut self,
        generations: u64,
        mut watch: impl FnMut() -> ControlFlow<()>,
    ) -> Result<(), Error> {
        if generations > Self::MAX_GENERATIONS {
            return Err(Error::TooManyGenerations);
        }
        let root = self.leap_watched(self.root, generations, &mut watch)?;
        self.set_root(root)
    }

    /// Frees all but the present cells. Returns the bytes that it still holds, and the most nodes
    /// that [`to_nodes`](Self::to_nodes) can give.
    #[doc(hidden)]
    pub fn forget(&mut self) -> (usize, usize) {
        self.store.collect([&mut self.root.id, &mut { EMPTY }]);
        (self.store.bytes(), self.store.nodes.entries.len() + 5 * self.store.leaves.entries.len())
    }

    /// Leaps in installments of memory. Each starts over, and finds the earlier ones remembered.
    fn leap_watched(
        &mut self,
        root: Root,
        generations: u64,
        watch: &mut impl FnMut() -> ControlFlow<()>,
    ) -> Result<Root, Error> {
        loop {
            let room = self.room();
            self.store.room = room.min(Self::BYTES_BETWEEN_CALLS);
            match self.leap(root, generations) {
                Err(Full) if room <= Self::BYTES_BETWEEN_CALLS => return Err(Error::OutOfMemory),
                Err(Full) if watch().is_break() => return Err(Error::Stopped),
                Err(Full) => {}
                Ok(next) => return Ok(next),
            }
        }
    }

    fn leap(&mut self, Root { mut id, mut level }: Root, generations: u64) -> Result<Root, Full> {
        let store = &mut self.store;
        while level > LEAF_LEVEL + 1 && store.is_centered(id) {
            (id, level) = (store.center(store.quad(id), level)?, level - 1);
        }
        // Two more levels around a square of side 2g leave g cells of margin inside the center.
        let wide_enough = level.max(generations.next_power_of_two().ilog2() as u8 + 1);
        while level < wide_enough + 2 {
            (id, level) = (store.surround(id)?, level + 1);
        }
        Ok(Root { id: store.step(id, level, generations)?, level: level - 1 })
    }

    /// Runs `change`, which returns a new root of the same level, collecting garbage if need be.
    pub(crate) fn rewrite(
        &mut self,
        change: impl Fn(&mut Self) -> Result<Id, Full>,
    ) -> Result<(), Error> {
        self.store.room = self.room();
        self.root.id = change(self).or_else(|Full| {
            self.store.collect([&mut self.root.id, &mut { EMPTY }]);
            self.store.room = self.room();
            change(self)
        })?;
        Ok(())
    }

    pub(crate) fn set_root(&mut self, root: Root) -> Result<(), Error> {
        if !self.is_on_the_plane(root) {
            return Err(Error::OffThePlane);
        }
        self.root = root;
        Ok(())
    }

    fn room(&self) -> usize {
        self.max_memory - self.store.bytes()
    }
}

impl std::fmt::Debug for Universe {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Universe").field("population", &self.population()).finish_non_exhaustive()
    }
}
