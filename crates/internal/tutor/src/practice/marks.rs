//! Whether a right attempt may already keep both states in each cell.
//!
//! A trace would show it, but it needs a second build, which would slow the verdict. So this
//! reads the text, and says yes when in doubt. The advice that follows a yes is true of any attempt
//! that takes space.

use crate::tokens;

/// Whether the `source` stores a value other than 0 and 1, or reads a cell as one that has such a value.
pub(super) fn may_be_in(source: &str) -> bool {
    let tokens = tokens::of(source);
    (0..tokens.len()).any(|at| stores_one(&tokens[at..]) || reads_one(&tokens[at..]))
}

fn stores_one(tokens: &[&str]) -> bool {
    let value = match tokens {
        // An element, a constant, or a sign such as that of `|=`.
        ["]" | "i32" | "|" | "^" | "+" | "-" | "*" | "/" | "%", "=", value @ ..] => value,
        [";" | "{" | "}" | "|" | ">", "*", _, "=", value @ ..] => value,
        ["=", ">", value @ ..] | ["return", value @ ..] => value,
        ["{", _, "}", ..] | ["{", "-", _, "}", ..] => &tokens[1..],
        _ => return false,
    };
    let is_a_number = |token: &str| token.starts_with(|c: char| c.is_ascii_digit());
    match value {
        ["-", number, ..] => is_a_number(number),
        [number, ..] => {
            is_a_number(number) && !["0", "1"].contains(&number.trim_end_matches("i32"))
        }
        [] => false,
    }
}

fn reads_one(tokens: &[&str]) -> bool {
    match tokens {
        [before, "&", "1" | "0b1" | "0b01", ..] => *before != "&",
        [">", ">", "1", ..] | [">", ">", "=", "1", ..] | ["<", "<", "1", ..] => true,
        ["%", "2" | "10", ..] | ["abs", "(", ")", "=", "=", "1", ..] => true,
        _ => false,
    }
}

#[test]
fn marks_are_told_from_a_plain_copy() {
    for marked in [
        "board[r][c] |= 2;",
        "board[r][c] = -1;",
        "{ *cell = 3 }",
        "board[r][c] += 10;",
        "board[r][c] = if alive { -1 } else { 0 };",
        "match fate { Born => 2, _ => 0 }",
        "const BORN: i32 = 2;",
        "row.iter().map(|cell| cell >> 1).collect()",
        "count += board[y][x] & 1;",
        "board[y][x].abs() == 1",
    ] {
        assert!(may_be_in(marked), "{marked}");
    }
    for plain in [
        "board[r][c] = if k == 3 || k >= 2 && 1 == old[r][c] { 1 } else { 0 };",
        "match (cell, k) { (1, 2..=3) | (0, 3) => 1, _ => 0i32 }",
        "let around = [(-1, -1), (-1, 0)]; let mut dy = -1; for dx in -1..=1 {}",
        "counts[y][x] += 1; const SIDE: usize = 25; // board[r][c] |= 2;",
    ] {
        assert!(!may_be_in(plain), "{plain}");
    }
}
