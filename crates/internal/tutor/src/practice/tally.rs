//! The table that several verdicts end with.

use std::path::Path;

use life_attempts::Attempt;
use life_input::words::printable;

use super::grade::Grade;
use super::in_place::Space;
use super::verdict::Verdict;

/// A row for each attempt. `yardstick` is the name of the solution that they were timed against.
pub(super) fn table(verdicts: &[(&Attempt, Verdict)], yardstick: &str) -> String {
    let against = format!("against {yardstick}");
    let mut rows =
        vec![["attempt", "correct", "in place", "infinite board", &against].map(printable)];
    for (attempt, verdict) in verdicts {
        // A file is known by its path only where its name alone would be unclear.
        let namesakes =
            verdicts.iter().filter(|(other, _)| short_name(other) == short_name(attempt));
        let name = if namesakes.count() > 1 { &attempt.name } else { short_name(attempt) };
        let [correct, in_place, infinite, speed] = cells(verdict);
        let warning = if verdict.grows_too_fast { ", with a `Time:` warning" } else { "" };
        rows.push([name, correct, in_place, infinite, &format!("{speed}{warning}")].map(printable));
    }
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |row: &[String; 5]| {
        let padded =
            row.iter().enumerate().map(|(column, text)| format!("{text:0$}  ", width(column)));
        String::from_iter(padded).trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

fn short_name(attempt: &Attempt) -> &str {
    let name =
        Path::new(&attempt.name).file_name().and_then(|name| name.to_str()).unwrap_or_default();
    name.strip_suffix(".rs").unwrap_or(name)
}

fn cells(Verdict { on_boards, on_plane, space, speed, .. }: &Verdict) -> [&str; 4] {
    let word = |grade| match grade {
        Grade::Right => "yes",
        Grade::Wrong => "no",
        Grade::Ungraded => "-",
    };
    if *on_boards != Grade::Right && *on_plane == Grade::Ungraded {
        return [word(*on_boards), "", "", ""];
    }
    let in_place = space.map_or("-", Space::word);
    [word(*on_boards), in_place, word(*on_plane), speed.as_deref().unwrap_or("-")]
}

#[test]
fn a_row_ends_where_nothing_more_is_known() {
    use Grade::{Right, Ungraded, Wrong};
    let attempts = ["bits", "old/copy.rs", "scans", "no_mask", "a/same.rs", "b/same.rs"];
    let attempts = attempts.map(|name| Attempt { name: name.into(), file: name.into() });
    let verdict = |on_boards, space, on_plane, speed: Option<&str>| Verdict {
        text: String::new(),
        on_boards,
        on_plane,
        space,
        speed: speed.map(String::from),
        grows_too_fast: false,
    };
    let verdicts = [
        verdict(Right, Some(Space::Constant), Ungraded, Some("1.4× slower")),
        verdict(Right, Some(Space::Grows), Right, Some("tie")),
        Verdict {
            grows_too_fast: true,
            ..verdict(Right, Some(Space::Constant), Ungraded, Some("95× slower"))
        },
        verdict(Wrong, None, Ungraded, None),
        verdict(Ungraded, None, Ungraded, None),
        verdict(Ungraded, None, Wrong, None),
    ];
    let expected = "\
attempt    correct  in place  infinite board  against copy-buffer
bits       yes      yes       -               1.4× slower
copy       yes      no        yes             tie
scans      yes      yes       -               95× slower, with a `Time:` warning
no_mask    no
a/same.rs  -
b/same.rs  -        -         no              -
";
    assert_eq!(table(&Vec::from_iter(attempts.iter().zip(verdicts)), "copy-buffer"), expected);
}
