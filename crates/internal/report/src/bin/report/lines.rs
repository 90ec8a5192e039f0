//! The charts of the docs: log-log lines.

use anyhow::Result;
use plotters::prelude::*;

use crate::results::{Measured, Results, distinct};
use crate::tables::is_about_density;
use crate::{FONT, INK, color};

const SIZE: (u32, u32) = (860, 440);
const LEGEND_WIDTH: u32 = 190;

pub(crate) struct Chart {
    pub(crate) group: &'static str,
    title: &'static str,
    x: &'static str,
    shows: fn(&Measured) -> bool,
}

pub(crate) const CHARTS: [Chart; 2] = [
    Chart {
        group: "density",
        title: "One generation of a 1024×1024 board; lower is faster",
        x: "share of cells that are live (log)",
        shows: is_about_density,
    },
    Chart {
        group: "plane-gun",
        title: "The Gosper gun on the infinite plane; lower is faster",
        x: "generations (log)",
        // The other two array solutions would crowd the baseline.
        shows: |measured| !["marker", "bitmask"].contains(&measured.contender.as_str()),
    },
];

struct Line<'a> {
    name: &'a str,
    color: RGBColor,
    /// A variant has its approach's color, and dashes of this length.
    dash: Option<u32>,
    points: Vec<(f64, f64)>,
}

impl Chart {
    /// The chart as SVG.
    pub(crate) fn draw(&self, results: &Results) -> Result<String> {
        let mut group = results.group(self.group);
        group.retain(|measured| (self.shows)(measured));
        let mut lines = Self::lines(&group);
        let range = |of: fn(&(f64, f64)) -> f64| {
            let values = || lines.iter().flat_map(|line| &line.points).map(of);
            values().fold(f64::MAX, f64::min) / 1.4..values().fold(0.0, f64::max) * 1.4
        };

        let mut svg = String::new();
        let page = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
        let (plot, legend) = page.split_horizontally(SIZE.0 - LEGEND_WIDTH);
        let text = (FONT, 18).into_font().color(&INK);
        let mut chart = ChartBuilder::on(&plot)
            .caption(self.title, (FONT, 21).into_font().color(&INK))
            .margin(10)
            .x_label_area_size(50)
            .y_label_area_size(85)
            .build_cartesian_2d(range(|p| p.0).log_scale(), range(|p| p.1).log_scale())?;
        chart
            .configure_mesh()
            .x_desc(self.x)
            .y_desc("milliseconds (log)")
            .x_label_formatter(&tick)
            .y_label_formatter(&tick)
            .label_style(text.clone())
            .axis_style(INK)
            .bold_line_style(INK.mix(0.25))
            .max_light_lines(0)
            .draw()?;

        // The legend is in the order in which the lines end, so that it can be read without color.
        lines.sort_by(|a, b| {
            b.points[b.points.len() - 1].1.total_cmp(&a.points[a.points.len() - 1].1)
        });
        for (row, Line { name, color, dash, points }) in (0..).zip(lines) {
            let (style, y) = (color.stroke_width(2), 60 + 26 * row);
            let key = [(0, y), (28, y)];
            if let Some(dash) = dash {
                chart.draw_series(DashedLineSeries::new(points.clone(), dash, 4, style))?;
                legend.draw(&plotters::element::DashedPathElement::new(key, dash, 4, style))?;
            } else {
                chart.draw_series(LineSeries::new(points.clone(), style))?;
                legend.draw(&PathElement::new(key, color.stroke_width(4)))?;
            }
            chart.draw_series(
                points.into_iter().map(|point| Circle::new(point, 3, color.filled())),
            )?;
            legend.draw_text(name, &text, (36, y - 6))?;
        }
        page.present()?;
        drop((chart, plot, legend, page));
        Ok(svg)
    }

    fn lines<'a>(group: &[&'a Measured]) -> Vec<Line<'a>> {
        let mut dashes = [12, 6, 2].into_iter().cycle();
        let line = |name: &'a str| {
            let own: Vec<_> = group.iter().filter(|measured| measured.contender == name).collect();
            let approach = own[0].approach();
            let is_variant = approach.is_none_or(|approach| approach.name != name);
            let mut points: Vec<_> = own.iter().map(|m| (m.result.x, m.seconds() * 1e3)).collect();
            points.sort_by(|a, b| a.0.total_cmp(&b.0));
            Line {
                name,
                color: approach.map_or(INK, |approach| color(approach.color)),
                dash: is_variant.then(|| dashes.next()).flatten(),
                points,
            }
        };
        distinct(group.iter().map(|measured| measured.contender.as_str()))
            .into_iter()
            .map(line)
            .collect()
    }
}

fn tick(value: &f64) -> String {
    if (0.0009..10_001.0).contains(value) {
        (*value as f32).to_string()
    } else {
        format!("{value:.0e}")
    }
}
