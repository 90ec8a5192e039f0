impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        for r in 0..board.len() {
            for c in 0..board[0].len() {
                let k = Self::around(board, r, c);
                let live = board[r][c] & 1 == 1;
                if k == 3 || (k == 2 && live) {
                    board[r][c] |= 2;
                }
            }
        }
        board.iter_mut().flatten().for_each(|cell| *cell >>= 1);
    }

    fn around(board: &[Vec<i32>], r: usize, c: usize) -> i32 {
        let mut sum = 0;
        for y in r.max(1) - 1..board.len().min(r + 2) {
            for x in c.max(1) - 1..board[0].len().min(c + 2) {
                if y == r && x == c {
                    continue;
                }
                sum += board[y][x] & 1;
            }
        }
        sum
    }
}
