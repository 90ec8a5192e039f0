//! The board that stays packed.

use fearless_simd::Level;

use crate::bands::{Bands, Buffers};
use crate::sweep::Layout;

/// A board with dead edges that stays packed from one generation to the next.
///
/// A row is ⌈width / 64⌉ words, in which cell `x` is bit `x % 64` of word `x / 64`.
#[derive(Clone, Debug)]
pub struct Grid {
    layout: Layout,
    height: usize,
    cells: Vec<u64>,
    buffers: Buffers,
}

impl Grid {
    /// A grid of dead cells.
    pub fn new(width: usize, height: usize) -> Self {
        Self::at_level(Level::new(), width, height)
    }

    pub(crate) fn at_level(level: Level, width: usize, height: usize) -> Self {
        let layout = Layout::new(level, width);
        let words = layout.stride.saturating_mul(height);
        Self { layout, height, cells: vec![0; words], buffers: Buffers::default() }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.layout.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The words of row `y`.
    ///
    /// # Panics
    ///
    /// If there is no such row.
    pub fn row(&self, y: usize) -> &[u64] {
        &self.cells[y * self.layout.stride + 1..][..self.width().div_ceil(64)]
    }

    /// Replaces row `y`, dropping any bits past the width.
    ///
    /// # Panics
    ///
    /// If there is no such row, or `words` has the wrong length.
    pub fn set_row(&mut self, y: usize, words: &[u64]) {
        let length = self.width().div_ceil(64);
        let row = &mut self.cells[y * self.layout.stride..][..self.layout.stride];
        row[1..][..length].copy_from_slice(words);
        self.layout.trim(row);
    }

    /// The number of live cells.
    pub fn population(&self) -> u64 {
        self.cells.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// Advances by `generations`. A large grid uses the threads of the current rayon pool.
    pub fn advance(&mut self, generations: u64) {
        self.advance_in(Bands::tuned(&self.layout, self.height), generations);
    }

    pub(crate) fn advance_in(&mut self, bands: Bands, generations: u64) {
        bands.advance(&self.layout, &mut self.cells, &mut self.buffers, generations);
    }
}
