//! What the kata's own code does with each of the 512 neighborhoods, for a page to look up.
//!
//! In neighborhood `n`, cell `i` of the 3×3 block, in reading order, is bit `i` of `n`.

use crate::Solution;
use crate::views::Step;

/// What becomes of the center of one neighborhood.
pub struct Center {
    /// Its tally in `hash-set`.
    pub count: u8,
    /// The rule that applies, as one of the letters of [`FATES`](crate::FATES).
    pub fate: char,
    /// Whether `hash-set`'s `step` has it.
    pub in_next_set: bool,
    /// What `hash-set`'s `game_of_life` writes.
    pub hash_set: i32,
    /// What `copy-buffer` writes.
    pub copy_buffer: i32,
    /// What `marker` writes in its first pass and its second.
    pub marker: [i32; 2],
    /// The same for `bitmask`.
    pub bitmask: [i32; 2],
}

/// Runs the four on every neighborhood.
pub fn centers() -> Vec<Center> {
    (0..512).map(center).collect()
}

fn center(neighborhood: i32) -> Center {
    let row = |row| (0..3).map(|col| (neighborhood >> (3 * row + col)) & 1).collect();
    let block: Vec<Vec<i32>> = (0..3).map(row).collect();
    let after = |passes: &[Solution]| {
        let mut block = block.clone();
        passes.iter().for_each(|pass| pass(&mut block));
        block[1][1]
    };
    let both = |passes: [Solution; 2]| [after(&passes[..1]), after(&passes)];
    let step = Step::of(&block);
    Center {
        count: step.count((1, 1)),
        fate: step.fate((1, 1)),
        in_next_set: step.next.contains(&(1, 1)),
        hash_set: after(&[life_hash_set::game_of_life]),
        copy_buffer: after(&[life_copy_buffer::game_of_life]),
        marker: both([life_marker::encode, life_marker::decode]),
        bitmask: both([life_bitmask::encode, life_bitmask::decode]),
    }
}
