//! The text that a failing case prints.

use crate::attempt::{Panic, attempt};
use crate::diagnosis::diagnose;
use crate::gallery::positions;
use crate::oracle::{Fate, live_neighbors};
use crate::suite::Case;
use crate::{Board, Solution};

/// Shows how `solution` fails `case`, and names its mistake if that is a known one.
pub(crate) fn report(solution: Solution, case: &Case) -> String {
    let mut panels = vec![panel("input", &case.before, None), panel("expected", &case.after, None)];
    let finding = match attempt(solution, &case.before) {
        Ok(actual) => {
            panels.push(panel("actual", &actual, Some(&case.after)));
            first_wrong_cell(case, &actual)
        }
        Err(panic) => explain_panic(case, &panic),
    };
    let mut text = format!("{}\n{finding}\n", side_by_side(&panels));
    if let Some(mistake) = diagnose(solution) {
        text += &format!("\n{}\n", textwrap::fill(&format!("Likely mistake: {mistake}"), 80));
    }
    text
}

/// A titled board, with brackets around the cells that differ from `expected`.
fn panel(title: &str, board: &Board, expected: Option<&Board>) -> Vec<String> {
    let mut lines = vec![format!(" {title}")];
    let digits = board.iter().flatten().map(|cell| cell.to_string().len());
    let width = digits.max().unwrap_or(0);
    if width == 0 {
        lines.push(format!(" {board:?}"));
        return lines;
    }
    for (row, cells) in board.iter().enumerate() {
        let show = |(col, cell)| match expected {
            Some(right) if right[row].get(col) != Some(cell) => format!("[{cell:width$}]"),
            _ => format!(" {cell:width$} "),
        };
        lines.push(cells.iter().enumerate().map(show).collect());
    }
    lines
}

fn side_by_side(panels: &[Vec<String>]) -> String {
    let mut lines = vec![String::new(); panels.iter().map(Vec::len).max().unwrap_or(0)];
    for panel in panels {
        let width = panel.iter().map(String::len).max().unwrap_or(0) + 3;
        for (index, line) in lines.iter_mut().enumerate() {
            *line += &format!("{:width$}", panel.get(index).map_or("", String::as_str));
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn first_wrong_cell(case: &Case, actual: &Board) -> String {
    let cols = case.shape().1;
    if let Some(row) = actual.iter().position(|cells| cells.len() != cols) {
        return format!("Row {row} has {} cells now, but it had {cols}.", actual[row].len());
    }
    let mut wrong = positions(actual);
    wrong.retain(|&(row, col)| actual[row][col] != case.after[row][col]);
    let Some(&(row, col)) = wrong.first() else {
        return "This board came out wrong once and right once: is state kept between calls?"
            .into();
    };
    let neighbors = live_neighbors(&case.before, row, col);
    format!(
        "Wrong cells are in [brackets]. The first is at row {row}, column {col}, counting from 0.\n\
         It was {}, with {neighbors} live neighbor{}.\n\
         {}, so it should be {}, not {}.",
        if case.before[row][col] == 1 { "live" } else { "dead" },
        if neighbors == 1 { "" } else { "s" },
        Fate::of(&case.before, row, col).rule(),
        case.after[row][col],
        actual[row][col],
    )
}

fn explain_panic(case: &Case, Panic { message, place }: &Panic) -> String {
    let mut text = format!("It panicked at {place}:\n{message}");
    if let Some(hint) = panic_hint(case, message) {
        text += &format!("\n\n{}", textwrap::fill(&format!("Hint: {hint}"), 80));
    }
    text
}

fn panic_hint(case: &Case, message: &str) -> Option<&'static str> {
    let out_of_range = message.contains("out of bounds") || message.contains("out of range");
    // Without overflow checks, or through a cast, 0 - 1 shows up as this index instead.
    if message.contains("subtract with overflow") || message.contains(&usize::MAX.to_string()) {
        Some(
            "`usize` underflow: there is nothing before 0. Check before you subtract, or use `checked_sub`.",
        )
    } else if out_of_range && case.before.is_empty() {
        Some(
            "index out of range: this board has no rows, so there is no `board[0]`. Return early when `board.is_empty()`.",
        )
    } else if out_of_range {
        Some(
            "index out of range: a cell on an edge has fewer than eight neighbors. Check the row against `board.len()` and the column against `board[0].len()`.",
        )
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::{gallery, picture};

    fn report_on(solution: Solution, board: &str) -> String {
        report(solution, &Case::from_oracle("", picture::board(board)))
    }

    #[test]
    fn a_wrong_board() {
        insta::assert_snapshot!(report_on(gallery::leaves_markers, ".#. ..# ### ..."));
    }

    #[rstest]
    #[case::past_the_end(|b: &mut [Vec<i32>]| b[b.len()].clear(), "#", "fewer than eight")]
    #[case::no_rows(|b: &mut [Vec<i32>]| b[0].clear(), "", "has no rows")]
    #[case::underflow(|b: &mut [Vec<i32>]| b[b.len() - 2].clear(), "#", "`usize` underflow")]
    #[case::wrapped(|b: &mut [Vec<i32>]| b[b.len().wrapping_sub(2)].clear(), "#", "`usize` underflow")]
    #[case::its_place(|_: &mut [Vec<i32>]| panic!("oops"), "#", "report.rs")]
    #[case::longer_row(|b: &mut [Vec<i32>]| b[0].push(0), "#", "Row 0 has 2 cells now")]
    fn says_what_went_wrong(#[case] solution: Solution, #[case] board: &str, #[case] words: &str) {
        let text = report_on(solution, board);
        assert!(text.contains(words) && text.contains("input"), "{text}");
    }
}
