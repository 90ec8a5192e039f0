//! Counting the extra heap. A program that does so has to install the allocator, since a library must not:
//!
//! ```text
//! #[global_allocator]
//! static ALLOCATOR: Allocator = Allocator;
//! ```

mod allocator;
mod large_blocks;

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub use allocator::Allocator;
pub use large_blocks::return_large_blocks;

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
    /// Ends the count, even if the work panics.
    struct Counting;
    impl Drop for Counting {
        fn drop(&mut self) {
            COUNTING_THREADS.fetch_sub(1, Relaxed);
        }
    }
    COUNT.set(Some(Count::default()));
    COUNTING_THREADS.fetch_add(1, Relaxed);
    let _counting = Counting;
    work();
    COUNT.take().unwrap_or_default().heap
}

#[derive(Clone, Copy, Default)]
struct Count {
    heap: Heap,
    /// The bytes that are held beyond those at the start.
    held: i64,
}

/// How many threads are inside [`heap_of`].
static COUNTING_THREADS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// `Some` while this thread is one of them.
    static COUNT: Cell<Option<Count>> = const { Cell::new(None) };
}

/// Counts a request that gave this `block`, unless it failed, and passes the block on.
#[inline]
fn count(block: *mut u8, gained: usize, freed: usize) -> *mut u8 {
    if COUNTING_THREADS.load(Relaxed) > 0 && !block.is_null() {
        count_on_this_thread(gained, freed);
    }
    block
}

/// It must not panic, as no part of an allocator may.
#[cold]
fn count_on_this_thread(gained: usize, freed: usize) {
    // With Windows' GNU toolchain, a thread's first use of `COUNT` allocates, and so comes back here.
    // That happens on a thread that does not count, while another does. This limit ends the recursion.
    const MOST_CALLS_AT_ONCE: usize = 64;
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    if CALLS.fetch_add(1, Relaxed) < MOST_CALLS_AT_ONCE {
        let _ = COUNT.try_with(|count| count.set(count.get().map(|it| it.after(gained, freed))));
    }
    CALLS.fetch_sub(1, Relaxed);
}

impl Count {
    fn after(self, gained: usize, freed: usize) -> Self {
        let held = self.held.saturating_add(gained as i64).saturating_sub(freed as i64);
        let peak = self.heap.peak.max(held.max(0) as u64);
        let allocations = self.heap.allocations.saturating_add(u64::from(gained > 0));
        Self { heap: Heap { peak, allocations }, held }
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

#[test]
fn a_huge_request_that_fails_is_not_counted() {
    let heap = heap_of(|| {
        let mut held = std::hint::black_box(vec![0_u8; 100]);
        let mut huge = Vec::<u8>::new();
        assert!(std::hint::black_box(&mut huge).try_reserve(isize::MAX as usize).is_err());
        held.clear();
    });
    assert_eq!(heap, Heap { peak: 100, allocations: 1 });
}

#[test]
fn another_thread_is_not_counted() {
    let on_a_new_thread = || std::thread::spawn(|| drop(std::hint::black_box(vec![0_u8; 1 << 20])));
    assert!(heap_of(|| on_a_new_thread().join().unwrap()).peak < 1 << 20);
}
