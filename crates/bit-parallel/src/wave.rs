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

use crate::sweep::Layout;

/// The rows above a band and those below it. At the board's edge there are fewer, or none.
pub(crate) type Halo = [Vec<u64>; 2];

/// A buffer for the even generations and one for the odd. Two are enough: by the time a row is
/// overwritten, the next tile no longer needs it.
#[derive(Default)]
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

        let (stride, tile) = (layout.stride, tile * layout.stride);
        for top in (0..words + generations * stride).step_by(tile) {
            let (mut old, mut new) = (&mut *even, &mut *odd);
            for done in 0..generations {
                // Each generation lags a row more, and needs a row less of the halo.
                let (lag, reach) = (done * stride, (generations - 1 - done) * stride);
                let from = top.saturating_sub(lag).max(start.saturating_sub(reach));
                let to = (top + tile).saturating_sub(lag).min(end + reach).min(words);
                if from < to {
                    layout.step(old, from / stride, &mut new[from..to]);
                }
                (old, new) = (new, old);
            }
        }
        band.copy_from_slice(&[even, odd][generations % 2][start..end]);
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
