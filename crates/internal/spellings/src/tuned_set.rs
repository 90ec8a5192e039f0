//! `hash-set`'s `step`, with the tuning that its lesson leaves out: a faster hasher, and a table of
//! counts that is kept from one call to the next instead of growing anew.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};

/// Returns the generation after `live`, whose cells must not be at an end of `i64`.
pub fn step(live: &FxHashSet<(i64, i64)>) -> FxHashSet<(i64, i64)> {
    thread_local!(static COUNTS: RefCell<FxHashMap<(i64, i64), u8>> = RefCell::default());
    COUNTS.with_borrow_mut(|counts| {
        // A table that is far too large would be slow to walk through.
        counts.shrink_to(8 * live.len());
        counts.reserve(2 * live.len());
        for &(x, y) in live {
            for (right, down) in
                [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
            {
                *counts.entry((x + right, y + down)).or_insert(0) += 1;
            }
        }
        let mut next = FxHashSet::with_capacity_and_hasher(live.len(), Default::default());
        let lives = |&(cell, count): &_| count == 3 || (count == 2 && live.contains(&cell));
        next.extend(counts.drain().filter(lives).map(|(cell, _)| cell));
        next
    })
}
