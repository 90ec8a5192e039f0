//! `life explain`: one generation from the inside.

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use life_catalog::{Approach, grid_lines};
use life_formats::World;

use crate::args::Explain;
use crate::input;

const MAX_SIDE: i128 = 64;
const GAP: usize = 4;

/// A title, then a picture.
type Panel = Vec<String>;

pub(crate) fn explain(args: &Explain) -> Result<()> {
    let (world, _) = input::load(&args.source, input::LEETCODE_EXAMPLE)?;
    let frame = world.frame().grown(matches!(world, World::Pattern(_)).into());
    let too_large = format!("a {}x{} board is too large to show", frame.width, frame.height);
    ensure!(
        frame.width.max(frame.height) <= MAX_SIDE,
        "{too_large}; up to 25x25 always fits, and `life play` shows any size"
    );
    let board = world.to_board(frame)?.to_rows();

    let (mut views, mut legends) = (Vec::new(), String::new());
    for approach in args.choice.or_all(|approach| approach.explain.is_some()) {
        let Approach { name, explain, .. } = approach;
        let legend = match explain.map(|explain| explain(&board)) {
            None => format!("has no view; its lesson is in {}", approach.lesson()),
            Some(view) => {
                views.push(titled(name, view.lines));
                view.legend.to_owned()
            }
        };
        legends += &format!("{name}: {legend}\n");
    }
    let (rules, columns) = (rules(&board), columns());
    let widest = rules.iter().chain(&views).map(width).max().unwrap_or(0);
    ensure!(
        widest <= columns,
        "{too_large} in {columns} columns; it needs a terminal of {widest}, and up to 25x25 fits in 80"
    );

    let fates = "fate: B born, S survives, L lonely (dies), C crowded (dies), . stays dead";
    let (rules, views) = (flow(&rules, columns), flow(&views, columns));
    Ok(write!(io::stdout(), "{rules}{fates}\n\n{views}{legends}")?)
}

/// The panels that all approaches share, by way of `hash-set`, which lets its counts be seen.
fn rules(board: &[Vec<i32>]) -> Vec<Panel> {
    let row = |y: usize| (0..board[y].len()).map(move |x| (x as i64, y as i64));
    let places = (0..board.len()).flat_map(row);
    let live: HashSet<_> = places.filter(|&(x, y)| board[y as usize][x as usize] == 1).collect();
    let (counts, next) = (life_hash_set::neighbor_counts(&live), life_hash_set::step(&live));

    let count = |cell| i32::from(counts.get(&cell).copied().unwrap_or(0));
    let fate = |cell| match (live.contains(&cell), next.contains(&cell)) {
        (false, false) => '.',
        (false, true) => 'B',
        (true, true) => 'S',
        (true, false) if count(cell) < 2 => 'L',
        (true, false) => 'C',
    };
    let panel = |title, show: &dyn Fn((i64, i64)) -> String| {
        let line = |y| row(y).map(show).collect::<Vec<_>>().join(" ");
        titled(title, (0..board.len()).map(line).collect())
    };
    vec![
        titled("board", grid_lines(board, i32::to_string)),
        panel("neighbors", &|cell| count(cell).to_string()),
        panel("fate", &|cell| fate(cell).to_string()),
        panel("next", &|cell| u8::from(next.contains(&cell)).to_string()),
    ]
}

fn titled(title: &str, mut lines: Vec<String>) -> Panel {
    lines.insert(0, title.to_owned());
    lines
}

fn width(panel: &Panel) -> usize {
    panel.iter().map(|line| line.trim_end().len()).max().unwrap_or(0)
}

/// The terminal's width, or 80 where there is none.
fn columns() -> usize {
    let size = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
    size.map(|(columns, _)| columns.into()).filter(|&columns| columns > 0).unwrap_or(80)
}

/// Sets panels side by side, starting a new line of them when `columns` runs out.
fn flow(mut panels: &[Panel], columns: usize) -> String {
    let mut text = String::new();
    while !panels.is_empty() {
        let mut used = 0;
        let fitting = panels.iter().take_while(|panel| {
            used += width(panel) + GAP;
            used - GAP <= columns
        });
        let shelf;
        (shelf, panels) = panels.split_at(fitting.count().max(1));
        for index in 0..=shelf.iter().map(Vec::len).max().unwrap_or(0) {
            let part = |panel: &Panel| {
                format!(
                    "{:1$}",
                    panel.get(index).map_or("", |line| line.trim_end()),
                    width(panel) + GAP
                )
            };
            text += shelf.iter().map(part).collect::<String>().trim_end();
            text += "\n";
        }
    }
    text
}
