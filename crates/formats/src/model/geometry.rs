//! Rectangles, and the strips of 64 cells in which live cells travel.

/// A rectangle of cells. Its fields are wider than a coordinate, so that the size of the whole
/// plane fits, and so does a margin around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The smallest x.
    pub left: i128,
    /// The smallest y.
    pub top: i128,
    /// The number of columns.
    pub width: i128,
    /// The number of rows.
    pub height: i128,
}

impl Rect {
    pub(crate) const PLANE: Self =
        Self { left: -(1 << 63), top: -(1 << 63), width: 1 << 64, height: 1 << 64 };

    /// The rectangle with `margin` more cells on every side.
    #[must_use]
    pub fn grown(self, margin: i128) -> Self {
        let (width, height) = (self.width + 2 * margin, self.height + 2 * margin);
        Self { left: self.left - margin, top: self.top - margin, width, height }
    }

    /// Whether the cell `(x, y)` is inside.
    pub fn contains(self, (x, y): (i64, i64)) -> bool {
        self.covers(Self { left: x.into(), top: y.into(), width: 1, height: 1 })
    }

    pub(crate) fn covers(self, other: Self) -> bool {
        (self.left <= other.left && other.left + other.width <= self.left + self.width)
            && (self.top <= other.top && other.top + other.height <= self.top + self.height)
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        (self.left < other.left + other.width && other.left < self.left + self.width)
            && (self.top < other.top + other.height && other.top < self.top + self.height)
    }

    /// The bounding box of strips that come in reading order.
    pub(crate) fn around(strips: impl Iterator<Item = Strip>) -> Self {
        let edges = strips.map(|strip| [strip.first(), strip.y, strip.last(), strip.y]);
        let edges = edges.reduce(|a, b| [a[0].min(b[0]), a[1], a[2].max(b[2]), b[3]]);
        edges.map_or_else(Self::default, |edges| Self::spanning(edges.map(i128::from)))
    }

    pub(crate) fn spanning([left, top, right, bottom]: [i128; 4]) -> Self {
        Self { left, top, width: right - left + 1, height: bottom - top + 1 }
    }
}

/// Up to 64 cells of a row, at least one of them live: bit `i` is the cell `(x + i, y)`.
/// Strips sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Strip {
    pub(crate) y: i64,
    pub(crate) x: i64,
    pub(crate) bits: u64,
}

impl Strip {
    pub(crate) fn first(self) -> i64 {
        self.x + i64::from(self.bits.trailing_zeros())
    }

    pub(crate) fn last(self) -> i64 {
        self.x + i64::from(self.bits.ilog2())
    }

    pub(crate) fn cells(mut self) -> impl Iterator<Item = (i64, i64)> {
        std::iter::from_fn(move || {
            let cell = (self.bits != 0).then(|| (self.first(), self.y))?;
            self.bits &= self.bits - 1;
            Some(cell)
        })
    }
}

/// `bits`, which start at `x`, as the two aligned words that they straddle: `(x / 64, word)`.
pub(crate) fn straddle(x: i128, bits: u64) -> [(i128, u64); 2] {
    let wide = u128::from(bits) << (x & 63);
    [(x >> 6, wide as u64), ((x >> 6) + 1, (wide >> 64) as u64)]
}
