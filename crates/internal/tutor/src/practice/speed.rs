//! `Speed:` and `Why:`, against a yardstick that is built into the same program.

use std::time::Duration;

use anyhow::Result;
use life_judge::{Failure, LEETCODE_SIDE, Rows, oracle};
use life_measure::figures::{self, BY_PLACEMENT, Ratio, figure, median};

use crate::built::{ATTEMPT, Built, YARDSTICK, has_empty_body};

/// About how long each of the two is timed for `Speed:`. Each timing for `Why:` gets a quarter.
const EACH: Duration = Duration::from_millis(200);

pub(super) struct Speed {
    /// The two lines, or else one that says why nothing was measured.
    pub(super) lines: Vec<String>,
    /// The ratio alone, for a table.
    pub(super) brief: Option<String>,
}

/// `other` is the yardstick's name.
pub(super) fn measure(built: &Built, other: &str) -> Result<Speed> {
    let not_measured = |why: &str| {
        Ok(Speed { lines: vec![format!("Speed: not measured, because {why}.")], brief: None })
    };
    let (program, random) = (&built.program, life_input::soups(LEETCODE_SIDE));
    let Some(yardstick) = &built.yardstick else {
        return not_measured(&format!("{other} does not compile"));
    };
    let answers = program.boards(YARDSTICK, &Vec::from_iter(&random))?;
    let is_a_todo = answers.iter().all(|it| it.as_ref().is_err_and(Failure::is_unwritten));
    if !answers.into_iter().eq(random.iter().map(|board| Ok(oracle(board)))) {
        let is_unwritten = is_a_todo || !yardstick.has_board || has_empty_body(&yardstick.text);
        let what = if is_unwritten { "not written yet" } else { "not correct" };
        return not_measured(&format!("{other} is {what}"));
    }
    let still = vec![still_board(); random.len()];
    let mut times = program.times(&[
        (EACH, [(ATTEMPT, &random), (YARDSTICK, &random)]),
        (EACH / 4, [(ATTEMPT, &random), (ATTEMPT, &still)]),
        (EACH / 4, [(YARDSTICK, &random), (YARDSTICK, &still)]),
    ])?;
    // On a busy machine, the rounds may spread so widely that they hide a difference.
    let is_unclear = |[mine, theirs]: &[Vec<f64>; 2]| Ratio::new(mine, theirs).hides_a_difference();
    if times.first().is_some_and(|pair| pair.as_ref().is_ok_and(is_unclear)) {
        let longer = program.times(&[(EACH * 3, [(ATTEMPT, &random), (YARDSTICK, &random)])])?;
        times.splice(..1, longer);
    }
    let [Ok([mine, theirs]), Ok(my_pair), Ok(their_pair)] = &times[..] else {
        return not_measured("the race failed or took too long");
    };
    // The second call is the one that is counted, since the first may set up a buffer that is kept.
    let allocations = |index| -> Result<u64> {
        Ok(program.heaps(index, &random[..2])?.last().map_or(0, |heap| heap.allocations))
    };
    let (speed, counts) =
        (Ratio::new(mine, theirs), [allocations(ATTEMPT)?, allocations(YARDSTICK)?]);
    let gaps = [my_pair, their_pair].map(|[random, still]| Ratio::new(random, still).median());
    let doubt = match speed.factor() < BY_PLACEMENT && !speed.is_tie() {
        true => format!(
            " A ratio under {BY_PLACEMENT}× can come from where the code lies in the program, which ± leaves out."
        ),
        false => String::new(),
    };
    let lines = vec![
        format!(
            "Speed: {speed} against {other}. A random {LEETCODE_SIDE}×{LEETCODE_SIDE} board takes {} \
             ({other}: {}).{doubt}",
            figures::time(median(mine)),
            figures::time(median(theirs)),
        ),
        format!(
            "Why: allocations in one call: {} ({other}: {}). A random board takes {}× as long as \
             a still one ({other}: {}×).{}",
            counts[0],
            counts[1],
            figure(gaps[0]),
            figure(gaps[1]),
            if speed.is_tie() { String::new() } else { causes(speed.median(), counts, gaps) },
        ),
    ];
    let brief = if speed.is_tie() { "tie".to_owned() } else { format!("{speed:#}") };
    Ok(Speed { lines, brief: Some(brief) })
}

/// What the two solutions' `allocations`, and the `gaps` between their times on a random and a still
/// board, can say of the attempt's `time` over the yardstick's.
fn causes(time: f64, allocations: [u64; 2], gaps: [f64; 2]) -> String {
    /// This many more, and twice as many, are far more. It is two for each row.
    const MANY: u64 = 2 * LEETCODE_SIDE as u64;
    let (slower, faster) = if time > 1.0 { (0, 1) } else { (1, 0) };
    let (difference, wider) = (time.max(1.0 / time), gaps[slower] / gaps[faster].max(1.0));
    if difference < BY_PLACEMENT {
        return String::new();
    }
    let allocates_far_more =
        allocations[slower] >= (2 * allocations[faster]).max(allocations[faster] + MANY);
    // The gap explains the difference if at least half of the extra time would go with it.
    let without_the_gap = difference / wider;
    let is_from_the_gap =
        wider >= BY_PLACEMENT && without_the_gap - 1.0 <= (difference - 1.0) / 2.0;
    let by_allocations = " So many more allocations can cause the difference in speed.";
    let by_the_gap = " Such a gap can come from work for each cell that changes, or from branches \
                      that the processor guesses wrong.";
    match (allocates_far_more, is_from_the_gap) {
        (true, true) => format!("{by_allocations}{by_the_gap}"),
        (true, false) => by_allocations.into(),
        (false, true) => by_the_gap.into(),
        _ if allocations[slower] > allocations[faster] => {
            " That gap is not enough to explain the difference in speed.".into()
        }
        _ => " Neither the allocations nor that gap is enough to explain the difference in speed."
            .into(),
    }
}

#[test]
fn a_cause_is_offered_only_where_it_can_explain_the_difference() {
    let offered = |time, allocations, gaps| {
        let text = causes(time, allocations, gaps);
        ["more allocations can", "branches"].map(|words| text.contains(words))
    };
    assert_eq!(causes(1.2, [600, 26], [2.0, 1.0]), "");
    assert_eq!(offered(60.0, [2601, 26], [1.6, 1.0]), [true, false]);
    assert_eq!(offered(0.1, [0, 651], [1.0, 1.0]), [true, false]);
    assert_eq!(offered(3.0, [600, 26], [2.5, 1.0]), [true, true]);
    assert_eq!(offered(3.0, [0, 26], [2.5, 1.0]), [false, true]);
    assert_eq!(offered(7.6, [34, 26], [4.8, 1.0]), [false, true]);
    assert_eq!(offered(0.5, [0, 0], [1.0, 2.0]), [false, true]);
    assert_eq!(offered(0.5, [0, 26], [2.0, 1.0]), [false, false]);
    assert!(causes(8.4, [26, 26], [1.4, 1.0]).starts_with(" Neither"));
    assert!(causes(3.0, [0, 0], [2.0, 2.0]).starts_with(" Neither"));
    assert!(causes(3.0, [30, 26], [1.1, 1.0]).starts_with(" That gap is not"));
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
    assert_eq!(oracle(&still_board()), still_board());
    assert_eq!(still_board().concat().iter().sum::<i32>(), 8 * 8 * 4);
}
