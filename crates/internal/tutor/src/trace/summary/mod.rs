//! The text of `Trace:`. A turn can have hundreds of steps, so this chooses those that tell the most.
//!
//! It does so in passes, and each has a file. [`text`] shows their order.

mod grouping;
mod items;
mod line;
mod rows;
mod told;
mod weight;
mod wording;

use super::habits::Habits;
use super::run::Run;
use line::Line;
pub(super) use told::{LastLine, Role, Summary, Told};
use weight::Weight;

/// The most lines under the first.
const MOST_LINES: usize = 17;
/// The most that are shown of the last steps of a run, which have no natural beginning.
const MOST_LAST_LINES: usize = 10;

pub(super) fn text(summary: &Summary, run: &Run, habits: &Habits) -> String {
    let Summary { title, cell, steps, last_line, remarks } = summary;
    let items = items::find(steps, run, habits);
    let weights = weight::weigh(&items, habits);
    let groups = grouping::group(items, weights);
    let mut lines = Vec::from_iter(groups.into_iter().map(|group| wording::line(group, run)));
    if let Some(LastLine { line, parts }) = last_line {
        lines.push(Line::new(*line, Weight::Essential, Vec::new(), parts.clone()));
    }
    // The end tells the most, since it has the count and the result.
    let room = match cell {
        Some(_) => {
            let in_all = MOST_LINES - remarks.len();
            rows::Room { in_all, for_the_start: in_all / 3 }
        }
        None => rows::Room { in_all: MOST_LAST_LINES, for_the_start: 0 },
    };
    let rows = rows::fit(lines, room);
    let indented = rows.iter().chain(remarks).map(|row| format!("      {row}\n"));
    format!("Trace: {title}.\n{}", String::from_iter(indented))
}
