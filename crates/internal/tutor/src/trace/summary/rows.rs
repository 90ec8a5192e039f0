//! The last pass: fitting the lines into the rows that there is room for.

use super::line::{Line, folded};
use super::weight::Weight;

/// With its indent, its number and a comma, a row then has 100 columns.
const WIDTH: usize = 84;

/// A number of rows.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) in_all: usize,
    /// Those that stay at the start, if the middle has to be left out.
    pub(super) for_the_start: usize,
}

/// A row of the trace. A line that is too long has several.
struct Row {
    /// That of its line of the code.
    number: usize,
    /// Whether it goes on from the row above.
    goes_on: bool,
    text: String,
}

/// Drops the lines that tell the least, until the others fit. If they never do, it drops the middle.
pub(super) fn fit(mut lines: Vec<Line>, room: Room) -> Vec<String> {
    let mut rows = Vec::new();
    for least in [Weight::Idle, Weight::Detail, Weight::Context, Weight::Essential] {
        lines.retain(|line| line.weight >= least);
        lines = folded(lines);
        rows = Vec::from_iter(lines.iter().flat_map(wrapped));
        if rows.len() <= room.in_all {
            return numbered(&rows);
        }
    }
    let for_the_end = room.in_all - room.for_the_start - 1;
    let left_out = room.for_the_start..rows.len() - for_the_end;
    let note = match room.for_the_start {
        0 => "…".to_owned(),
        _ => format!("… {} more lines", left_out.len()),
    };
    rows[left_out.end].goes_on = false;
    let mut rows = numbered(&rows);
    rows.splice(left_out, [note]);
    rows
}

/// A phrase shares a row only if it fits there whole. A list of many keys may need several rows.
fn wrapped(line: &Line) -> Vec<Row> {
    let mut texts: Vec<String> = Vec::new();
    let has_room =
        |text: &str, more: &str| text.chars().count() + more.chars().count() + "; ".len() <= WIDTH;
    for phrase in line.phrases() {
        let whole = phrase.join(", ");
        if let Some(text) = texts.last_mut().filter(|text| has_room(text, &whole)) {
            *text += &format!("; {whole}");
            continue;
        }
        for (index, piece) in phrase.into_iter().enumerate() {
            match texts.last_mut().filter(|_| index > 0) {
                Some(text) if has_room(text, &piece) => *text += &format!(", {piece}"),
                Some(text) => {
                    text.push(',');
                    texts.push(piece);
                }
                None => texts.push(piece),
            }
        }
    }
    let row = |(index, text)| Row { number: line.number, goes_on: index > 0, text };
    texts.into_iter().enumerate().map(row).collect()
}

fn numbered(rows: &[Row]) -> Vec<String> {
    let digits = rows.iter().map(|row| row.number.to_string().len()).fold(2, usize::max);
    let with_its_number = |Row { number, goes_on, text }: &Row| match goes_on {
        true => format!("     {:digits$}  {text}", ""),
        false => format!("line {number:digits$}  {text}"),
    };
    rows.iter().map(with_its_number).collect()
}
