//! Putting measured figures into the docs, so that none is typed by hand.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// The page that holds every figure.
pub const BENCHMARKS: &str = "docs/benchmarks.md";

/// The root of the checkout.
pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this crate is in a workspace")
}

/// Replaces what stands in `page` between `<!-- begin NAME -->` and `<!-- end NAME -->`.
pub fn update(page: &str, name: &str, content: &str) -> Result<()> {
    let path = workspace().join(page);
    let text = fs::read_to_string(&path).with_context(|| format!("cannot read {page}"))?;
    let text = splice(&text, name, content)
        .with_context(|| format!("{page} has no markers for {name}"))?;
    fs::write(path, text).with_context(|| format!("cannot write {page}"))
}

fn splice(text: &str, name: &str, content: &str) -> Option<String> {
    let (begin, end) = (format!("<!-- begin {name} -->"), format!("<!-- end {name} -->"));
    let (before, rest) = text.split_once(&begin)?;
    let (_, after) = rest.split_once(&end)?;
    Some(format!("{before}{begin}\n\n{content}\n{end}{after}"))
}

/// A Markdown table whose first row is its header. The first `labels` columns are left-aligned.
pub fn table(rows: &[Vec<String>], labels: usize) -> String {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).fold(3, usize::max);
    let line = |cell: &dyn Fn(usize) -> String| {
        format!("| {} |\n", (0..rows[0].len()).map(cell).collect::<Vec<_>>().join(" | "))
    };
    let row = |row: &Vec<String>| {
        line(&|i| {
            if i < labels {
                format!("{:1$}", row[i], width(i))
            } else {
                format!("{:>1$}", row[i], width(i))
            }
        })
    };
    let rule = line(&|i| "-".repeat(width(i) - 1) + if i < labels { "-" } else { ":" });
    row(&rows[0]) + &rule + &rows[1..].iter().map(row).collect::<String>()
}

/// Three significant digits, or all of those before the point.
pub fn figure(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 9.0) as usize;
    format!("{value:.decimals$}")
}

/// A time, in the unit that suits it.
pub fn duration(nanoseconds: f64) -> String {
    let thousands = (nanoseconds.log10() / 3.0).clamp(0.0, 3.0) as usize;
    let unit = ["ns", "µs", "ms", "s"][thousands];
    format!("{} {unit}", figure(nanoseconds / 1000_f64.powi(thousands as i32)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_splice_keeps_the_prose_around_it() {
        let page = "a\n<!-- begin t -->old<!-- end t -->\nb";
        assert_eq!(
            splice(page, "t", "new\n").unwrap(),
            "a\n<!-- begin t -->\n\nnew\n\n<!-- end t -->\nb"
        );
        assert_eq!(splice(page, "other", "new\n"), None);
    }

    #[test]
    fn figures_have_three_digits() {
        assert_eq!([0.012345, 1.5, 1234.4].map(figure), ["0.0123", "1.50", "1234"]);
        assert_eq!([85.0, 4321.0, 2.5e12].map(duration), ["85.0 ns", "4.32 µs", "2500 s"]);
    }
}
