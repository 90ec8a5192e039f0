//! The table that ends `life compare` and each race of `cargo bench` beyond the kata.

use crate::figures::{self, Ratio};

/// One contender's line.
pub struct Standing<'a> {
    /// What it is called.
    pub name: String,
    /// The place and the heading of the part of the table that it stands in.
    pub section: (u8, &'a str),
    /// Its seconds in each round. Empty if it did not finish.
    pub times: &'a [f64],
    /// Its peak extra heap, if that was counted.
    pub bytes: Option<u64>,
    /// Anything else.
    pub remark: &'a str,
}

/// The sections in order, each with its fastest row at the top. The first has no heading.
/// Ratios are against the row named `baseline`, or else the first that finished.
pub fn table(rows: &[Standing<'_>], baseline: &str) -> String {
    let finished: Vec<_> = rows.iter().filter(|row| !row.times.is_empty()).collect();
    let baseline = finished.iter().find(|row| row.name == baseline).or(finished.first());
    let baseline = baseline.filter(|_| finished.len() > 1);
    let time = |row: &Standing<'_>| (!row.times.is_empty()).then(|| figures::median(row.times));
    let mut ranked: Vec<_> = rows.iter().collect();
    ranked.sort_by(|a, b| {
        let [time_a, time_b] = [a, b].map(|row| time(row).unwrap_or(f64::INFINITY));
        a.section.cmp(&b.section).then(time_a.total_cmp(&time_b))
    });

    let width = rows.iter().map(|row| row.name.chars().count()).fold(13, usize::max);
    let against = baseline.map_or(String::new(), |row| format!("against {}", row.name));
    let ratio_width = against.chars().count().max(20);
    let has_heap = rows.iter().any(|row| row.bytes.is_some());
    let line = |[name, time, ratio, heap, remark]: [&str; 5]| {
        let heap = if has_heap { format!("{heap:>10}  ") } else { String::new() };
        let line = format!("{name:width$} {time:>8}  {ratio:ratio_width$}  {heap}{remark}");
        line.trim_end().to_owned() + "\n"
    };

    let mut text = line(["approach", "time", &against, "extra heap", ""]);
    for (index, section) in ranked.chunk_by(|a, b| a.section == b.section).enumerate() {
        if index > 0 {
            text += &format!("\n{}\n", section[0].section.1);
        }
        for row in section {
            let ratio = match baseline {
                Some(base) if base.name == row.name => "1.0× baseline".to_owned(),
                Some(base) if time(row).is_some() => Ratio::new(row.times, base.times).to_string(),
                _ => "-".to_owned(),
            };
            let time = time(row).map_or("-".to_owned(), figures::time);
            let heap = row.bytes.map_or("-".to_owned(), figures::bytes);
            text += &line([&row.name, &time, &ratio, &heap, row.remark]);
        }
    }
    text
}

#[test]
fn sections_keep_their_order_and_the_fastest_is_first() {
    let row = |name: &str, section, times, bytes| Standing {
        name: name.into(),
        section,
        times,
        bytes,
        remark: "",
    };
    let rows = [
        row("fast", (1, "Beyond the kata"), &[1e-7, 1e-7], Some(208)),
        row("stuck", (0, ""), &[], None),
        row("copy-buffer", (0, ""), &[2e-6, 2e-6], Some(3100)),
        row("in-place", (0, ""), &[1e-6, 1e-6], Some(0)),
    ];
    let expected = "\
approach          time  against copy-buffer   extra heap
in-place        1.0 µs  2.0× faster ±1%              0 B
copy-buffer     2.0 µs  1.0× baseline            3.0 KiB
stuck                -  -                              -

Beyond the kata
fast            100 ns  20× faster ±1%             208 B
";
    assert_eq!(table(&rows, "copy-buffer"), expected);
    assert!(!table(&rows[..2], "copy-buffer").contains('×'), "one finisher has no ratio");
}
