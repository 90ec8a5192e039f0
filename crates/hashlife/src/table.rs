//! A hash set that numbers its members, so that a square can be named by four small numbers.
//!
//! `hashbrown::HashTable` could be its index, but keeps the hash's bits apart from the number, so
//! a lookup touches one more cache line. docs/benchmarks.md says what that costs.

/// Something to be stored once.
pub(crate) trait Key: Copy + Eq {
    /// All 64 bits must be well mixed.
    fn hash(&self) -> u64;
}

/// Folds the two halves of a wide product together, so that every bit affects every other.
#[inline]
pub(crate) fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x243f_6a88_85a3_08d3) * u128::from(b ^ 0x9e37_79b9_7f4a_7c15);
    let folded = product as u64 ^ (product >> 64) as u64;
    folded.wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(32)
}

/// There is no room for another entry.
#[derive(Debug)]
pub(crate) struct Full;

/// A key, and what is known about it.
#[derive(Clone, Copy)]
pub(crate) struct Entry<K, V> {
    pub(crate) key: K,
    pub(crate) value: V,
}

/// Keys in the order they came, each with a value, and an index to find them by.
#[derive(Clone)]
pub(crate) struct Table<K, V> {
    /// Entry 0 is there from the start.
    pub(crate) entries: Vec<Entry<K, V>>,
    /// Open addressing; 0 is a free slot. An entry's number is below the length, which leaves
    /// the upper bits for part of its hash. Most wrong slots are told by those, without the cache
    /// miss of a look at their entry.
    slots: Vec<u32>,
}

impl<K: Key, V: Copy> Table<K, V> {
    /// The most that an entry costs: the list grows by eighths, and the index is a quarter full or more.
    pub(crate) const ENTRY_BYTES: usize = size_of::<Entry<K, V>>() * 9 / 8 + 16;

    pub(crate) fn new(key: K, value: V) -> Self {
        let mut table = Self { entries: vec![Entry { key, value }], slots: Vec::new() };
        table.reindex();
        table
    }

    /// The number of `key`. If it is new, it gets `value`, and its cost comes out of `room`.
    #[inline(always)]
    pub(crate) fn intern(&mut self, key: K, value: V, room: &mut usize) -> Result<u32, Full> {
        let mask = self.slots.len() - 1;
        let (mut place, tag) = Self::place_and_tag(&key, mask);
        while self.slots[place] != 0 {
            let number = self.slots[place] ^ tag;
            if number as usize <= mask && self.entries[number as usize].key == key {
                return Ok(number);
            }
            place = (place + 1) & mask;
        }
        *room = room.checked_sub(Self::ENTRY_BYTES).ok_or(Full)?;
        let number = self.entries.len();
        if number == self.entries.capacity() {
            self.entries.reserve_exact(number / 8 + 16);
        }
        self.entries.push(Entry { key, value });
        self.slots[place] = tag | number as u32;
        if number > mask / 2 {
            self.reindex();
        }
        Ok(number as u32)
    }

    #[inline]
    fn place_and_tag(key: &K, mask: usize) -> (usize, u32) {
        let hash = key.hash();
        (hash as usize & mask, (hash & !(mask as u64)) as u32)
    }

    /// Frees the index. Nothing can be interned until [`reindex`](Self::reindex).
    pub(crate) fn drop_index(&mut self) {
        self.slots = Vec::new();
    }

    /// Builds the index anew. The old one goes first, so that the two never add up.
    #[cold]
    pub(crate) fn reindex(&mut self) {
        self.drop_index();
        let length = (self.entries.len() * 2 + 16).next_power_of_two();
        self.slots = vec![0; length];
        for (number, Entry { key, .. }) in (0..).zip(&self.entries).skip(1) {
            let (mut place, tag) = Self::place_and_tag(key, length - 1);
            while self.slots[place] != 0 {
                place = (place + 1) & (length - 1);
            }
            self.slots[place] = tag | number;
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        (self.entries.len() - 1) * Self::ENTRY_BYTES
    }
}
