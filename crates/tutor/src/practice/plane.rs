//! `Infinite board:`, one generation at a time, against the oracle.

use std::sync::LazyLock;

use anyhow::Result;
use life_cases::internal::{
    Failure, ORIGINS, every_3x3, explain_failure, plane_oracle, plane_patterns, side_by_side,
};
use life_harness::attempts::Module;
use life_harness::runner::Rows;

use super::program::{Function, Program};
use super::verdict::{Grade, Verdict, line};

type Cells = Vec<(i64, i64)>;

const SIGNATURE: &str = "`pub fn step(live: &HashSet<(i64, i64)>) -> HashSet<(i64, i64)>`";

/// Patterns and their next generation, from the fewest cells up.
static CASES: LazyLock<Vec<(Cells, Cells)>> = LazyLock::new(|| {
    let moved = |cells: &Cells, (right, down): (i64, i64)| -> Cells {
        cells.iter().map(|(x, y)| (x + right, y + down)).collect()
    };
    let mut small = Vec::new();
    for case in every_3x3() {
        let cells = (0..9).filter(|&i| case.before[i / 3][i % 3] == 1);
        small.push(cells.map(|i| (i as i64 % 3, i as i64 / 3)).collect::<Cells>());
    }
    let mut patterns = Vec::new();
    for origin in [(1, 1), (-2, -2), ORIGINS[1]] {
        patterns.extend(small.iter().map(|cells| moved(cells, origin)));
    }
    let blinker = vec![(0, 0), (1, 0), (2, 0)];
    for gap in [(1 << 32, 0), (0, -(1 << 32)), ORIGINS[1]] {
        patterns.push([blinker.clone(), moved(&blinker, gap)].concat());
    }
    let mut cases: Vec<_> = patterns
        .into_iter()
        .map(|cells| (plane_oracle(&cells), cells))
        .map(|(next, cells)| (cells, next))
        .collect();
    for (mut cells, generations) in plane_patterns() {
        for generation in 0..generations {
            let next = plane_oracle(&cells);
            if generation < 4 {
                cases.push((moved(&cells, ORIGINS[1]), moved(&next, ORIGINS[1])));
            }
            cases.push((std::mem::replace(&mut cells, next.clone()), next));
        }
    }
    cases.sort_by_key(|(cells, _)| cells.len());
    cases
});

pub(super) fn judge(program: &Program, module: &Module) -> Result<Verdict> {
    let unwritten =
        |why: &str| Ok((Grade::Unwritten, line(&format!("Infinite board: not attempted.{why}"))));
    if module.has_other_step {
        return unwritten(&format!(" Its `step` would have to be {SIGNATURE}."));
    } else if !module.has_step {
        return unwritten("");
    }
    let questions: Vec<Rows> = CASES.iter().map(|(cells, _)| question(cells)).collect();
    let outcomes = program.ask(Function::Step, &questions)?;
    if outcomes.iter().all(|outcome| outcome.as_ref().is_err_and(Failure::is_unwritten)) {
        return unwritten("");
    }
    for ((cells, expected), outcome) in CASES.iter().zip(outcomes) {
        let finding = match outcome.map(|(rows, _)| sorted_cells(&rows)) {
            Ok(actual) if actual == *expected => continue,
            Ok(actual) => {
                let panels = [("input", cells), ("expected", expected), ("actual", &actual)];
                format!("{}\n{}", show(&panels), difference(cells, expected, &actual))
            }
            Err(failure) => {
                format!(
                    "{}\n{}\n",
                    show(&[("input", cells), ("expected", expected)]),
                    explain_failure(&failure)
                )
            }
        };
        let prints = program.prints(Function::Step, &question(cells))?;
        return Ok((
            Grade::Wrong,
            format!("Infinite board: no. The smallest pattern that fails:\n\n{finding}{prints}\n"),
        ));
    }
    let text = format!(
        "Infinite board: yes, on all {} patterns, negative and far apart too.\n",
        CASES.len()
    );
    Ok((Grade::Right, text))
}

fn question(cells: &Cells) -> Rows {
    cells.iter().map(|&(x, y)| vec![x, y]).collect()
}

fn sorted_cells(rows: &Rows) -> Cells {
    let mut cells: Cells = rows.iter().map(|cell| (cell[0], cell[1])).collect();
    cells.sort_unstable();
    cells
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
