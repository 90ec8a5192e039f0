//! How far to leap, and when to collect garbage, as memory allows.

/// The length of the leaps of one run. A long leap is quickest, but needs all its squares at once.
pub(crate) struct Pace {
    longest: u64,
    stride: u64,
    /// Whether a leap has ended since the last collection, so that another could free something.
    has_garbage: bool,
}

impl Pace {
    /// It first tries all the `generations` in one leap.
    pub(crate) fn new(generations: u64) -> Self {
        Self { longest: generations, stride: generations, has_garbage: true }
    }

    pub(crate) fn next_leap(&self, generations_left: u64) -> u64 {
        self.stride.min(generations_left)
    }

    /// A leap has ended, and `used` bytes of the `room` that it had.
    pub(crate) fn leaped(&mut self, used: usize, room: usize) {
        self.has_garbage = true;
        let was_cheap = used < room / 4;
        if was_cheap {
            self.stride = self.longest.min(2 * self.stride);
        }
    }

    /// Whether collecting, or leaping less far, could help a `leap` that ran out of memory.
    pub(crate) fn may_retry(&self, leap: u64) -> bool {
        self.has_garbage || leap > 1
    }

    /// A `leap` has failed in the `room` that it had, and a collection has left `room_now`.
    pub(crate) fn collected(&mut self, leap: u64, room: usize, room_now: usize) {
        self.has_garbage = false;
        let was_crowded_by_garbage = room < room_now / 2;
        if !was_crowded_by_garbage {
            let power_of_two_below = leap.next_power_of_two() / 2;
            self.stride = power_of_two_below.max(1);
        }
    }
}
