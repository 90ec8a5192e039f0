//! Giving large blocks back to the system.
//!
//! Once glibc has freed a large block, it keeps up to twice that much for each thread. It does not if the
//! block has shrunk first. Other allocators may keep memory whatever is done here.

use std::alloc::Layout;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const LARGE: usize = 1 << 20;

static IS_ON: AtomicBool = AtomicBool::new(false);

/// From now on, on Linux with glibc, a large block goes back to the system as soon as it is freed. That is
/// for a program with a limit on memory. Nothing that is timed should use it, since new pages are slower
/// than old ones.
pub fn return_large_blocks() {
    IS_ON.store(true, Relaxed);
}

/// The layout that a block has to shrink to before it is freed, if it has to.
#[inline]
pub(super) fn shrink_to(layout: Layout) -> Option<Layout> {
    let has_to = layout.size() >= LARGE && IS_ON.load(Relaxed);
    has_to.then(|| Layout::from_size_align(layout.align(), layout.align()).ok())?
}
