//! The tables. Where two groups time the same work, only one of them shows it.

use life_catalog::{APPROACHES, Approach, BASELINE, Role};
use life_measure::figures;
use life_measure::markdown::table;
use life_report::docs::BENCHMARKS;

use crate::results::{ALWAYS_WRITE, BRANCH_FREE, KATA, Measured, Results, distinct};

/// Each table, with its page and its name there.
pub(crate) fn all(results: &Results) -> Vec<(&'static str, &'static str, String)> {
    let time = |measured: &Measured| figures::time(measured.seconds());
    let heap = |measured: &Measured| figures::bytes(measured.result.bytes);
    let ratio = |baseline| {
        move |m: &Measured| {
            results.against(m, baseline).map_or("baseline".into(), |it| it.to_string())
        }
    };
    let both = |baseline| move |m: &Measured| format!("{}, {}", time(m), ratio(baseline)(m));
    let every = |_: &Measured| true;
    let further =
        |measured: &Measured| measured.approach().is_some_and(|it| it.role == Role::Further);
    let grid = |name,
                group,
                corner,
                keep: &dyn Fn(&Measured) -> bool,
                cell: &dyn Fn(&Measured) -> String| {
        (BENCHMARKS, name, grid(results, group, corner, keep, cell))
    };
    // The README has no room to say what a ± leaves out, so it shows none.
    let to_baseline = |m: &Measured| {
        results.against(m, BASELINE).map_or("baseline".into(), |it| format!("{it:#}"))
    };
    let kata: [Column<'_>; 2] =
        [("Speed", KATA, "soup-25x25", &to_baseline), ("Extra heap", KATA, "soup-25x25", &heap)];
    let beyond: [Column<'_>; 2] =
        [("25×25", "size", "25", &to_baseline), ("256×256", "size", "256", &to_baseline)];
    vec![
        ("README.md", "kata", overview(results, Role::Kata, &kata)),
        ("README.md", "further", overview(results, Role::Further, &beyond)),
        grid("kata", KATA, "As in the lesson", &every, &both(BASELINE)),
        grid(ALWAYS_WRITE, ALWAYS_WRITE, "Always writing", &every, &both(BASELINE)),
        grid(BRANCH_FREE, BRANCH_FREE, "Branch-free", &every, &both(BASELINE)),
        grid("kata-heap", KATA, "Extra heap", &every, &heap),
        grid(
            "spelling",
            "spelling",
            "Against the lesson",
            &|it| it.contender == "nested-ifs",
            &ratio("lesson"),
        ),
        grid("density", "density", "Live cells", &is_about_density, &time),
        grid("size", "size", "Side", &|it| further(it) || it.contender == "floor", &time),
        grid("size-heap", "size", "Extra heap", &further, &heap),
        grid("tuning", "tuning", "Workload", &every, &both("plain")),
        grid("generations", "generations", "Generations", &every, &time),
        grid("packed", "packed", "Side", &every, &time),
        grid("plane-gun", "plane-gun", "Generations", &every, &time),
        grid("plane-soup", "plane-soup", "Generations", &every, &time),
    ]
}

/// The set, and the baseline that it has to beat.
pub(crate) fn is_about_density(measured: &Measured) -> bool {
    measured.approach().is_some_and(|approach| [BASELINE, "hash-set"].contains(&approach.name))
}

/// A row for each contender of `group` and a column for each parameter.
fn grid(
    results: &Results,
    group: &str,
    corner: &str,
    keep: &dyn Fn(&Measured) -> bool,
    cell: &dyn Fn(&Measured) -> String,
) -> String {
    let shown = || results.group(group).into_iter().filter(|measured| keep(measured));
    let parameters = distinct(shown().map(|measured| &measured.parameter));
    let mut rows = vec![Vec::from_iter(
        [corner.to_owned()].into_iter().chain(parameters.iter().copied().cloned()),
    )];
    for contender in distinct(shown().map(|measured| &measured.contender)) {
        let cells = parameters
            .iter()
            .map(|at| results.get(group, contender, at).map(cell).unwrap_or_default());
        rows.push([format!("`{contender}`")].into_iter().chain(cells).collect());
    }
    table(&rows, 1)
}

/// A heading, a group, a parameter, and what is shown of that.
type Column<'a> = (&'a str, &'a str, &'a str, &'a dyn Fn(&Measured) -> String);

/// One of the README's two tables.
fn overview(results: &Results, role: Role, columns: &[Column<'_>]) -> String {
    let header = ["Approach", "Idea", "Time", "Extra space"]
        .into_iter()
        .chain(columns.iter().map(|it| it.0));
    let mut rows = vec![header.map(String::from).collect()];
    for approach in APPROACHES.iter().filter(|approach| approach.role == role) {
        let Approach { name, idea, time, space, .. } = *approach;
        let link = format!("[{name}]({})", approach.lesson());
        let cell = |&(_, group, at, show): &Column<'_>| {
            results.get(group, name, at).map(show).unwrap_or_default()
        };
        let labels = [&link, idea, time, space].map(String::from);
        rows.push(labels.into_iter().chain(columns.iter().map(cell)).collect());
    }
    table(&rows, 4)
}
