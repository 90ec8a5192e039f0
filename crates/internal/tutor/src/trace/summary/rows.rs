//! The last pass: fitting the lines into the rows that there is room for.

use super::line::{Line, folded};
use super::weight::Weight;

const COLUMNS: usize = 100;

/// A number of rows.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) in_all: usize,
    /// Those that stay at the start, if the middle has to be left out.
    pub(super) for_the_start: usize,
}

/// Drops the lines that tell the least, until the others fit. If they never do, it drops the middle.
pub(super) fn fit(mut lines: Vec<Line>, room: Room) -> Vec<String> {
    let mut rows = Vec::new();
    for least in [Weight::Idle, Weight::Detail, Weight::Context, Weight::Essential] {
        lines.retain(|line| line.weight >= least);
        lines = folded(lines);
        rows = layout(&lines);
        if rows.len() <= room.in_all {
            return rows;
        }
    }
    let for_the_end = room.in_all - room.for_the_start - 1;
    let left_out = room.for_the_start..rows.len() - for_the_end;
    let note = match room.for_the_start {
        0 => "…".to_owned(),
        _ => format!("… {} more lines", left_out.len()),
    };
    rows.splice(left_out, [note]);
    rows
}

/// A line that is too long goes on in a further row.
fn layout(lines: &[Line]) -> Vec<String> {
    let digits = lines.iter().map(|line| line.number.to_string().len()).fold(2, usize::max);
    let mut rows: Vec<String> = Vec::new();
    for line in lines {
        let (start, first_row) = (format!("line {:digits$}  ", line.number), rows.len());
        let room = COLUMNS - 6 - start.len();
        for part in line.words() {
            match rows[first_row..].last_mut() {
                Some(row) if row.len() + part.len() < COLUMNS - 8 => *row += &format!("; {part}"),
                // A list of many keys may be too long even for a row of its own.
                _ if !line.misses.is_empty() => {
                    rows.extend(textwrap::wrap(&part, room).iter().map(|it| format!("{start}{it}")))
                }
                _ => rows.push(format!("{start}{part}")),
            }
        }
    }
    rows
}
