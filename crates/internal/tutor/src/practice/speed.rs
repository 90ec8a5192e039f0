//! `Speed:`, against a yardstick that is built into the same program.

use std::time::Duration;

use anyhow::Result;
use life_judge::{Failure, LEETCODE_SIDE, oracle};
use life_measure::figures::{self, BY_PLACEMENT, Ratio, median};

use super::{growth, why};
use crate::built::{ATTEMPT, Built, YARDSTICK, has_empty_body};

/// About how long each of the two is timed.
const EACH: Duration = Duration::from_millis(135);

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
    let race = |each| program.times(each, [(ATTEMPT, &random), (YARDSTICK, &random)]);
    let mut times = race(EACH)?;
    // On a busy machine, the rounds may spread so widely that they hide a difference.
    if times.as_ref().is_ok_and(|[mine, theirs]| Ratio::new(mine, theirs).hides_a_difference()) {
        times = race(EACH * 3)?;
    }
    let Ok([mine, theirs]) = &times else {
        return not_measured("the race failed or took too long");
    };
    let (speed, seconds) = (Ratio::new(mine, theirs), [median(mine), median(theirs)]);
    let doubt = match speed.factor() < BY_PLACEMENT && !speed.is_tie() {
        true => format!(
            " A ratio under {BY_PLACEMENT}× can come from where the code lies in the program, which ± leaves out."
        ),
        false => String::new(),
    };
    let mut lines = vec![format!(
        "Speed: {speed} against {other}. A random {LEETCODE_SIDE}×{LEETCODE_SIDE} board takes {} \
         ({other}: {}).{doubt}",
        figures::time(seconds[0]),
        figures::time(seconds[1]),
    )];
    if !speed.is_tie() && speed.factor() >= BY_PLACEMENT {
        lines.extend(why::measure(program, &random, seconds, other)?);
    }
    let growth = growth::measure(program, seconds[0])?;
    let grows_too_fast = growth.is_some();
    lines.extend(growth);
    let brief = if speed.is_tie() { "tie".to_owned() } else { format!("{speed:#}") };
    Ok(Speed { lines, brief: Some(brief), grows_too_fast })
}
