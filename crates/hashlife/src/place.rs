//! Where things are on the plane.

/// A rectangle of cells, its edges included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The smallest x.
    pub left: i64,
    /// The smallest y.
    pub top: i64,
    /// The largest x.
    pub right: i64,
    /// The largest y.
    pub bottom: i64,
}

impl Bounds {
    pub(crate) const PLANE: Self =
        Self { left: i64::MIN, top: i64::MIN, right: i64::MAX, bottom: i64::MAX };

    fn contains(self, (x, y): (i128, i128)) -> bool {
        (self.left.into()..=self.right.into()).contains(&x)
            && (self.top.into()..=self.bottom.into()).contains(&y)
    }

    pub(crate) fn covers(self, place: Place) -> bool {
        self.contains((place.x, place.y)) && self.contains(place.last())
    }

    pub(crate) fn misses(self, place: Place) -> bool {
        let (right, bottom) = place.last();
        (right < self.left.into() || place.x > self.right.into())
            || (bottom < self.top.into() || place.y > self.bottom.into())
    }
}

/// Where a square is. A root with its margin can be wider than the plane, hence `i128`.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) x: i128,
    pub(crate) y: i128,
    pub(crate) level: u8,
}

impl Place {
    pub(crate) fn quarter(self, index: usize) -> Self {
        let (level, index) = (self.level - 1, index as i128);
        Self { x: self.x + ((index % 2) << level), y: self.y + ((index / 2) << level), level }
    }

    fn last(self) -> (i128, i128) {
        let reach = (1 << self.level) - 1;
        (self.x + reach, self.y + reach)
    }
}
