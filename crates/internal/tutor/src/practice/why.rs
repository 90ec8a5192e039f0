//! `Why:`, which names what may cause a large difference in speed.

use std::time::Duration;

use anyhow::Result;
use life_harness::program::Program;
use life_judge::{LEETCODE_SIDE, Rows};
use life_measure::figures::{BY_PLACEMENT, Ratio, figure};

use crate::built::{ATTEMPT, YARDSTICK};

/// About how long a solution is timed on each kind of board.
const EACH: Duration = Duration::from_millis(50);
/// A generous guess at the time to allocate a small block and to free it.
const SECONDS_FOR_AN_ALLOCATION: f64 = 50e-9;

/// The line, if there is a cause for the difference between the `seconds` that the attempt and the
/// yardstick take on one of the `random` boards. `other` is the yardstick's name.
pub(super) fn measure(
    program: &Program,
    random: &[Rows],
    seconds: [f64; 2],
    other: &str,
) -> Result<Option<String>> {
    let still = vec![still_board(); random.len()];
    let gap = |index| -> Result<Option<f64>> {
        let times = program.times(EACH, [(index, random), (index, &still)])?;
        Ok(times.ok().map(|[random, still]| Ratio::new(&random, &still).median()))
    };
    // The second call is the one that is counted, since the first may set up a buffer that is kept.
    let allocations = |index| -> Result<u64> {
        Ok(program.heaps(index, &random[..2])?.last().map_or(0, |heap| heap.allocations))
    };
    let Some(gaps) = gap(ATTEMPT)?.zip(gap(YARDSTICK)?) else { return Ok(None) };
    Ok(line(seconds, [allocations(ATTEMPT)?, allocations(YARDSTICK)?], gaps.into(), other))
}

/// What the two solutions' `allocations`, and the `gaps` between their times on a random and a still
/// board, can say of the difference between their `seconds`. The attempt is the first of each pair.
fn line(seconds: [f64; 2], allocations: [u64; 2], gaps: [f64; 2], other: &str) -> Option<String> {
    let (slower, faster) = if seconds[0] > seconds[1] { (0, 1) } else { (1, 0) };
    // A cause is offered only if at least half of the extra time would go with it.
    let explains = |cost: f64| cost >= (seconds[slower] - seconds[faster]) / 2.0;
    let more_allocations = allocations[slower].saturating_sub(allocations[faster]);
    let is_from_allocations = explains(more_allocations as f64 * SECONDS_FOR_AN_ALLOCATION);
    let wider = gaps[slower] / gaps[faster].max(1.0);
    let is_from_the_gap = wider >= BY_PLACEMENT && explains(seconds[slower] * (1.0 - 1.0 / wider));
    let by_allocations = is_from_allocations.then(|| {
        format!(
            "allocations in one call: {} ({other}: {}). So many more allocations can cause much \
             of the difference in speed.",
            allocations[0], allocations[1]
        )
    });
    let by_the_gap = is_from_the_gap.then(|| {
        format!(
            "{} random board takes {}× as long as a still one ({other}: {}×). Such a gap can come \
             from work for each cell that changes, or from branches that the processor guesses wrong.",
            if is_from_allocations { "A" } else { "a" },
            figure(gaps[0]),
            figure(gaps[1]),
        )
    });
    let causes = Vec::from_iter(by_allocations.into_iter().chain(by_the_gap));
    (!causes.is_empty()).then(|| format!("Why: {}", causes.join(" ")))
}

#[test]
fn a_cause_is_offered_only_where_it_can_explain_the_difference() {
    // The yardstick takes 4 µs, which is 80 allocations.
    let offered = |ratio: f64, allocations, gaps| {
        let text = line([ratio * 4e-6, 4e-6], allocations, gaps, "other")?;
        Some(["allocations", "still one"].map(|words| text.contains(words)))
    };
    assert_eq!(offered(60.0, [2601, 26], [1.6, 1.0]), Some([true, false]));
    assert_eq!(offered(28.5, [102, 26], [1.0, 1.0]), None);
    assert_eq!(offered(2.0, [67, 26], [1.0, 1.0]), Some([true, false]));
    assert_eq!(offered(2.0, [65, 26], [1.0, 1.0]), None);
    assert_eq!(offered(0.1, [0, 651], [1.0, 1.0]), Some([true, false]));
    assert_eq!(offered(3.0, [600, 26], [2.5, 1.0]), Some([true, true]));
    assert_eq!(offered(3.0, [0, 26], [2.5, 1.0]), Some([false, true]));
    assert_eq!(offered(7.6, [34, 26], [4.8, 1.0]), Some([false, true]));
    assert_eq!(offered(0.5, [0, 0], [1.0, 2.0]), Some([false, true]));
    assert_eq!(offered(0.25, [0, 26], [2.0, 1.0]), None);
    assert_eq!(offered(8.4, [26, 26], [1.4, 1.0]), None);
    assert_eq!(offered(3.0, [0, 0], [2.0, 2.0]), None);
    assert_eq!(offered(3.0, [30, 26], [1.1, 1.0]), None);
}

/// Blocks of 2×2 with a gap of one: nearly as crowded as a random board, but it never changes.
fn still_board() -> Rows {
    let is_in_a_block = |at: usize| at % 3 < 2 && at < LEETCODE_SIDE / 3 * 3;
    let row = |row| {
        (0..LEETCODE_SIDE).map(|col| i32::from(is_in_a_block(row) && is_in_a_block(col))).collect()
    };
    (0..LEETCODE_SIDE).map(row).collect()
}

#[test]
fn the_still_board_is_still() {
    assert_eq!(life_judge::oracle(&still_board()), still_board());
    assert_eq!(still_board().concat().iter().sum::<i32>(), 8 * 8 * 4);
}
