//! `Why:`, which names what may cause a large difference in speed.

use std::time::Duration;

use anyhow::Result;
use life_harness::program::Program;
use life_judge::{LEETCODE_SIDE, Rows};
use life_measure::figures::{BY_PLACEMENT, Ratio, figure};

use crate::built::{ATTEMPT, YARDSTICK};

/// About how long a solution is timed on each kind of board.
const EACH: Duration = Duration::from_millis(50);

/// The line, if there is a cause for the attempt's `time` over that of the yardstick, which is
/// called `other`, on the `random` boards.
pub(super) fn measure(
    program: &Program,
    random: &[Rows],
    time: f64,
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
    Ok(line(time, [allocations(ATTEMPT)?, allocations(YARDSTICK)?], gaps.into(), other))
}

/// What the two solutions' `allocations`, and the `gaps` between their times on a random and a still
/// board, can say of the attempt's `time` over the yardstick's.
fn line(time: f64, allocations: [u64; 2], gaps: [f64; 2], other: &str) -> Option<String> {
    /// This many more, and twice as many, are far more. It is two for each row.
    const MANY: u64 = 2 * LEETCODE_SIDE as u64;
    let (slower, faster) = if time > 1.0 { (0, 1) } else { (1, 0) };
    let (difference, wider) = (time.max(1.0 / time), gaps[slower] / gaps[faster].max(1.0));
    let allocates_far_more =
        allocations[slower] >= (2 * allocations[faster]).max(allocations[faster] + MANY);
    // The gap explains the difference if at least half of the extra time would go with it.
    let without_the_gap = difference / wider;
    let is_from_the_gap =
        wider >= BY_PLACEMENT && without_the_gap - 1.0 <= (difference - 1.0) / 2.0;
    let by_allocations = allocates_far_more.then(|| {
        format!(
            "allocations in one call: {} ({other}: {}). So many more allocations can cause the \
             difference in speed.",
            allocations[0], allocations[1]
        )
    });
    let by_the_gap = is_from_the_gap.then(|| {
        format!(
            "{} random board takes {}× as long as a still one ({other}: {}×). Such a gap can come \
             from work for each cell that changes, or from branches that the processor guesses wrong.",
            if allocates_far_more { "A" } else { "a" },
            figure(gaps[0]),
            figure(gaps[1]),
        )
    });
    let causes = Vec::from_iter(by_allocations.into_iter().chain(by_the_gap));
    (!causes.is_empty()).then(|| format!("Why: {}", causes.join(" ")))
}

#[test]
fn a_cause_is_offered_only_where_it_can_explain_the_difference() {
    let offered = |time, allocations, gaps| {
        let text = line(time, allocations, gaps, "other")?;
        Some(["allocations", "still one"].map(|words| text.contains(words)))
    };
    assert_eq!(offered(60.0, [2601, 26], [1.6, 1.0]), Some([true, false]));
    assert_eq!(offered(0.1, [0, 651], [1.0, 1.0]), Some([true, false]));
    assert_eq!(offered(3.0, [600, 26], [2.5, 1.0]), Some([true, true]));
    assert_eq!(offered(3.0, [0, 26], [2.5, 1.0]), Some([false, true]));
    assert_eq!(offered(7.6, [34, 26], [4.8, 1.0]), Some([false, true]));
    assert_eq!(offered(0.5, [0, 0], [1.0, 2.0]), Some([false, true]));
    assert_eq!(offered(0.5, [0, 26], [2.0, 1.0]), None);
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
