//! The form most often published: eight guarded reads, and the rule as nested `if`s.

/// Advances `board` by one generation, in place.
#[allow(clippy::collapsible_else_if, reason = "the nesting is what is being timed")]
pub fn game_of_life(board: &mut [Vec<i32>]) {
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let neighbors = live_neighbors(board, row, col);
            if board[row][col] == 1 {
                if neighbors == 2 || neighbors == 3 {
                    board[row][col] |= 2;
                }
            } else {
                if neighbors == 3 {
                    board[row][col] |= 2;
                }
            }
        }
    }
    for cell in board.iter_mut().flatten() {
        *cell >>= 1;
    }
}

#[rustfmt::skip]
fn live_neighbors(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
    let (up, down) = (row > 0, row + 1 < board.len());
    let (left, right) = (col > 0, col + 1 < board[row].len());
    let mut count = 0;
    if up && left    { count += board[row - 1][col - 1] & 1; }
    if up            { count += board[row - 1][col] & 1; }
    if up && right   { count += board[row - 1][col + 1] & 1; }
    if left          { count += board[row][col - 1] & 1; }
    if right         { count += board[row][col + 1] & 1; }
    if down && left  { count += board[row + 1][col - 1] & 1; }
    if down          { count += board[row + 1][col] & 1; }
    if down && right { count += board[row + 1][col + 1] & 1; }
    count
}
