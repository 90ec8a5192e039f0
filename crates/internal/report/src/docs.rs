//! Putting measured figures into the docs, so that none is typed by hand.

use std::fs;

use anyhow::{Context, Result};
use life_harness::cargo::workspace;

/// The page that holds every figure.
pub const BENCHMARKS: &str = "docs/benchmarks.md";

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
}
