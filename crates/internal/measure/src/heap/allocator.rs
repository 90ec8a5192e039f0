//! The allocator, which is the workspace's only `unsafe` code.

use std::alloc::{GlobalAlloc, Layout, System};

use super::{count, large_blocks};

/// The system's allocator, which also counts while [`heap_of`](super::heap_of) runs. At all other times, the timed
/// ones too, an allocation only tests one flag. See also [`return_large_blocks`](super::return_large_blocks).
pub struct Allocator;

// SAFETY: every call goes to `System` with a block and the layout that it has, and `count` does not unwind.
#[allow(unsafe_code, reason = "an allocator cannot be written without it")]
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(unsafe { System.alloc(layout) }, layout.size(), 0)
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(unsafe { System.alloc_zeroed(layout) }, layout.size(), 0)
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(unsafe { System.realloc(block, layout, size) }, size, layout.size())
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(block, 0, layout.size());
        if let Some(small) = large_blocks::shrink_to(layout)
            && let shrunk = unsafe { System.realloc(block, layout, small.size()) }
            && !shrunk.is_null()
        {
            return unsafe { System.dealloc(shrunk, small) };
        }
        unsafe { System.dealloc(block, layout) }
    }
}
