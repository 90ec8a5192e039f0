//! In place: bit 0 is now, bit 1 is next.
//!
//! # The idea
//!
//! A cell is an `i32` that uses only bit 0, the "now" bit, so bit 1 is free to be the "next" bit.
//! Read the now bit with `& 1`, set the next bit with `|= 2` (2 is `10` in binary), and when every
//! cell is decided, move the next bit into the now bit with `>>= 1`.
//!
//! # A board going through it
//!
//! ```text
//! board    after encode    after decode
//! 0 1 0      00 01 00         0 0 0        00  stays dead
//! 0 0 1      10 00 11         1 0 1        01  dies
//! 1 1 1      01 11 11         0 1 1        10  is born
//! 0 0 0      00 10 00         0 1 0        11  lives on
//! ```
//!
//! # Cost
//!
//! It takes O(mn) time for m rows of n cells, in two passes. It takes O(1) extra space, because
//! the next generation is stored in bits that the board does not use.
//!
//! # The common mistake
//!
//! People read a neighbor without `& 1`. A neighbor that was already visited may hold 2 or 3.
//! Adding that value counts too much, and testing it with `== 1` misses a cell that lives on.
//!
//! # When to choose it
//!
//! Choose it when the interviewer asks for a solution in place. It has no special values to
//! memorize, because the first pass never changes the now bit. For the other follow-up, the
//! infinite board, read [`hash-set`] next.
//!
//! [`hash-set`]: ../life_hash_set/index.html
//!
//! # Example
//!
//! ```
//! let mut board = vec![vec![0, 1, 0], vec![0, 0, 1], vec![1, 1, 1], vec![0, 0, 0]];
//! life_bitmask::game_of_life(&mut board);
//! assert_eq!(board, [[0, 0, 0], [1, 0, 1], [0, 1, 1], [0, 1, 0]]);
//! ```

/// Advances `board` by one generation, in place.
///
/// The board is a rectangle of 0 and 1 of any size, `[]` and `[[]]` included. Anything else gives
/// meaningless cells or a panic; `life_formats::Board::from_rows` checks a board first.
pub fn game_of_life(board: &mut [Vec<i32>]) {
    encode(board);
    decode(board);
}

/// The first pass: sets the next bit of each cell that will be live.
pub fn encode(board: &mut [Vec<i32>]) {
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let alive = board[row][col] & 1 == 1;
            let next = lives(alive, live_neighbors(board, row, col));
            if next {
                board[row][col] |= 2;
            }
        }
    }
}

/// The second pass: moves each next bit into the now bit.
pub fn decode(board: &mut [Vec<i32>]) {
    for cell in board.iter_mut().flatten() {
        *cell >>= 1;
    }
}

fn live_neighbors(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
    let mut count = 0;
    for (down, right) in NEIGHBORS {
        // One step before index 0 wraps to `usize::MAX`, which is past the other edge.
        let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        if r < board.len() && c < board[r].len() {
            count += board[r][c] & 1;
        }
    }
    count
}

/// A live cell with two or three live neighbors lives on, and a dead one with three is born.
fn lives(alive: bool, neighbors: i32) -> bool {
    if alive { neighbors == 2 || neighbors == 3 } else { neighbors == 3 }
}

#[rustfmt::skip]
const NEIGHBORS: [(isize, isize); 8] = [
    (-1, -1), (-1, 0), (-1, 1),
    ( 0, -1),          ( 0, 1),
    ( 1, -1), ( 1, 0), ( 1, 1),
];
