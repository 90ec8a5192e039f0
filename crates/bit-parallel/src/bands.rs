//! Several generations for each trip through memory, and a band of rows for each thread.
//!
//! News travels one row a generation. So a band that starts with `g` extra rows on each side, its
//! halo, can go `g` generations alone while it is in cache, losing a row of halo each time.

use std::sync::Mutex;

use rayon::prelude::*;

use crate::sweep::Layout;

/// How the work is cut up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bands {
    /// The rows of a band, without its halo.
    pub(crate) rows: usize,
    /// The generations of one pass.
    pub(crate) generations: usize,
    pub(crate) threaded: bool,
}

impl Bands {
    pub(crate) fn tuned(layout: &Layout, height: usize) -> Self {
        /// Two buffers of this size stay well inside a second-level cache.
        const BAND_WORDS: usize = 8 << 10;
        /// With fewer rows than this, the halo costs more than a slower cache does.
        const FEWEST_ROWS: usize = 192;
        const WORDS_WORTH_THREADS: usize = 16 << 10;
        let is_large = layout.stride * height >= WORDS_WORTH_THREADS;
        Self {
            rows: (BAND_WORDS / layout.stride).max(FEWEST_ROWS),
            generations: 16,
            threaded: is_large && rayon::current_num_threads() > 1,
        }
    }

    /// Advances `board` in place.
    pub(crate) fn advance(self, layout: &Layout, board: &mut [u64], generations: u64) {
        let band_words = self.rows * layout.stride;
        if board.len() <= band_words {
            return advance_band(
                layout,
                board,
                &Halo::default(),
                generations,
                &mut Scratch::default(),
            );
        }
        let mut halos = vec![Halo::default(); board.len().div_ceil(band_words)];
        // One for each thread, so no lock is ever waited for, and no pass allocates anew.
        let threads = if self.threaded { rayon::current_num_threads() } else { 1 };
        let scratches: Vec<Mutex<Scratch>> = (0..threads).map(|_| Mutex::default()).collect();
        for done in (0..generations).step_by(self.generations) {
            let generations = (generations - done).min(self.generations as u64);
            // Saved first, since the bands that they come from are about to change.
            let reach = generations as usize * layout.stride;
            for (start, [above, below]) in (0_usize..).step_by(band_words).zip(&mut halos) {
                let end = board.len().min(start + band_words);
                board[start.saturating_sub(reach)..start].clone_into(above);
                board[end..board.len().min(end + reach)].clone_into(below);
            }
            let run = |(band, halo): (&mut [u64], &Halo)| {
                let scratch = &scratches[rayon::current_thread_index().unwrap_or(0) % threads];
                advance_band(
                    layout,
                    band,
                    halo,
                    generations,
                    &mut scratch.lock().expect("no band panics"),
                );
            };
            if self.threaded {
                board.par_chunks_mut(band_words).zip(&halos).for_each(run);
            } else {
                board.chunks_mut(band_words).zip(&halos).for_each(run);
            }
        }
    }
}

/// The rows above a band and those below it. At the board's edge there are fewer, or none.
type Halo = [Vec<u64>; 2];

/// The two buffers between which a band's generations go back and forth.
type Scratch = [Vec<u64>; 2];

fn advance_band(
    layout: &Layout,
    band: &mut [u64],
    halo: &Halo,
    generations: u64,
    scratch: &mut Scratch,
) {
    // The sweep goes down columns, which is slow outside the cache. A plain copy is not.
    let (start, end) = (halo[0].len(), halo[0].len() + band.len());
    let [mut old, mut new] = scratch.each_mut().map(|buffer| aligned(buffer, end + halo[1].len()));
    old[..start].copy_from_slice(&halo[0]);
    old[start..end].copy_from_slice(band);
    old[end..].copy_from_slice(&halo[1]);

    // Only the halo that the remaining generations need is worked out.
    let mut valid = 0..old.len();
    for still_to_go in (0..generations).rev() {
        let reach = still_to_go.min(old.len() as u64) as usize * layout.stride;
        let needed = start.saturating_sub(reach)..old.len().min(end + reach);
        let first = (needed.start - valid.start) / layout.stride;
        layout.step(&old[valid], first, &mut new[needed.clone()]);
        (old, new, valid) = (new, old, needed);
    }
    band.copy_from_slice(&old[start..end]);
}

/// `words` of `buffer`, placed so that the vectors of a row do not straddle cache lines.
fn aligned(buffer: &mut Vec<u64>, words: usize) -> &mut [u64] {
    if buffer.len() < words + 8 {
        *buffer = vec![0; words + 8];
    }
    let start = buffer[1..].as_ptr().align_offset(64) % 8;
    &mut buffer[start..][..words]
}
