//! The judge of a `step` on the infinite board, one generation at a time.

use std::time::Duration;

use crate::case::positions;
use crate::diagnosis::{diagnose_step, step_probes};
use crate::failure::take_too_slow;
use crate::report::{COLUMNS, side_by_side};
use crate::{Cells, Failure, Mistake, Rows, Runner, Trial, every_3x3, plane_oracle};

/// Where a pattern starts: at the origin, and far from it.
pub const ORIGINS: [(i64, i64); 2] = [(0, 0), (-(1 << 40) - 1, (1 << 50) - 2)];

/// The most generations of one pattern that are judged. Later ones would only cost time.
const MOST_GENERATIONS: u64 = 130;

/// What a `step` gets wrong.
pub enum PlaneFindings {
    /// It is still a `todo!()`.
    Unwritten,
    /// It is right on this many patterns.
    Right(usize),
    /// It is right on so many patterns, which took longer than this limit, so the rest were not tried.
    TooSlow(usize, Duration),
    /// The smallest pattern that it fails, and the report on that.
    Wrong(Cells, String),
}

/// Judges a `step` on small patterns, negative and far-apart ones, and so many generations of each
/// pattern of the `table`.
///
/// # Errors
///
/// Those of `run`.
pub fn judge_plane<E>(
    table: Vec<(Cells, u64)>,
    run: Runner<'_, Cells, E>,
) -> Result<PlaneFindings, E> {
    let cases = cases(table);
    let mut outcomes = run(&cases.iter().map(|(cells, _)| cells).collect::<Vec<_>>())?;
    let (limit, tried) = (take_too_slow(&mut outcomes), outcomes.len());
    if outcomes.iter().all(|outcome| outcome.as_ref().is_err_and(Failure::is_unwritten)) {
        return Ok(PlaneFindings::Unwritten);
    }
    for ((cells, expected), outcome) in cases.iter().zip(outcomes) {
        let mut panels = vec![("input", cells), ("expected", expected)];
        let report = match &outcome.map(sorted) {
            Ok(actual) if actual == expected => continue,
            Ok(actual) => {
                panels.push(("actual", actual));
                let mistake = mistake(run)?.map(|mistake| format!("\n{mistake}\n"));
                let difference = difference(cells, expected, actual);
                format!("{}\n{difference}{}", show(&panels), mistake.unwrap_or_default())
            }
            Err(failure) => format!("{}\n{failure}\n", show(&panels)),
        };
        return Ok(PlaneFindings::Wrong(cells.clone(), report));
    }
    Ok(limit.map_or(PlaneFindings::Right(tried), |limit| PlaneFindings::TooSlow(tried, limit)))
}

/// Patterns and their next generation, from the fewest cells up.
fn cases(table: Vec<(Cells, u64)>) -> Vec<(Cells, Cells)> {
    let moved = |cells: &Cells, (right, down): (i64, i64)| -> Cells {
        cells.iter().map(|(x, y)| (x + right, y + down)).collect()
    };
    let mut patterns = Vec::new();
    for origin in [(1, 1), (-2, -2), ORIGINS[1]] {
        patterns.extend(every_3x3().map(|case| moved(&live_cells(&case.before), origin)));
    }
    let blinker = vec![(0, 0), (1, 0), (2, 0)];
    for gap in [(1 << 32, 0), (0, -(1 << 32)), ORIGINS[1]] {
        patterns.push([blinker.clone(), moved(&blinker, gap)].concat());
    }
    let with_next = |cells: Cells| (cells.clone(), plane_oracle(&cells));
    let mut cases: Vec<_> = patterns.into_iter().map(with_next).collect();
    for (mut cells, generations) in table {
        for generation in 0..generations.min(MOST_GENERATIONS) {
            let next = plane_oracle(&cells);
            if generation < 4 {
                cases.push((moved(&cells, ORIGINS[1]), moved(&next, ORIGINS[1])));
            }
            cases.push((std::mem::replace(&mut cells, next.clone()), next));
        }
    }
    cases.sort_by_key(|(cells, _)| cells.len());
    cases
}

