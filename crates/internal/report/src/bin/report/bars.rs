//! The README's chart: time and memory of the four, as bars, so that none hides another.

use anyhow::Result;
use life_measure::figures;
use plotters::coord::Shift;
use plotters::prelude::*;

use crate::results::{KATA, Measured, Results};
use crate::{FONT, INK, color};

const WIDTH: u32 = 860;
const NAMES_WIDTH: u32 = 110;
const LONGEST_BAR: f64 = 280.0;
const BOARD: &str = "soup-25x25";

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
/// A bar's length, and its label.
type Value = fn(&Measured) -> (f64, String);

/// The chart as SVG.
pub(crate) fn draw(results: &Results) -> Result<String> {
    let mut lessons = results.group(KATA);
    lessons.retain(|measured| measured.parameter == BOARD);
    let time: Value = |measured| (measured.seconds(), figures::time(measured.seconds()));
    let heap: Value =
        |measured| (measured.result.bytes as f64, figures::bytes(measured.result.bytes));
    let panels = [("Time", time), ("Extra heap", heap)];

    let mut svg = String::new();
    {
        let page = SVGBackend::with_string(&mut svg, (WIDTH, top(lessons.len() as i32 + 1) as u32))
            .into_drawing_area();
        text(&page, "One random 25×25 board; less is better.", (8, top(lessons.len() as i32) + 6))?;
        let (names, rest) = page.split_horizontally(NAMES_WIDTH);
        for (row, measured) in (0..).zip(&lessons) {
            text(&names, &measured.contender, (8, top(row) + 4))?;
        }
        for (area, (title, value)) in rest.split_evenly((1, 2)).iter().zip(panels) {
            text(area, title, (0, 10))?;
            let largest = lessons.iter().map(|measured| value(measured).0).fold(0.0, f64::max);
            for (row, lesson) in (0..).zip(&lessons) {
                let (value, label) = value(lesson);
                let end = (value / largest * LONGEST_BAR).round() as i32;
                let fill = lesson.approach().map_or(INK, |approach| color(approach.color));
                area.draw(&Rectangle::new([(0, top(row)), (end, top(row) + 20)], fill.filled()))?;
                text(area, &label, (end + 8, top(row) + 4))?;
            }
            area.draw(&PathElement::new(
                [(0, top(0) - 4), (0, top(lessons.len() as i32) - 4)],
                INK,
            ))?;
        }
        page.present()?;
    }
    Ok(svg)
}

fn top(row: i32) -> i32 {
    40 + 28 * row
}

fn text(area: &Area<'_>, text: &str, at: (i32, i32)) -> Result<()> {
    Ok(area.draw_text(text, &(FONT, 19).into_font().color(&INK), at)?)
}
