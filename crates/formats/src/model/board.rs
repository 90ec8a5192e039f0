//! The bounded board.

use crate::model::geometry::{Strip, straddle};
use crate::model::limits::BOARD_CELLS;
use crate::model::pattern::Strips;
use crate::{CellsError, Limit, Pattern, Rect};

/// A rectangle of cells with dead edges, one bit a cell. Its top-left cell is (0, 0).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    width: usize,
    height: usize,
    /// Each row starts a new word, and the bits past its end are 0.
    words: Vec<u64>,
}

impl Board {
    /// A board of dead cells.
    ///
    /// # Errors
    ///
    /// If it would have too many cells.
    pub fn new(width: usize, height: usize) -> Result<Self, Limit> {
        check_size(width as i128, height as i128)?;
        Ok(Self { width, height, words: vec![0; width.div_ceil(64) * height] })
    }

    /// A dead board of the size of `frame`.
    pub(crate) fn sized(frame: Rect) -> Result<Self, Limit> {
        let side = |side| usize::try_from(side).map_err(|_| Limit::Board);
        Self::new(side(frame.width)?, side(frame.height)?)
    }

    /// Checks that a board of the size of `frame` is within the limit, without making one.
    ///
    /// # Errors
    ///
    /// If it would have too many cells.
    pub fn check_frame(frame: Rect) -> Result<(), Limit> {
        check_size(frame.width, frame.height)
    }

    /// A half-live board from SplitMix64. Each row takes ⌈width / 64⌉ outputs, lowest bit leftmost.
    ///
    /// # Errors
    ///
    /// If it would have too many cells.
    pub fn soup(width: usize, height: usize, seed: u64) -> Result<Self, Limit> {
        use rand_xoshiro::rand_core::{Rng, SeedableRng};
        let mut board = Self::new(width, height)?;
        let mut random = rand_xoshiro::SplitMix64::from_seed(seed.to_le_bytes());
        let mut row = vec![0; board.stride()];
        for y in 0..height {
            row.fill_with(|| random.next_u64());
            board.set_row(y, &row);
        }
        Ok(board)
    }

    /// Checks and packs a board in LeetCode's shape.
    ///
    /// # Errors
    ///
    /// Unless `rows` is a rectangle of 0 and 1 within the limit.
    pub fn from_rows(rows: &[Vec<i32>]) -> Result<Self, CellsError> {
        let mut board = Self::default();
        for row in rows {
            if let Some(value) = row.iter().find(|&&cell| cell & !1 != 0) {
                return Err(CellsError::Value(*value));
            }
            board.push_row(row)?;
        }
        Ok(board)
    }

    /// Appends a row of 0 and 1. The first row sets the width.
    pub(crate) fn push_row<T: Copy + Into<i32>>(&mut self, row: &[T]) -> Result<(), CellsError> {
        if self.height > 0 && row.len() != self.width {
            let (found, expected) = (row.len(), self.width);
            return Err(CellsError::Ragged { row: self.height + 1, found, expected });
        }
        check_size(row.len() as i128, self.height as i128 + 1)?;
        (self.width, self.height) = (row.len(), self.height + 1);
        let pack =
            |cells: &[T]| cells.iter().rfold(0, |word, &cell| word << 1 | cell.into() as u64);
        self.words.extend(row.chunks(64).map(pack));
        Ok(())
    }