/// Runs the `step` on boards with a dead border, where it can be diagnosed as a `game_of_life` is.
fn mistake<E>(run: Runner<'_, Cells, E>) -> Result<Option<Mistake>, E> {
    let probes = step_probes();
    let patterns: Vec<Cells> = probes.iter().map(|case| live_cells(&case.before)).collect();
    let outcomes = run(&patterns.iter().collect::<Vec<_>>())?;
    let trials = probes.into_iter().zip(outcomes).map(|(case, outcome)| {
        let (rows, cols) = case.shape();
        let mut board = vec![vec![0; cols]; rows];
        for (x, y) in outcome.ok()? {
            *board.get_mut(y as usize)?.get_mut(x as usize)? = 1;
        }
        Some(Trial { case, outcome: Ok(board) })
    });
    Ok(trials.collect::<Option<Vec<_>>>().and_then(|trials| diagnose_step(&trials)))
}

fn live_cells(board: &Rows) -> Cells {
    let live = positions(board).filter(|&(row, col)| board[row][col] == 1);
    live.map(|(row, col)| (col as i64, row as i64)).collect()
}

fn sorted(mut cells: Cells) -> Cells {
    cells.sort_unstable();
    cells
}

fn line(text: &str) -> String {
    textwrap::fill(text, textwrap::Options::new(COLUMNS).subsequent_indent("      ")) + "\n"
}

/// Pictures of one and the same window or, if the cells are far apart, lists.
fn show(panels: &[(&str, &Cells)]) -> String {
    let all = || panels.iter().flat_map(|(_, cells)| cells.iter());
    let range = |of: fn(&(i64, i64)) -> i64| {
        all().map(of).min().unwrap_or(0)..=all().map(of).max().unwrap_or(0)
    };
    let (xs, ys) = (range(|cell| cell.0), range(|cell| cell.1));
    if xs.start().abs_diff(*xs.end()).max(ys.start().abs_diff(*ys.end())) > 40 {
        return panels
            .iter()
            .map(|(title, cells)| line(&format!(" {title}: {}", list(cells))))
            .collect();
    }
    let picture = |(title, cells): &(&str, &Cells)| {
        let row =
            |y| xs.clone().map(|x| if cells.contains(&(x, y)) { " #" } else { " ." }).collect();
        [format!(" {title}")].into_iter().chain(ys.clone().map(row)).collect()
    };
    let pictures = side_by_side(&panels.iter().map(picture).collect::<Vec<_>>());
    format!("{pictures}\nThe top-left cell is (x, y) = ({}, {}).", xs.start(), ys.start())
}

fn difference(input: &Cells, expected: &Cells, actual: &Cells) -> String {
    let only_in = |a: &Cells, b: &Cells| {
        a.iter().filter(|cell| !b.contains(cell)).copied().collect::<Cells>()
    };
    let missing = only_in(expected, actual);
    let (unborn, extra) = (only_in(&missing, input), only_in(actual, expected));
    let faults = [
        ("Should be born", &unborn),
        ("Should live on", &only_in(&missing, &unborn)),
        ("Should be dead", &extra),
    ];
    let faults = faults.into_iter().filter(|(_, cells)| !cells.is_empty());
    faults.map(|(what, cells)| line(&format!("{what}: {}.", list(cells)))).collect()
}

fn list(cells: &Cells) -> String {
    const SHOWN: usize = 12;
    let shown: Vec<_> = cells.iter().take(SHOWN).map(|(x, y)| format!("({x},{y})")).collect();
    match cells.len() {
        0 => "no cells".to_owned(),
        1..=SHOWN => shown.join(" "),
        count => format!("{} and {} more", shown.join(" "), count - SHOWN),
    }
}
