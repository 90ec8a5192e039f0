//! Extra heap. A program that counts it has to install the allocator, since a library must not:
//!
//! ```text
//! #[global_allocator]
//! static ALLOCATOR: Allocator = Allocator;
//! ```

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// What some work did with the heap, on its own thread.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Heap {
    /// The most bytes that it held at once, beyond those held before it began.
    pub peak: u64,
    /// How often it allocated or resized.
    pub allocations: u64,
}

/// Runs `work`, and counts.
///
/// # Panics
///
/// If the program has not installed the [`Allocator`].
pub fn heap_of(work: impl FnOnce()) -> Heap {
    let probe = counted(|| drop(std::hint::black_box(Box::new(0))));
    assert!(probe.allocations > 0, "this program has not installed the counting allocator");
    counted(work)
}

/// The same for one call of `game_of_life`, on a copy of `board`.
pub fn heap_of_call(game_of_life: impl FnOnce(&mut Vec<Vec<i32>>), board: &[Vec<i32>]) -> Heap {
    let mut board = board.to_vec();
    heap_of(|| game_of_life(&mut board))
}

fn counted(work: impl FnOnce()) -> Heap {
    COUNT.set(Some(Default::default()));
    work();
    COUNT.take().unwrap_or_default().0
}

thread_local! {
    /// Inside [`heap_of`]: the count so far, and the bytes that are held beyond those at its start.
    /// It is `const` and needs no drop, so using it never allocates.
    static COUNT: Cell<Option<(Heap, i64)>> = const { Cell::new(None) };
}

#[inline]
fn count(gained: usize, freed: usize) {
    if let Some((mut heap, held)) = COUNT.get() {
        let held = held + gained as i64 - freed as i64;
        heap.peak = heap.peak.max(held.max(0) as u64);
        heap.allocations += u64::from(gained > 0);
        COUNT.set(Some((heap, held)));
    }
}

/// The system's allocator, which also counts while [`heap_of`] runs. At all other times, the timed
/// ones too, it only tests one flag.
pub struct Allocator;

// SAFETY: every call goes to `System` with its arguments unchanged, and `count` does not allocate.
#[allow(unsafe_code, reason = "an allocator cannot be written without it")]
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { System.alloc(layout) }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { System.alloc_zeroed(layout) }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size, layout.size());
        unsafe { System.realloc(block, layout, size) }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(0, layout.size());
        unsafe { System.dealloc(block, layout) }
    }
}

#[cfg(test)]
#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

#[test]
fn the_peak_counts_and_not_the_total() {
    let hold = |bytes| drop(std::hint::black_box(vec![0_u8; bytes]));
    let heap = heap_of(|| [300, 1000, 200].into_iter().for_each(hold));
    assert_eq!(heap, Heap { peak: 1000, allocations: 3 });
    assert_eq!(heap_of(|| {}), Heap::default());
    let mut kept = vec![0_u8; 100];
    assert_eq!(heap_of(|| kept.reserve_exact(50)), Heap { peak: 50, allocations: 1 });
}
