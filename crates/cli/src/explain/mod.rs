//! `life explain`: one generation from the inside.

mod views;

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use life_catalog::DEFAULT_MEMORY;
use life_formats::ReadOptions;
use life_input::{LEETCODE_EXAMPLE, reach};

use crate::args::ExplainArgs;
use crate::input::{self, Purpose};
use views::{FATES, rule_views};

const MAX_SIDE: i128 = 64;
const GAP: usize = 4;

/// A title, then a picture.
type Panel = Vec<String>;

pub(crate) fn explain(args: &ExplainArgs) -> Result<()> {
    let options = ReadOptions::within(DEFAULT_MEMORY);
    let world = input::load(&args.source, LEETCODE_EXAMPLE, Purpose::Run(None), options)?.world;
    let frame = reach(&world);
    let too_large = format!("a {}x{} board is too large to show", frame.width, frame.height);
    ensure!(
        frame.width.max(frame.height) <= MAX_SIDE,
        "{too_large}; up to 25x25 always fits, and `life play` shows any size"
    );
    let board = world.to_board(frame)?.to_rows();

    let (mut views, mut legends) = (Vec::new(), String::new());
    for approach in args.choice.or_all(|approach| views::of(approach.name).is_some()) {
        let name = approach.name;
        let legend = match views::of(name).map(|view| view(&board)) {
            None => format!("has no view; its lesson is in {}", approach.lesson()),
            Some(view) => {
                views.push(titled(name, view.lines));
                view.legend.to_owned()
            }
        };
        legends += &format!("{name}: {legend}\n");
    }
    let rules = rule_views(&board).map(|(title, lines)| titled(title, lines));
    let columns = columns();
    let widest = rules.iter().chain(&views).map(width).max().unwrap_or(0);
    ensure!(
        widest <= columns,
        "{too_large} in {columns} columns; it needs a terminal of {widest}, and up to 25x25 fits in 80"
    );

    let (rules, views) = (flow(&rules, columns), flow(&views, columns));
    Ok(write!(io::stdout(), "{rules}fate: {FATES}\n\n{views}{legends}")?)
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
