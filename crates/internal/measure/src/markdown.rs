//! Figures in a Markdown page.

/// `text` with `content` between `<!-- begin NAME -->` and `<!-- end NAME -->`, if it has those.
pub fn splice(text: &str, name: &str, content: &str) -> Option<String> {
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

#[test]
fn a_splice_keeps_the_prose_around_it() {
    let page = "a\n<!-- begin t -->old<!-- end t -->\nb";
    let spliced = "a\n<!-- begin t -->\n\nnew\n\n<!-- end t -->\nb";
    assert_eq!(splice(page, "t", "new\n").unwrap(), spliced);
    assert_eq!(splice(page, "other", "new\n"), None);
}
