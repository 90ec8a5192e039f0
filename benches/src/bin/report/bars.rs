//! The README's chart: time and memory of the four, as bars, so that none hides another.

use anyhow::Result;
use life_benches::plan::KATA;
use life_catalog::figures;
use plotters::coord::Shift;
use plotters::prelude::*;

use crate::results::{Measured, Results};
use crate::{FONT, INK, color};

const SIZE: (u32, u32) = (860, 160);
const NAMES_WIDTH: u32 = 130;
const LONGEST_BAR: f64 = 270.0;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

/// The chart as SVG.
pub(crate) fn draw(results: &Results) -> Result<String> {
    let mut race = results.group(KATA);
    race.retain(|measured| measured.benchmark.parameter == "soup-25x25");

    let mut svg = String::new();
    {
        let page = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
        let (names, panels) = page.split_horizontally(NAMES_WIDTH);
        for (row, measured) in (0..).zip(&race) {
            text(&names, &measured.benchmark.contender, (8, top(row) + 4))?;
        }
        let (times, heaps) = panels.split_horizontally((SIZE.0 - NAMES_WIDTH) / 2);
        panel(&times, "Time for a 25×25 board; less is better", &race, |measured| {
            (measured.seconds(), figures::time(measured.seconds()))
        })?;
        panel(&heaps, "Extra heap; less is better", &race, |measured| {
            (measured.result.bytes as f64, figures::bytes(measured.result.bytes))
        })?;
        page.present()?;
    }
    Ok(svg)
}

fn panel(
    area: &Area<'_>,
    title: &str,
    race: &[&Measured],
    value: fn(&Measured) -> (f64, String),
) -> Result<()> {
    text(area, title, (0, 10))?;
    let largest = race.iter().map(|measured| value(measured).0).fold(0.0, f64::max);
    for (row, measured) in (0..).zip(race) {
        let (value, label) = value(measured);
        let end = (value / largest * LONGEST_BAR).round() as i32;
        let fill = measured.benchmark.approach().map_or(INK, |approach| color(approach.color));
        area.draw(&Rectangle::new([(0, top(row)), (end, top(row) + 20)], fill.filled()))?;
        text(area, &label, (end + 8, top(row) + 4))?;
    }
    Ok(area.draw(&PathElement::new([(0, top(0) - 4), (0, top(race.len() as i32) - 4)], INK))?)
}

fn top(row: i32) -> i32 {
    40 + 28 * row
}

fn text(area: &Area<'_>, text: &str, at: (i32, i32)) -> Result<()> {
    Ok(area.draw_text(text, &(FONT, 19).into_font().color(&INK), at)?)
}
