//! The text that a failing case prints.

use crate::oracle::{Fate, live_neighbors};
use crate::{Case, Evidence, Failure, Mistake, Rows, Trial};

/// The width of text in a terminal.
pub const COLUMNS: usize = 80;

/// Where a report is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    /// Under its [`pictures`], in lines of [`COLUMNS`].
    Terminal,
    /// On the study page, which draws the boards and wraps the lines itself.
    Page,
}

/// Shows how `trial` failed, and names the `mistake` behind that, if it is known.
pub fn report(trial: &Trial, mistake: Option<&Mistake>) -> String {
    format!(
        "{}\n{}",
        pictures(trial),
        explanation(trial, "", mistake, &Evidence::default(), Medium::Terminal)
    )
}

/// The first part of a [`report`]: the boards.
pub fn pictures(Trial { case, outcome }: &Trial) -> String {
    let mut panels = vec![panel("input", &case.before, None), panel("expected", &case.after, None)];
    let actual = outcome.as_ref().ok().filter(|actual| reshaped(case, actual).is_none());
    panels.extend(actual.map(|actual| panel("actual", actual, Some(&case.after))));
    side_by_side(&panels)
}

/// The second part: what went wrong, the `trace` of that if it is not empty, and the advice that
/// fits the `evidence`.
pub fn explanation(
    trial: &Trial,
    trace: &str,
    mistake: Option<&Mistake>,
    evidence: &Evidence,
    medium: Medium,
) -> String {
    let columns = if medium == Medium::Terminal { COLUMNS } else { usize::MAX };
    let Trial { case, outcome } = trial;
    let finding = match outcome {
        Ok(actual) => {
            reshaped(case, actual).unwrap_or_else(|| wrong_cell(trial, actual, mistake, medium))
        }
        Err(failure) => failure.to_string(),
    };
    // A general hint could contradict a mistake that is known.
    let hint = || Some(textwrap::fill(panic_hint(case, outcome.as_ref().err()?)?, columns));
    let advice =
        mistake.map(|mistake| mistake.text(evidence, columns)).or_else(hint).unwrap_or_default();
    let parts = [&finding, trace.trim_end(), &advice].into_iter().filter(|part| !part.is_empty());
    Vec::from_iter(parts).join("\n\n") + "\n"
}

