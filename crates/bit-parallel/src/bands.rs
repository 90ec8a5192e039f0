//! A band of rows for each thread.
//!
//! News travels one row a generation. So a band that starts with `g` extra rows on each side, its
//! halo, can go `g` generations without hearing from the others.

use std::error::Error;
use std::sync::{LazyLock, Mutex};

use rayon::prelude::*;

use crate::sweep::Layout;
use crate::wave::{Halo, Scratch};

/// How the work is cut up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bands {
    /// The rows of a band, without its halo.
    pub(crate) rows: usize,
    /// The generations of one pass over the board.
    pub(crate) generations: usize,
    /// The rows of a band that go through a pass together, in cache.
    pub(crate) tile: usize,
    pub(crate) threads: usize,
}

/// Kept from one call to the next, since fresh memory costs a page fault for every 4 KiB.
#[derive(Clone, Debug, Default)]
pub(crate) struct Buffers {
    halos: Vec<Halo>,
    /// One for each thread, so no lock is ever waited for.
    scratches: Vec<Scratch>,
}

impl Bands {
    pub(crate) fn tuned(layout: &Layout, height: usize) -> Self {
        /// More rows would make the halo cheaper still, but the scratch buffers larger.
        const MOST_ROWS: usize = 1024;
        /// With fewer, a thread would mostly work on its halo.
        const FEWEST_ROWS: usize = 128;
        const WORDS_WORTH_THREADS: usize = 16 << 10;
        let is_large = layout.stride * height >= WORDS_WORTH_THREADS;
        let threads = if is_large { available_threads() } else { 1 };
        let bands = height.div_ceil(MOST_ROWS).max(1).next_multiple_of(threads);
        Self {
            rows: height.div_ceil(bands).max(FEWEST_ROWS),
            generations: 32,
            tile: (2048 / layout.stride).max(32),
            threads,
        }
    }

    /// Advances `board` in place.
    pub(crate) fn advance(
        self,
        layout: &Layout,
        board: &mut [u64],
        buffers: &mut Buffers,
        generations: u64,
    ) {
        let band_words = self.rows * layout.stride;
        let Buffers { halos, scratches } = buffers;
        halos.resize_with(board.len().div_ceil(band_words), Halo::default);
        scratches.resize_with(self.threads, Scratch::default);
        let scratches: Vec<_> = scratches.iter_mut().map(Mutex::new).collect();
        for done in (0..generations).step_by(self.generations) {
            let generations = (generations - done).min(self.generations as u64) as usize;
            // Saved first, since the bands that they come from are about to change.
            let reach = generations * layout.stride;
            for (start, [above, below]) in (0_usize..).step_by(band_words).zip(&mut *halos) {
                let end = board.len().min(start + band_words);
                board[start.saturating_sub(reach)..start].clone_into(above);
                board[end..board.len().min(end + reach)].clone_into(below);
            }
            let run = |(band, halo): (&mut [u64], &Halo)| {
                let thread = rayon::current_thread_index().unwrap_or(0) % self.threads;
                let mut scratch = scratches[thread].lock().expect("no band panics");
                scratch.advance(layout, band, halo, generations, self.tile);
            };
            if self.threads > 1 {
                board.par_chunks_mut(band_words).zip(&*halos).for_each(run);
            } else {
                board.chunks_mut(band_words).zip(&*halos).for_each(run);
            }
        }
    }
}

/// The threads of the current pool. Where none can be started, rayon would panic, and this is 1.
fn available_threads() -> usize {
    // An error with no cause only says that the pool is there already.
    static HAS_GLOBAL_POOL: LazyLock<bool> = LazyLock::new(|| {
        rayon::ThreadPoolBuilder::new()
            .build_global()
            .err()
            .is_none_or(|error| error.source().is_none())
    });
    let has_pool = rayon::current_thread_index().is_some() || *HAS_GLOBAL_POOL;
    if has_pool { rayon::current_num_threads() } else { 1 }
}
