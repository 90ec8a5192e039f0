//! Many generations for each trip through memory.
//!
//! A row needs only the rows beside it from the generation before. So a generation need not wait
//! for the last to end: it can follow one row behind, while those rows are still in cache.
//!
//! ```text
//!                  rows →
//! generation 1     a a a a b b b b c c c c
//! generation 2     a a a b b b b c c c c d      all of tile a, then all of b…
//! generation 3     a a b b b b c c c c d d
//! ```

use std::ops::Range;

use crate::sweep::Layout;

/// The rows above a band and those below it. At the board's edge there are fewer, or none.
pub(crate) type Halo = [Vec<u64>; 2];

/// A buffer for the even generations and one for the odd. Two are enough: by the time a row is
/// overwritten, the next tile no longer needs it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scratch([Vec<u64>; 2]);

impl Scratch {
    /// Advances `band`, in tiles of `tile` rows.
    pub(crate) fn advance(
        &mut self,
        layout: &Layout,
        band: &mut [u64],
        [above, below]: &Halo,
        generations: usize,
        tile: usize,
    ) {
        let (start, end) = (above.len(), above.len() + band.len());
        let words = end + below.len();
        let [even, odd] = self.0.each_mut().map(|buffer| aligned(buffer, words));
        even[..start].copy_from_slice(above);
        even[start..end].copy_from_slice(band);
        even[end..].copy_from_slice(below);

        let stride = layout.stride;
        let wave =
            Wave { band: start / stride..end / stride, rows: words / stride, generations, tile };
        for top in wave.tops() {
            let (mut old, mut new) = (&mut *even, &mut *odd);
            for done in 0..generations {
                let rows = wave.rows_to_step(top, done);
                if !rows.is_empty() {
                    layout.step(old, rows.start, &mut new[rows.start * stride..rows.end * stride]);
                }
                (old, new) = (new, old);
            }
        }
        band.copy_from_slice(&[even, odd][generations % 2][start..end]);
    }
}

/// The diagram above, in rows counted from the top of the halo.
struct Wave {
    band: Range<usize>,
    /// Those of the band and its halo together.
    rows: usize,
    generations: usize,
    tile: usize,
}

impl Wave {
    /// Where each tile starts in the first generation. The last ones start past the end, to let the
    /// later generations catch up.
    fn tops(&self) -> impl Iterator<Item = usize> {
        (0..self.rows + self.generations).step_by(self.tile)
    }

    /// The rows of the tile at `top`, once `done` generations are behind it.
    fn rows_to_step(&self, top: usize, done: usize) -> Range<usize> {
        let lagging = top.saturating_sub(done)..(top + self.tile).saturating_sub(done);
        // A row of the halo matters only while there is time for its news to reach the band.
        let reach = self.generations - 1 - done;
        let needed = self.band.start.saturating_sub(reach)..self.rows.min(self.band.end + reach);
        lagging.start.max(needed.start)..lagging.end.min(needed.end)
    }
}

/// `words` of `buffer`, placed so that the vectors of a row do not straddle cache lines.
fn aligned(buffer: &mut Vec<u64>, words: usize) -> &mut [u64] {
    if buffer.len() < words + 8 {
        *buffer = vec![0; words + 8];
    }
    let start = buffer[1..].as_ptr().align_offset(64) % 8;
    &mut buffer[start..][..words]
}
