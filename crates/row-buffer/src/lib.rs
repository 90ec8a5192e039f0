//! Three rows at a time, so the board may exceed memory.
//!
//! # The idea
//!
//! A row's next state depends only on that row and the rows above and below it, so the only copy
//! that is needed is the old row above. Add the three rows column by column, and each cell's 3×3
//! block is the total of three of those sums.
//!
//! # A board going through it
//!
//! ```text
//! above, as it was        0 1 0
//! this row                0 0 1
//! below                   1 1 1
//! column sums           0 1 2 2 0     with a dead column at each end
//! 3×3 blocks              3 5 4       three sums side by side
//! live neighbors          3 5 3       minus the cell itself
//! this row, next          1 0 1
//! ```
//!
//! # Cost
//!
//! It takes O(mn) time for m rows of n cells. The loops are so plain that the compiler vectorizes
//! them: one instruction handles several cells. The row above and the sums take O(n) extra space.
//!
//! # The common mistake
//!
//! People save a row *after* they have overwritten it. The row below must see the old values.
//!
//! # When to choose it
//!
//! Choose it for fast code that still pastes into LeetCode, or for a board that is too large for
//! memory: [`next_rows`] reads and writes one row at a time. It still uses 32 bits for each cell,
//! so read [`bit-parallel`] next.
//!
//! [`bit-parallel`]: ../life_bit_parallel/index.html
//!
//! # Example
//!
//! ```
//! let endless_line = std::iter::repeat(vec![0, 1, 0]);
//! let next: Vec<_> = life_row_buffer::next_rows(endless_line).take(3).collect();
//! assert_eq!(next, [[0, 0, 0], [1, 1, 1], [1, 1, 1]]);
//! ```

/// Advances `board` by one generation.
///
/// The board is a rectangle of 0 and 1 of any size, `[]` and `[[]]` included. Anything else gives
/// meaningless cells or a panic; `life_formats::Board::from_rows` checks a board first.
pub fn game_of_life(board: &mut [Vec<i32>]) {
    let mut buffer = Buffer::new(board.first().map_or(0, Vec::len));
    let mut rest = board;
    while let Some((row, below)) = rest.split_first_mut() {
        buffer.advance(row, below.first());
        rest = below;
    }
}

/// Turns a board's rows, top first, into the rows of its next generation, reading one ahead.
///
/// The rows hold 0 and 1, and all have the same length.
pub fn next_rows(rows: impl IntoIterator<Item = Vec<i32>>) -> impl Iterator<Item = Vec<i32>> {
    let mut rows = rows.into_iter().peekable();
    let mut buffer = None;
    std::iter::from_fn(move || {
        let mut row = rows.next()?;
        buffer.get_or_insert_with(|| Buffer::new(row.len())).advance(&mut row, rows.peek());
        Some(row)
    })
}

struct Buffer {
    /// The previous row, as it was.
    above: Vec<i32>,
    /// `sums[col + 1]` is the sum of column `col`. Both ends stay 0.
    sums: Vec<i32>,
}

impl Buffer {
    fn new(width: usize) -> Self {
        Self { above: vec![0; width], sums: vec![0; width + 2] }
    }

    fn advance(&mut self, row: &mut [i32], below: Option<&Vec<i32>>) {
        // Slices of known length need no bounds checks, which would stop the vectorizer.
        let width = row.len();
        let (above, sums) = (&mut self.above[..width], &mut self.sums[..width + 2]);
        match below.map(|below| &below[..width]) {
            Some(below) => {
                (0..width).for_each(|col| sums[col + 1] = above[col] + row[col] + below[col])
            }
            None => (0..width).for_each(|col| sums[col + 1] = above[col] + row[col]),
        }
        for col in 0..width {
            above[col] = row[col];
            let neighbors = sums[col] + sums[col + 1] + sums[col + 2] - row[col];
            // The rule in one test: 3 | 0, 3 | 1 and 2 | 1 are the only ways to make 3.
            row[col] = i32::from((neighbors | row[col]) == 3);
        }
    }
}