/// A titled board, with brackets around the cells that differ from `expected`.
fn panel(title: &str, board: &Rows, expected: Option<&Rows>) -> Vec<String> {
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

/// Panels of lines, beside each other if they fit a wide terminal, and otherwise stacked.
pub(crate) fn side_by_side(panels: &[Vec<String>]) -> String {
    let width = |panel: &Vec<String>| panel.iter().map(String::len).max().unwrap_or(0) + 3;
    if panels.len() > 1 && panels.iter().map(width).sum::<usize>() > 120 {
        return panels.chunks(1).map(side_by_side).collect::<Vec<_>>().join("\n");
    }
    let mut lines = vec![String::new(); panels.iter().map(Vec::len).max().unwrap_or(0)];
    for panel in panels {
        let width = width(panel);
        for (index, line) in lines.iter_mut().enumerate() {
            *line += &format!("{:width$}", panel.get(index).map_or("", String::as_str));
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn reshaped(case: &Case, actual: &Rows) -> Option<String> {
    let (rows, cols) = case.shape();
    if actual.len() != rows {
        return Some(format!("The board has {} rows now, but it had {rows}.", actual.len()));
    }
    let row = actual.iter().position(|cells| cells.len() != cols)?;
    Some(format!("Row {row} has {} cells now, but it had {cols}.", actual[row].len()))
}

fn wrong_cell(trial: &Trial, actual: &Rows, mistake: Option<&Mistake>, medium: Medium) -> String {
    let case = &trial.case;
    let Some((row, col)) = trial.first_wrong_cell() else {
        return "This board came out wrong once and right once: is state kept between calls?"
            .into();
    };
    let neighbors = live_neighbors(&case.before, row, col);
    let should = format!("it should be {}, not {}", case.after[row][col], actual[row][col]);
    let count = mistake.and_then(|mistake| mistake.count(&case.before, actual, (row, col)));
    let why = match count {
        Some(count) => format!(
            "Your code acts as if it counted {count}, not {neighbors}, so it wrote {}.",
            actual[row][col]
        ),
        None => format!("{}, so {should}.", Fate::of(&case.before, row, col).rule()),
    };
    let first = match medium {
        Medium::Terminal => "Wrong cells are in [brackets]. The first",
        Medium::Page => "The first wrong cell",
    };
    format!(
        "{first} is at row {row}, column {col}, counting from 0.\n\
         It was {}, with {neighbors} live neighbor{}.\n{why}",
        if case.before[row][col] == 1 { "live" } else { "dead" },
        if neighbors == 1 { "" } else { "s" },
    )
}

fn panic_hint(case: &Case, failure: &Failure) -> Option<&'static str> {
    let Failure::Panic { message, .. } = failure else { return None };
    let out_of_range = message.contains("out of bounds") || message.contains("out of range");
    // The message has an index and a length. One step too far from a row or a column is an edge.
    let numbers: Vec<usize> = message.split(' ').filter_map(|word| word.parse().ok()).collect();
    let sides = <[_; 2]>::from(case.shape());
    let is_at_an_edge =
        matches!(numbers[..], [a, b] if a.abs_diff(b) <= 1 && sides.contains(&a.min(b)));
    // Without overflow checks, or through a cast, 0 - 1 shows up as this index instead.
    if message.contains("subtract with overflow") || message.contains(&usize::MAX.to_string()) {
        Some("Hint: a `usize` went below 0. Check before you subtract, or use `checked_sub`.")
    } else if out_of_range && case.before.is_empty() {
        Some(
            "Hint: this board has no rows, so there is no `board[0]`. Return early when `board.is_empty()`.",
        )
    } else if out_of_range && is_at_an_edge {
        Some(
            "Hint: that length is a side of the board, so the index may be a neighbor's. A cell on an edge has fewer than eight neighbors. Check the row against `board.len()` and the column against `board[0].len()`.",
        )
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::{Solution, judge_here};

    fn report_on(solution: Solution, board: Rows) -> String {
        report(&Trial::here(solution, Case::from_oracle(board)), None)
    }

    #[test]
    fn a_wrong_board() {
        let text = report_on(|board| board[0][1] = -1, vec![vec![1, 1], vec![1, 0]]);
        let expected = " input    expected    actual
 1  1     1  1         1 [-1]
 1  0     1  1         1 [ 0]

Wrong cells are in [brackets]. The first is at row 0, column 1, counting from 0.
It was live, with 2 live neighbors.
A live cell with two or three lives on, so it should be 1, not -1.
";
        assert_eq!(text, expected);
    }

    #[test]
    fn a_known_mistake_replaces_the_general_hint() {
        let findings = judge_here(Vec::new(), |board| {
            _ = board[0][board.len() - 1];
            board.clone_from_slice(&crate::oracle(board));
        });
        let smallest = &findings.failed[0];
        assert!(report(smallest, None).contains("Hint:"));
        let text = report(smallest, findings.mistake.as_ref());
        assert!(text.contains("The height is") && !text.contains("Hint:"), "{text}");
    }

    #[test]
    fn an_index_past_a_table_is_not_blamed_on_an_edge() {
        let text = report_on(|board| board[0][0] = [0; 8][board.len() + 5], vec![vec![1; 3]; 3]);
        assert!(text.contains("the len is 8") && !text.contains("Hint"), "{text}");
    }

    #[test]
    fn the_smallest_board_has_the_fewest_cells() {
        // By hand: no cell of a smaller board has two neighbors, so none lives on.
        let findings = judge_here(Vec::new(), |board| board.iter_mut().for_each(|row| row.fill(0)));
        assert_eq!(findings.failed[0].case.before, [[1, 1, 1]]);
    }

    #[rstest]
    #[case::past_the_end(|b: &mut [Vec<i32>]| b[b.len()].clear(), 1, "fewer than eight")]
    #[case::no_rows(|b: &mut [Vec<i32>]| b[0].clear(), 0, "has no rows")]
    #[case::underflow(|b: &mut [Vec<i32>]| b[b.len() - 2].clear(), 1, "went below 0")]
    #[case::wrapped(|b: &mut [Vec<i32>]| b[b.len().wrapping_sub(2)].clear(), 1, "went below 0")]
    #[case::its_place(|_: &mut [Vec<i32>]| panic!("oops"), 1, "report.rs")]
    #[case::longer_row(|b: &mut [Vec<i32>]| b[0].push(0), 1, "Row 0 has 2 cells now")]
    fn says_what_went_wrong(#[case] solution: Solution, #[case] side: usize, #[case] words: &str) {
        let text = report_on(solution, vec![vec![1; side]; side]);
        assert!(text.contains(words) && text.contains("input"), "{text}");
    }
}
