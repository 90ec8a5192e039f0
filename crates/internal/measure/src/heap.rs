//! Extra heap. A program that counts it has to install the allocator, since a library must not:
//!
//! ```text
//! #[global_allocator]
//! static ALLOCATOR: Allocator = Allocator::system();
//! ```

use checkers::Event;

/// It counts only inside [`heap_of`]. At all other times, the timed ones too, it tests one flag
/// and hands the call to the system's allocator.
pub type Allocator = checkers::Allocator;

/// While it counts, it keeps about this many bytes for each allocation that is made and freed.
pub const BYTES_PER_ALLOCATION: u128 = 600;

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
    let probe = events(|| drop(std::hint::black_box(Box::new(0))));
    assert!(!probe.is_empty(), "this program has not installed the counting allocator");
    let (mut heap, mut held) = (Heap::default(), 0_i64);
    for event in events(work).iter() {
        let (gained, freed) = match event {
            Event::Alloc(new) => (new.region.size, 0),
            Event::AllocZeroed(new) => (new.request.region.size, 0),
            Event::Realloc(change) => (change.alloc.size, change.free.size),
            Event::Free(old) => (0, old.region.size),
            _ => continue,
        };
        held += gained as i64 - freed as i64;
        heap.peak = heap.peak.max(held.max(0) as u64);
        heap.allocations += u64::from(gained > 0);
    }
    heap
}

/// The same for one call of `game_of_life`, on a copy of `board`.
pub fn heap_of_call(game_of_life: impl FnOnce(&mut Vec<Vec<i32>>), board: &[Vec<i32>]) -> Heap {
    let mut board = board.to_vec();
    heap_of(|| game_of_life(&mut board))
}

fn events(work: impl FnOnce()) -> checkers::Events {
    checkers::with_state(|state| state.borrow_mut().clear());
    checkers::with_unmuted(work);
    checkers::with_state(|state| std::mem::take(&mut state.borrow_mut().events))
}

#[cfg(test)]
#[global_allocator]
static ALLOCATOR: Allocator = Allocator::system();

#[test]
fn the_peak_counts_and_not_the_total() {
    let hold = |bytes| drop(std::hint::black_box(vec![0_u8; bytes]));
    let heap = heap_of(|| [300, 1000, 200].into_iter().for_each(hold));
    assert_eq!(heap, Heap { peak: 1000, allocations: 3 });
    assert_eq!(heap_of(|| {}), Heap::default());
    let mut kept = vec![0_u8; 100];
    assert_eq!(heap_of(|| kept.reserve_exact(50)), Heap { peak: 50, allocations: 1 });
}
