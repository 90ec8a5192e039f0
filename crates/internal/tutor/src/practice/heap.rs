//! `In place:`, from how the extra heap grows with the rows and with the columns.

use anyhow::Result;
use life_harness::program::Program;
use life_judge::{LEETCODE_SIDE, random_cases};
use life_measure::figures;

use crate::built::ATTEMPT;

/// Boards of each shape, so that the heap for one cell's neighbors reaches its peak on all shapes.
const BOARDS: usize = 6;

/// Whether it is in place, and the line that says so.
pub(super) fn in_place(program: &Program, takes_large_boards: bool) -> Result<(bool, String)> {
    // The long side is four times the short one. That is a power of two, so a `Vec` that doubles as
    // it grows also grows by just that factor.
    let (short, long) = if takes_large_boards { (16, 64) } else { (6, 24) };
    let heap = |shape| -> Result<u64> {
        // Each shape gets a new process, or a buffer that is kept between calls would not be counted.
        let boards: Vec<_> =
            random_cases([shape; BOARDS]).into_iter().map(|case| case.before).collect();
        Ok(program.heaps(ATTEMPT, &boards)?.iter().map(|heap| heap.peak).max().unwrap_or(0))
    };
    let [small, tall, wide, large] =
        [(short, short), (long, short), (short, long), (long, long)].map(heap);
    let growth = growth([small?, tall?, wide?, large?]);
    let bytes = figures::bytes(heap((LEETCODE_SIDE, LEETCODE_SIDE))?);
    let on_largest = format!("{bytes} extra on a {LEETCODE_SIDE}×{LEETCODE_SIDE} board");
    Ok((
        growth.is_none(),
        match growth {
            None => format!("In place: yes, measured on the heap: {on_largest}."),
            Some(order) => {
                format!("In place: no, measured on the heap: {on_largest}, growing as {order}.")
            }
        },
    ))
}

/// The order of the heap on a small board, one of four times the rows, one of four times the
/// columns, and one of both. `None` if it is constant.
fn growth([small, tall, wide, large]: [u64; 4]) -> Option<&'static str> {
    /// A list of one cell's neighbors may double once more on the larger board.
    const SLACK: u64 = 16;
    let [by_rows, by_columns, by_both] =
        [tall, wide, large].map(|bytes| bytes.saturating_sub(small));
    match (by_rows > SLACK, by_columns > SLACK) {
        _ if by_both <= SLACK => None,
        // With O(m + n), `by_both` is the sum of the other two. With O(mn), it is 2.5 times that sum.
        _ if 2 * by_both > 3 * (by_rows + by_columns) => Some("O(mn)"),
        (true, true) => Some("O(m + n)"),
        (true, false) => Some("O(m)"),
        (false, _) => Some("O(n)"),
    }
}

#[test]
fn orders_of_growth() {
    let of = |bytes: fn(u64, u64) -> u64| {
        growth([(16, 16), (64, 16), (16, 64), (64, 64)].map(|(m, n)| bytes(m, n)))
    };
    assert_eq!(of(|_, _| 2500), None);
    assert_eq!(of(|_, n| 8 * n), Some("O(n)"));
    assert_eq!(of(|m, _| 4 * m), Some("O(m)"));
    assert_eq!(of(|m, n| 4 * (m + n)), Some("O(m + n)"));
    assert_eq!(of(|m, n| m * (24 + n)), Some("O(mn)"));
    assert_eq!(of(|m, n| m * n / 8), Some("O(mn)"));
}
