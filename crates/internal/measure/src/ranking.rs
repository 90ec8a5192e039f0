//! The table that ends `life compare` and `cargo bench`.

use crate::figures::{self, Ratio};

/// An approach's part in the workspace. Tables show them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// One of the solutions to the problem itself.
    Kata,
    /// The reader's own, which may be wrong.
    Practice,
    /// One that goes further.
    Further,
}

/// One contender's line.
pub struct Standing<'a> {
    /// What it is called.
    pub name: String,
    /// Which part of the table it stands in.
    pub role: Role,
    /// Its seconds in each round. Empty if it did not finish.
    pub times: &'a [f64],
    /// Its seconds by criterion, if that timed it.
    pub criterion: Option<f64>,
    /// Its peak extra heap, if that was counted.
    pub bytes: Option<u64>,
    /// Anything else.
    pub remark: &'a str,
}

/// The kata first, then the other roles under their headings, each with its fastest at the top.
/// Ratios are against the row named `baseline`, or else the first that finished.
pub fn table(rows: &[Standing<'_>], baseline: &str) -> String {
    let finished: Vec<_> = rows.iter().filter(|row| !row.times.is_empty()).collect();
    let baseline = finished.iter().find(|row| row.name == baseline).or(finished.first());
    let baseline = baseline.filter(|_| finished.len() > 1);
    let time = |row: &Standing<'_>| (!row.times.is_empty()).then(|| figures::median(row.times));
    let mut ranked: Vec<_> = rows.iter().collect();
    ranked.sort_by(|a, b| {
        let [time_a, time_b] = [a, b].map(|row| time(row).unwrap_or(f64::INFINITY));
        a.role.cmp(&b.role).then(time_a.total_cmp(&time_b))
    });

    let width = rows.iter().map(|row| row.name.chars().count()).fold(13, usize::max);
    let against = baseline.map_or(String::new(), |row| format!("against {}", row.name));
    let ratio_width = against.chars().count().max(20);
    let has_heap = rows.iter().any(|row| row.bytes.is_some());
    let has_criterion = rows.iter().any(|row| row.criterion.is_some());
    let line = |[name, criterion, time, ratio, heap, remark]: [&str; 6]| {
        let criterion = if has_criterion { format!("{criterion:>9} ") } else { String::new() };
        let heap = if has_heap { format!("{heap:>10}  ") } else { String::new() };
        let line =
            format!("{name:width$} {criterion}{time:>8}  {ratio:ratio_width$}  {heap}{remark}");
        line.trim_end().to_owned() + "\n"
    };

    let mut text = line(["approach", "criterion", "time", &against, "extra heap", ""]);
    for (index, section) in ranked.chunk_by(|a, b| a.role == b.role).enumerate() {
        match section[0].role {
            Role::Practice if index > 0 => text += "\nYour attempts\n",
            Role::Further if index > 0 => text += "\nBeyond the kata\n",
            _ => {}
        }
        for row in section {
            let ratio = match baseline {
                Some(base) if base.name == row.name => "1.0× baseline".to_owned(),
                Some(base) if time(row).is_some() => Ratio::new(row.times, base.times).to_string(),
                _ => "-".to_owned(),
            };
            let time = time(row).map_or("-".to_owned(), figures::time);
            let heap = row.bytes.map_or("-".to_owned(), figures::bytes);
            let criterion = row.criterion.map_or("-".to_owned(), figures::time);
            text += &line([&row.name, &criterion, &time, &ratio, &heap, row.remark]);
        }
    }
    text
}

#[test]
fn the_kata_leads_and_the_fastest_is_first() {
    let row = |name: &str, role, times, bytes| Standing {
        name: name.into(),
        role,
        times,
        criterion: None,
        bytes,
        remark: "",
    };
    let rows = [
        row("fast", Role::Further, &[1e-7, 1e-7], Some(208)),
        row("stuck", Role::Kata, &[], None),
        row("copy-buffer", Role::Kata, &[2e-6, 2e-6], Some(3100)),
        row("in-place", Role::Kata, &[1e-6, 1e-6], Some(0)),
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
