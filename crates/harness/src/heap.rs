//! Extra heap, counted the same way wherever it is shown.

use std::alloc::System;

use mockalloc::Mockalloc;

/// It counts only inside [`extra_heap`]. At all other times, the timed ones too, it tests one flag
/// and hands the call to the system's allocator.
#[global_allocator]
static ALLOCATOR: Mockalloc<System> = Mockalloc(System);

/// The most bytes that `work` holds at once on this thread, beyond those held before it began.
pub fn extra_heap(work: impl FnOnce()) -> u64 {
    mockalloc::record_allocs(work).peak_mem()
}

#[test]
fn the_peak_counts_and_not_the_total() {
    let hold = |bytes| drop(std::hint::black_box(vec![0_u8; bytes]));
    assert_eq!(extra_heap(|| [300, 1000, 200].into_iter().for_each(hold)), 1000);
    assert_eq!(extra_heap(|| {}), 0);
}
