// LeetCode 289, Game of Life. `cargo practice` judges this file, and it pastes into LeetCode as is.
//
// A board has 1 to 25 rows of 1 to 25 cells, each live (1) or dead (0). A cell's neighbors are the
// eight cells around it; those outside the board are dead. All cells change at the same moment:
//
// - a live cell with two or three live neighbors lives on, and with any other number it dies;
// - a dead cell with exactly three live neighbors is born.
//
// Change the board into its next generation. Then try it without a second board.
//
//     0 1 0        0 0 0
//     0 0 1   →    1 0 1          1 1   →   1 1
//     1 1 1        0 1 1          1 0       1 1
//     0 0 0        0 1 0

impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        todo!()
    }
}

// And if the board were infinite? Uncomment this, and return the live (x, y) that follow `live`.
//
// use std::collections::HashSet;
//
// pub fn step(live: &HashSet<(i64, i64)>) -> HashSet<(i64, i64)> {
//     todo!()
// }