    /// The board in LeetCode's shape.
    pub fn to_rows(&self) -> Vec<Vec<i32>> {
        let row = |y| (0..self.width).map(|x| i32::from(self.is_live(x, y))).collect();
        (0..self.height).map(row).collect()
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The rectangle that the board covers.
    pub fn frame(&self) -> Rect {
        Rect { left: 0, top: 0, width: self.width as i128, height: self.height as i128 }
    }

    /// The smallest rectangle that holds every live cell. It has no size if there are none.
    pub fn bounds(&self) -> Rect {
        let rows = (0..).zip(self.words.chunks(self.stride().max(1)));
        let ends = rows.filter_map(|(y, row)| {
            let strip = |index: usize| Strip { y, x: 64 * index as i64, bits: row[index] };
            let is_live = |&word: &u64| word != 0;
            Some([strip(row.iter().position(is_live)?), strip(row.iter().rposition(is_live)?)])
        });
        Rect::around(ends.flatten())
    }

    /// Whether the cell is live. Those outside the board are not.
    #[inline]
    pub fn is_live(&self, x: usize, y: usize) -> bool {
        x < self.width && y < self.height && self.row(y)[x / 64] >> (x % 64) & 1 == 1
    }

    /// The number of live cells.
    pub fn population(&self) -> u128 {
        self.words.iter().map(|word| u64::from(word.count_ones())).sum::<u64>().into()
    }

    /// Row `y`, packed: cell `x` is bit `x % 64` of word `x / 64`.
    ///
    /// # Panics
    ///
    /// If there is no such row.
    #[inline]
    pub fn row(&self, y: usize) -> &[u64] {
        &self.words[y * self.stride()..][..self.stride()]
    }

    /// Replaces row `y` with packed `words`, dropping any bits past the width.
    ///
    /// # Panics
    ///
    /// If there is no such row, or `words` has another length than [`row`](Self::row) gives.
    pub fn set_row(&mut self, y: usize, words: &[u64]) {
        let (stride, mask) = (self.stride(), self.last_word_mask());
        let row = &mut self.words[y * stride..][..stride];
        row.copy_from_slice(words);
        if let Some(last) = row.last_mut() {
            *last &= mask;
        }
    }

    /// The live cells on the plane, with the board's top-left cell at `(left, top)`.
    ///
    /// # Errors
    ///
    /// If a live cell would be past the end of the plane.
    pub fn to_pattern(&self, left: i128, top: i128) -> Result<Pattern, Limit> {
        let mut strips = Strips::default();
        for Strip { x, y, bits } in self.strips() {
            strips.add(left.saturating_add(x.into()), top.saturating_add(y.into()), bits)?;
        }
        Ok(strips.finish())
    }

    /// The cells inside `frame`, as a board of that size.
    ///
    /// # Errors
    ///
    /// If that board would have too many cells.
    pub fn reframed(&self, frame: Rect) -> Result<Self, Limit> {
        let mut board = Self::sized(frame)?;
        // The words of a row that the frame touches, with 0 for those beyond the row.
        let mut touched = vec![0; board.stride() + 1];
        let (first, shift) = (frame.left >> 6, frame.left as u32 % 64);
        let clamp = |index: i128, length: usize| index.clamp(0, length as i128) as usize;
        let from = clamp(first, self.stride())..clamp(first + touched.len() as i128, self.stride());
        let to = clamp(-first, touched.len());
        let mut row = vec![0; board.stride()];
        for y in clamp(frame.top, self.height)..clamp(frame.top + frame.height, self.height) {
            touched[to..][..from.len()].copy_from_slice(&self.row(y)[from.clone()]);
            for (word, (low, high)) in row.iter_mut().zip(touched.iter().zip(&touched[1..])) {
                *word = (low >> shift) | (high << 1 << (63 - shift));
            }
            board.set_row((y as i128 - frame.top) as usize, &row);
        }
        Ok(board)
    }

    /// About the memory that it holds. The system lends a dead page only once it is written to.
    pub fn bytes(&self) -> usize {
        let is_used = |page: &&[u64]| page.iter().fold(0, |all, word| all | word) != 0;
        self.words.chunks(512).filter(is_used).map(size_of_val).sum()
    }

    pub(crate) fn strips(&self) -> impl Iterator<Item = Strip> {
        let rows = (0..).zip(self.words.chunks(self.stride().max(1)));
        rows.flat_map(|(y, row)| {
            let words = row.iter().enumerate().filter(|&(_, &bits)| bits != 0);
            words.map(move |(index, &bits)| Strip { y, x: 64 * index as i64, bits })
        })
    }

    /// Brings to life those of the 64 cells from `(x, y)` that are in `bits` and on the board.
    pub(crate) fn paint(&mut self, x: i128, y: i128, bits: u64) {
        let stride = self.stride();
        if !(0..self.height as i128).contains(&y) {
            return;
        }
        for (index, word) in straddle(x, bits) {
            if (0..stride as i128).contains(&index) {
                let is_last = index as usize + 1 == stride;
                let mask = if is_last { self.last_word_mask() } else { !0 };
                self.words[y as usize * stride + index as usize] |= word & mask;
            }
        }
    }

    #[inline]
    fn stride(&self) -> usize {
        self.width.div_ceil(64)
    }

    fn last_word_mask(&self) -> u64 {
        u64::MAX >> (self.width.wrapping_neg() % 64)
    }
}

fn check_size(width: i128, height: i128) -> Result<(), Limit> {
    // A side of 0 must not excuse any length of the other.
    let cells = width.max(1).saturating_mul(height.max(1));
    if cells > BOARD_CELLS { Err(Limit::Board) } else { Ok(()) }
}
