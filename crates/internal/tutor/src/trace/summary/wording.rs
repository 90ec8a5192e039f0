//! The fourth pass: the words for each line.

use life_harness::recorder::{BOARD, Origin};

use super::grouping::Group;
use super::items::Item;
use super::line::{Line, how_often};
use crate::trace::run::{Access, Action, Run};

pub(super) fn line(group: Group<'_>, run: &Run) -> Line {
    let (neighbor, Group { number, items, weight }) = (group.neighbor(), group);
    let (mut misses, mut parts) = (Vec::new(), Vec::new());
    for item in items {
        if let Some(miss) = item.miss {
            misses.push(miss);
            continue;
        }
        // The closures of one chain often give their parameters the same names.
        let is_a_parameter =
            matches!(item.action, Action::Variable { origin: Origin::Parameter, .. });
        let part = words(&item, run);
        if !(is_a_parameter && parts.contains(&part)) {
            parts.push(part);
        }
    }
    if let (Some((row, column)), Some(first)) = (neighbor, parts.first_mut()) {
        first.insert_str(0, &format!("for row {row}, column {column}: "));
    }
    Line::new(number, weight, misses, parts)
}

fn words(&Item { action, told, times, .. }: &Item<'_>, run: &Run) -> String {
    match action {
        Action::Variable { name, value, .. } => format!("{name} = {value}"),
        Action::Read(read @ Access { place, value, .. }) => {
            let before = run.value_before(read).map(|it| format!(", which was {it} at the start"));
            format!("reads {place} = {value}{}{}", how_often(times), before.unwrap_or_default())
        }
        Action::Write(write @ Access { place, value, .. }) => {
            let turn = told
                .for_another_cell
                .map(|(row, column)| format!(", in the turn of row {row}, column {column}"));
            format!(
                "writes {place} = {value}{}{}",
                not_the_board(run, write),
                turn.unwrap_or_default()
            )
        }
        Action::Lookup { call, key, value, .. } => format!("reads {call}({key}) = {value}"),
        Action::Return { value, .. } => format!("returns {value}"),
        Action::Jump { jump, .. } => format!("{jump:?}").to_lowercase(),
    }
}

/// What has to be said of a write to another grid under a name that the board has too.
fn not_the_board(run: &Run, write: &Access) -> &'static str {
    match write.cells.as_ref().filter(|_| run.names_of_the_board.contains(write.variable())) {
        Some(cells) if cells.grid == BOARD => "",
        Some(cells) if run.is_a_copy(cells.grid) => ", in a copy and not in the board itself",
        Some(_) => ", in another grid and not in the board itself",
        None => "",
    }
}
