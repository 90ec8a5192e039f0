//! The textbook form: rows of `u64`, and nothing else. Read this first.
//!
//! Cell `x` of a row is bit `x % 64` of its word `x / 64`. Shifting a word by one puts each cell's
//! neighbor in that cell's own bit, except at one end, where it comes from the word next door:
//!
//! ```text
//!                  word 1       word 0          a word is drawn with its highest bit first
//! cells          … 0 0 1      1 0 … 1 1 0
//! cells << 1     … 0 1 1      0 … 1 1 0 0       each cell's left neighbor
//!                      └──────┘ the carry: word 0's highest bit
//! ```
//!
//! That gives eight words of neighbors. Adding them up takes gates, not numbers, so 64 cells are
//! counted at once. A half adder adds a bit to one digit of the count, and its carry goes on:
//!
//! ```text
//!                ones              twos              fours
//!                 │                 │                 │
//! neighbor ──┬── XOR ► ones    ┌── XOR ► twos    ┌── OR ► fours, or more
//!            └── AND ── carry ─┴── AND ── carry ─┘
//! ```

/// Advances `board` by one generation, in place.
///
/// The board is a rectangle of 0 and 1 of any size. Anything else gives meaningless cells or a
/// panic.
pub fn game_of_life(board: &mut [Vec<i32>]) {
    let packed: Vec<Vec<u64>> = board.iter().map(|row| pack(row)).collect();
    let width = board.first().map_or(0, Vec::len);
    for (row, words) in board.iter_mut().zip(step(&packed, width)) {
        for (x, cell) in row.iter_mut().enumerate() {
            *cell = (words[x / 64] >> (x % 64) & 1) as i32;
        }
    }
}

/// The generation after `rows`, which each hold `width` cells in ⌈width / 64⌉ words.
pub fn step(rows: &[Vec<u64>], width: usize) -> Vec<Vec<u64>> {
    let dead = vec![0; width.div_ceil(64)];
    let next_row = |y: usize| {
        let above = if y > 0 { &rows[y - 1] } else { &dead };
        let below = rows.get(y + 1).unwrap_or(&dead);
        let mut row: Vec<u64> =
            (0..dead.len()).map(|i| next_word(above, &rows[y], below, i)).collect();
        // Life must not go on in the spare bits past the last column.
        if !width.is_multiple_of(64) {
            row[width / 64] &= (1 << (width % 64)) - 1;
        }
        row
    };
    (0..rows.len()).map(next_row).collect()
}

fn next_word(above: &[u64], row: &[u64], below: &[u64], i: usize) -> u64 {
    #[rustfmt::skip]
    let neighbors = [
        left(above, i), above[i], right(above, i),
        left(row, i),             right(row, i),
        left(below, i), below[i], right(below, i),
    ];
    let (mut ones, mut twos, mut fours) = (0, 0, 0);
    for neighbor in neighbors {
        let carry;
        (ones, carry) = (ones ^ neighbor, ones & neighbor);
        fours |= twos & carry;
        twos ^= carry;
    }
    let two_or_three = twos & !fours;
    two_or_three & (ones | row[i])
}

/// The left neighbor of each cell of word `i`.
fn left(row: &[u64], i: usize) -> u64 {
    let carry = if i > 0 { row[i - 1] >> 63 } else { 0 };
    row[i] << 1 | carry
}

/// The right neighbor of each cell of word `i`.
fn right(row: &[u64], i: usize) -> u64 {
    let carry = if i + 1 < row.len() { row[i + 1] << 63 } else { 0 };
    row[i] >> 1 | carry
}

fn pack(row: &[i32]) -> Vec<u64> {
    let word = |cells: &[i32]| cells.iter().rfold(0, |word, &cell| word << 1 | cell as u64);
    row.chunks(64).map(word).collect()
}
