//! The tables of times.

use life_benches::docs::{duration, figure, table};
use life_catalog::{APPROACHES, Approach, BASELINE, Role};

use crate::results::{Measured, Results, distinct};

/// The approaches that the docs show.
pub(crate) fn approaches() -> impl Iterator<Item = &'static Approach> {
    APPROACHES.iter().filter(|approach| approach.role != Role::Practice)
}

/// For each group, its name and a table of contenders by parameters.
pub(crate) fn groups(results: &Results) -> Vec<(&'static str, String)> {
    let one = |group: &[Measured]| {
        let first = &group[0].benchmark;
        let (unit, show): (_, fn(f64) -> String) = if first.updates().is_some() {
            ("ns a cell", figure)
        } else {
            ("generations", duration)
        };
        let parameters =
            distinct(group.iter().map(|measured| measured.benchmark.parameter.clone()));
        let mut rows = vec![[vec![unit.to_owned()], parameters.clone()].concat()];
        for contender in distinct(group.iter().map(|measured| &measured.benchmark.contender)) {
            let time = |at| results.time(&format!("{}/{contender}/{at}", first.group));
            let cells = parameters.iter().map(|at| time(at).map(show).unwrap_or_default());
            rows.push([format!("`{contender}`")].into_iter().chain(cells).collect());
        }
        (first.group, table(&rows, 1))
    };
    results.groups().map(one).collect()
}

/// How many times as fast as `slow` is `fast`.
fn speed_up(results: &Results, fast: &str, slow: &str) -> String {
    let times = results.time(slow).zip(results.time(fast));
    times.map(|(slow, fast)| format!("{}×", figure(slow / fast))).unwrap_or_default()
}

/// The ratios that the tuned approaches are judged by.
pub(crate) fn ratios(results: &Results) -> String {
    let pairs = [
        ("size/row-buffer/25", "size/bitmask/25"),
        ("size/row-buffer/1024", "size/bitmask/1024"),
        ("size/bit-parallel/1024", "size/bitmask/1024"),
        ("size/floor/4096", "size/bit-parallel/4096"),
        ("packed/bit-parallel-1t/4099", "packed/bit-parallel-1t/4096"),
        ("packed/bit-parallel-1t/16384", "packed/bit-parallel-1t/4096"),
        ("packed/bit-parallel-2t/1024", "packed/bit-parallel-1t/1024"),
        ("packed/bit-parallel-2t/4096", "packed/bit-parallel-1t/4096"),
        ("packed/bit-parallel-2t/16384", "packed/bit-parallel-1t/16384"),
    ];
    let mut rows = vec![["This", "against this", "cells a second"].map(String::from).to_vec()];
    rows.extend(
        pairs.map(|(a, b)| vec![format!("`{a}`"), format!("`{b}`"), speed_up(results, a, b)]),
    );
    table(&rows, 2)
}

/// The README's table.
pub(crate) fn overview(results: &Results) -> String {
    let header = ["Approach", "Idea", "Time", "Extra space", "Speed, 25×25", "256×256"];
    let mut rows = vec![header.map(String::from).to_vec()];
    for approach in approaches() {
        let Approach { name, idea, time, space, role, .. } = approach;
        let bold = if *role == Role::Kata { "**" } else { "" };
        let speed = |side| {
            speed_up(results, &format!("size/{name}/{side}"), &format!("size/{BASELINE}/{side}"))
        };
        let link = format!("{bold}[{name}]({}){bold}", approach.lesson());
        rows.push(vec![
            link,
            idea.to_string(),
            time.to_string(),
            space.to_string(),
            speed(25),
            speed(256),
        ]);
    }
    table(&rows, 4)
}
