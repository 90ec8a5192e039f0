//! Looking at a value: its text, and where its numbers are in memory.

use std::fmt::{self, Debug, Write};
use std::ops::Range;
use std::ptr;

/// A type that holds numbers, or often stands beside them. A probe on any other type does not compile,
/// and is then replaced by one that records less.
pub trait Traceable: Debug {
    /// Where its numbers are.
    fn layout(&self) -> Layout {
        Layout::Other
    }

    /// The same for a slice of it.
    fn layout_of_slice(items: &[Self]) -> Layout
    where
        Self: Sized,
    {
        let row = |item: &Self| if let Layout::Row(row) = item.layout() { Some(row) } else { None };
        let rows: Option<Vec<Numbers>> = items.iter().map(row).collect();
        let start = items.as_ptr().addr();
        rows.map_or(Layout::Other, |rows| Layout::Rows(NumberRows { owner: None, start, rows }))
    }
}

/// Where a value's numbers are. A `bool` counts as a number.
pub enum Layout {
    /// It is one number.
    Number(Numbers),
    /// It is a list of them.
    Row(Numbers),
    /// It is a list of such lists.
    Rows(NumberRows),
    /// It is `None`.
    Missing,
    /// It is anything else.
    Other,
}

/// Numbers that lie side by side in memory.
pub struct Numbers {
    /// The address of the `Vec` that holds them. It stays the same when another row is stored there.
    pub(super) owner: Option<usize>,
    pub(super) start: usize,
    pub(super) bytes_each: usize,
    pub(super) values: Vec<i64>,
}

/// Rows of numbers.
pub struct NumberRows {
    /// As in [`Numbers`].
    pub(super) owner: Option<usize>,
    pub(super) start: usize,
    pub(super) rows: Vec<Numbers>,
}

impl Numbers {
    fn of<T: Copy>(items: &[T], widen: fn(T) -> i64) -> Self {
        let values = items.iter().map(|&item| widen(item)).collect();
        Self { owner: None, start: items.as_ptr().addr(), bytes_each: size_of::<T>(), values }
    }
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl Traceable for $number {
            fn layout(&self) -> Layout {
                Layout::Number(Numbers::of(std::slice::from_ref(self), |number| number as i64))
            }

            fn layout_of_slice(items: &[Self]) -> Layout {
                Layout::Row(Numbers::of(items, |number| number as i64))
            }
        }
    )*};
}
numbers!(bool i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl<T: Traceable> Traceable for [T] {
    fn layout(&self) -> Layout {
        T::layout_of_slice(self)
    }
}

impl<T: Traceable, const N: usize> Traceable for [T; N] {
    fn layout(&self) -> Layout {
        T::layout_of_slice(self)
    }
}

impl<T: Traceable> Traceable for Vec<T> {
    fn layout(&self) -> Layout {
        let owner = Some(ptr::from_ref(self).addr());
        match T::layout_of_slice(self) {
            Layout::Row(row) => Layout::Row(Numbers { owner, ..row }),
            Layout::Rows(rows) => Layout::Rows(NumberRows { owner, ..rows }),
            other => other,
        }
    }
}

impl<T: Traceable + ?Sized> Traceable for &T {
    fn layout(&self) -> Layout {
        T::layout(self)
    }
}

impl<T: Traceable + ?Sized> Traceable for &mut T {
    fn layout(&self) -> Layout {
        T::layout(self)
    }
}

impl<T: Traceable> Traceable for Option<T> {
    fn layout(&self) -> Layout {
        self.as_ref().map_or(Layout::Missing, T::layout)
    }
}

impl Traceable for () {}
impl<T: Debug> Traceable for Range<T> {}
impl<A: Debug, B: Debug> Traceable for (A, B) {}
impl<A: Debug, B: Debug, C: Debug> Traceable for (A, B, C) {}

/// What `Debug` prints, on one line, and cut short where it is longer than a row of the largest board.
pub(super) fn text(value: &dyn Debug) -> String {
    struct Short(String);
    impl Write for Short {
        fn write_str(&mut self, more: &str) -> fmt::Result {
            const LONGEST: usize = 90;
            let room = LONGEST.saturating_sub(self.0.len());
            self.0.extend(more.chars().take(room).map(|c| if c.is_control() { ' ' } else { c }));
            if more.len() > room { Err(fmt::Error) } else { Ok(()) }
        }
    }
    let mut text = Short(String::new());
    if write!(text, "{value:?}").is_err() {
        text.0.push('…');
    }
    // One step before index 0 gives this number.
    text.0.replace("18446744073709551615", "usize::MAX")
}
