//! `Speed:`, against a yardstick that is built into the same program, and `Time:`, against the
//! attempt itself on smaller boards.

use std::time::Duration;

use anyhow::Result;
use life_judge::{Failure, LEETCODE_SIDE, oracle};
use life_measure::figures::{self, BY_PLACEMENT, Ratio, figure, median};

use super::why;
use crate::built::{ATTEMPT, Built, YARDSTICK, has_empty_body};

/// About how long each of the three contenders is timed.
const EACH: Duration = Duration::from_millis(135);
/// The side of the smaller boards.
const SMALL_SIDE: usize = 8;
/// From this ratio of one cell's time on the two sizes, the time grows faster than the board. Fixed
/// work for each cell has given up to 1.4, since a small board has more edge, and a pass over the
/// board for each cell has given 3 or more.
const TOO_MUCH_GROWTH: f64 = 2.0;

pub(super) struct Speed {
    /// `Speed:`, and `Why:` and `Time:` if they have something to say.
    pub(super) lines: Vec<String>,
    /// The ratio alone, for a table.
    pub(super) brief: Option<String>,
    pub(super) grows_too_fast: bool,
}

/// `other` is the yardstick's name.
pub(super) fn measure(built: &Built, other: &str) -> Result<Speed> {
    let not_measured = |why: &str| {
        let lines = vec![format!("Speed: not measured, because {why}.")];
        Ok(Speed { lines, brief: None, grows_too_fast: false })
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
    let small = life_input::soups(SMALL_SIDE);
    let race =
        |each| program.times(each, [(ATTEMPT, &random), (YARDSTICK, &random), (ATTEMPT, &small)]);
    let mut times = race(EACH)?;
    // On a busy machine, the rounds may spread so widely that they hide a difference.
    if times.as_ref().is_ok_and(|[mine, theirs, _]| Ratio::new(mine, theirs).hides_a_difference()) {
        times = race(EACH * 3)?;
    }
    let Ok([mine, theirs, mine_on_small]) = &times else {
        return not_measured("the race failed or took too long");
    };
    let speed = Ratio::new(mine, theirs);
    let doubt = match speed.factor() < BY_PLACEMENT && !speed.is_tie() {
        true => format!(
            " A ratio under {BY_PLACEMENT}× can come from where the code lies in the program, which ± leaves out."
        ),
        false => String::new(),
    };
    let mut lines = vec![format!(
        "Speed: {speed} against {other}. A random {LEETCODE_SIDE}×{LEETCODE_SIDE} board takes {} \
         ({other}: {}).{doubt}",
        figures::time(median(mine)),
        figures::time(median(theirs)),
    )];
    if !speed.is_tie() && speed.factor() >= BY_PLACEMENT {
        lines.extend(why::measure(program, &random, speed.median(), other)?);
    }
    let growth = growth(mine, mine_on_small);
    let grows_too_fast = growth.is_some();
    lines.extend(growth);
    let brief = if speed.is_tie() { "tie".to_owned() } else { format!("{speed:#}") };
    Ok(Speed { lines, brief: Some(brief), grows_too_fast })
}

/// `Time:`, if the seconds for a `large` board and a `small` one, in the same rounds, call for it.
fn growth(large: &[f64], small: &[f64]) -> Option<String> {
    let more_cells = (LEETCODE_SIDE as f64 / SMALL_SIDE as f64).powi(2);
    let for_one_cell = Ratio::new(large, small).median() / more_cells;
    (for_one_cell >= TOO_MUCH_GROWTH).then(|| {
        format!(
            "Time: it grows faster than the board. One cell takes {}× as long on a \
             {LEETCODE_SIDE}×{LEETCODE_SIDE} board as on one of {SMALL_SIDE}×{SMALL_SIDE}. A guess: for \
             each cell, it goes through the whole board or a long list, as a `clone` of the board or a \
             `contains` on a `Vec` does.",
            figure(for_one_cell)
        )
    })
}

#[test]
fn time_grows_too_fast_from_twice_as_long_for_a_cell() {
    // The boards have 625 cells and 64, and a cell of the small one takes 1 s.
    let line = |seconds_for_a_cell: &[f64]| {
        growth(&Vec::from_iter(seconds_for_a_cell.iter().map(|it| it * 625.0)), &[64.0; 3])
    };
    assert_eq!(
        [[0.3; 3], [1.4; 3], [1.9; 3], [1.0, 9.0, 1.0]].map(|it| line(&it)),
        [const { None }; 4]
    );
    assert!(
        line(&[2.0; 3]).unwrap().contains("faster than the board. One cell takes 2.0× as long")
    );
    assert!(line(&[8.0, 1.0, 8.2]).unwrap().contains("8.0× as long"));
}
