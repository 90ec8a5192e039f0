//! Put any text before a row of a valid file, after it, or both. The result is the same cells, or a
//! refusal that names that line.

use life_formats::{Board, read};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{error, seeded, streamed, world};

/// A way to write the rows of a board.
#[derive(Clone, Copy, Debug)]
enum Way {
    /// The dead mark, the live one, and what stands between two cells.
    Digits([&'static str; 3]),
    Lists([&'static str; 3]),
    Picture([&'static str; 3]),
    /// Each row ends with its last live cell.
    ShortRows([&'static str; 3]),
    /// An RLE with no header, and a line for each row.
    Runs,
}

const WAYS: [Way; 22] = [
    Way::Digits(["0", "1", ""]),
    Way::Digits(["0", "1", " "]),
    Way::Digits(["0", "1", ","]),
    Way::Digits(["0", "1", "\t"]),
    Way::Digits(["0.0", "1.0", ";"]),
    Way::Digits(["\"0\"", "\"1\"", ","]),
    Way::Digits(["FALSE", "TRUE", ","]),
    Way::Digits(["false", "true", " "]),
    Way::Lists(["0", "1", ", "]),
    Way::Lists(["False", "True", " "]),
    Way::Picture([".", "O", ""]),
    Way::Picture([".", "o", ""]),
    Way::Picture([".", "*", ""]),
    Way::Picture([".", "#", ""]),
    Way::Picture(["-", "X", ""]),
    Way::Picture(["_", "x", " "]),
    Way::Picture([".", "O", " "]),
    Way::Picture([".", "#", " "]),
    Way::ShortRows([".", "O", ""]),
    Way::ShortRows(["-", "X", ""]),
    Way::ShortRows([" ", "*", ""]),
    Way::Runs,
];

impl Way {
    fn lines(self, rows: &[Vec<i32>]) -> Vec<String> {
        let drawn = |row: &[i32], marks: [&str; 3]| {
            Vec::from_iter(row.iter().map(|&cell| marks[cell as usize])).join(marks[2])
        };
        let line = |(y, row): (usize, &Vec<i32>)| match self {
            Self::Digits(marks) | Self::Picture(marks) => drawn(row, marks),
            Self::Lists(marks) => format!("[{}]", drawn(row, marks)),
            Self::ShortRows(marks) => drawn(row, marks).trim_end_matches(marks[0]).to_owned(),
            Self::Runs => drawn(row, ["b", "o", ""]) + if y + 1 == rows.len() { "!" } else { "$" },
        };
        rows.iter().enumerate().map(line).collect()
    }
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "glider", "Oscillator", "the top", "row 2", "name", "rule", "Output", "Code: Select all", "été", "列",
    "[code]", "[/code]", "(see", "<pre>", "</b>", "```", "```text", "\"\"\"", "<-", "->", "(top)", "[7]",
    " ", " ", "  ", "\t", ",", ";", ":", ": ", " = ", "!", "?", "$var", " # ", " // ", " /* ", "|", "'", "7", "42",
];

/// Some words and marks, with a letter among them that is no cell in any format.
fn texts() -> impl Strategy<Value = String> {
    let word = select(&["e", "g", "T", "glider", "The top"][..]);
    (vec(select(PIECES), 0..4), word, any::<Index>()).prop_map(|(mut pieces, word, place)| {
        pieces.insert(place.index(pieces.len() + 1), word);
        pieces.concat()
    })
}

/// Whether `line`, which is `row` with text, is among those that `docs/formats.md` excepts.
fn is_an_exception(line: &str, row: &str, way: Way) -> bool {
    let (line, row) = (line.trim_matches(' '), row.trim());
    let before = line.rsplit_once(row).map_or("", |(before, _)| before);
    let is_in_code = matches!(way, Way::Lists(_));
    let is_a_comment = ["#", "!", "//", "/*"].iter().any(|it| line.trim().starts_with(it))
        || (is_in_code && ["#", "//", "/*"].iter().any(|it| before.contains(it)));
    let is_a_row_of_hashes = row.starts_with('#') && line.starts_with(row) && row.len() > 1;
    let may_be_a_header = matches!(way, Way::Digits(_))
        && line.starts_with([',', ';', '\t'])
        && row.matches(['0', '1']).count() < 3;
    let is_an_rle = line.split_once('!').is_some_and(|(runs, _)| {
        runs.contains(['$', '4', '7']) && runs.chars().all(|c| "bo.x$01247 \t".contains(c))
    });
    let is_spelling = ["O", "o", "X", "x", "."].contains(&row);
    let is_decoration = line.trim().starts_with('*') && line.trim().ends_with('*');
    (is_a_comment && !is_a_row_of_hashes)
        || may_be_a_header
        || is_an_rle
        || is_spelling
        || is_decoration
}

/// Whether `row` is among those that `docs/formats.md` excepts, with text both `before` and `after` it.
fn is_hidden_between(before: &str, row: &str, after: &str, way: Way, width: usize) -> bool {
    let touches = |it: fn(char) -> bool| before.ends_with(it) || after.starts_with(it);
    match way {
        Way::Lists(_) => width == 1,
        Way::Digits(_) => width == 1 || touches(|c| c.is_alphanumeric() || c == '_'),
        Way::Picture(_) | Way::ShortRows(_) | Way::Runs => {
            row.trim().len() == 1 || touches(char::is_alphabetic)
        }
    }
}

/// Text for before a row and after it, of which one may be empty.
fn sides() -> impl Strategy<Value = [String; 2]> {
    prop_oneof![
        texts().prop_map(|text| [text, String::new()]),
        texts().prop_map(|text| [String::new(), text]),
        [texts(), texts()],
    ]
}

proptest! {
    #![proptest_config(seeded(60_000))]

    #[test]
    fn no_row_is_lost_to_the_text_on_its_line(
        (width, height, seed) in (1..8_usize, 1..6_usize, any::<u64>()),
        way in select(&WAYS[..]),
        above in select(&["", "", "A glider\n", "// mine\n\n", "Step: 5\n"][..]),
        indent in select(&["", "", "", "\t", "    "][..]),
        (place, [before, after]) in (any::<Index>(), sides()),
    ) {
        let mut lines = way.lines(&Board::soup(width, height, seed).unwrap().to_rows());
        let plain = |lines: &[String]| format!("{above}{}\n", lines.join("\n"));
        let file = |lines: &[String]| {
            String::from_iter(plain(lines).lines().map(|line| format!("{indent}{line}\n")))
        };
        let Ok(clean) = read(plain(&lines).as_bytes()) else { return Ok(()) };
        let clean_rows = streamed(&plain(&lines));
        match read(file(&lines).as_bytes()) {
            Ok(input) => prop_assert_eq!(&input.world, &clean.world, "{}", file(&lines)),
            Err(error) => {
                prop_assert!(error.to_string().contains("a file with no 0"), "{}{error}", file(&lines));
                return Ok(());
            }
        }

        let at = place.index(height);
        let row = lines[at].clone();
        lines[at] = format!("{before}{row}{after}");
        let has_both = !before.is_empty() && !after.is_empty();
        let is_hidden = has_both && is_hidden_between(&before, &row, &after, way, width);
        if row.is_empty() || is_hidden || is_an_exception(&lines[at], &row, way) {
            return Ok(());
        }
        let (file, name) = (file(&lines), format!("line {},", above.lines().count() + at + 1));
        match read(file.as_bytes()) {
            Ok(input) => prop_assert_eq!(input.world, clean.world, "{}", file),
            Err(error) => prop_assert!(error.to_string().starts_with(&name), "{file}{error}"),
        }
        if let Way::Digits(_) = way {
            match streamed(&file) {
                Err(error) => prop_assert!(error.starts_with(&name), "{file}{error}"),
                rows => prop_assert_eq!(rows, clean_rows, "{}", file),
            }
        }
    }
}

#[test]
fn a_row_with_text_is_refused_with_the_way_forward() {
    for (text, start) in [
        (".O.  glider\n..O\nOOO", "line 1, column 1: `.O.  glider` may be the first row"),
        ("[code]010\n001\n111", "line 1, column 1: `[code]010` may be the first row"),
        ("<td>010</td>\n001\n111", "line 1, column 1: `<td>010</td>` may be"),
        ("Row 1: .O. (top)\n..O", "line 1, column 1: `Row 1: .O. (top)` may be"),
        ("top 010\n// note\n001", "line 1, column 1: `top 010` may be"),
        ("0110 top\n00100\n11100", "line 1, column 6: expected 0 or 1, found `top`"),
        ("Row 1  010  (top)\n001\n111", "line 1, column 1: `Row 1  010  (top)` may be"),
        ("(.O.) here\n..O\nOOO", "line 1, column 1: `(.O.) here` may be"),
        ("top . O . Oscillator\n. . O", "line 1, column 1: `top . O . Oscillator` may be"),
        ("Generation 100 of 500\n001", "line 1, column 1: `Generation 100 of 500` may be"),
        ("top[0, 1] =\n[0, 1]\n[1, 1]", "line 1, column 1: `top[0, 1] =` may be"),
        (",T1,0,1\n0,0,0", "line 1, column 1: an empty cell"),
        ("[1]\n[0]; /* here\n[1]", "line 2, column 6: expected a `*/`"),
        ("OOOglider\n..O", "line 1, column 1: `OOOglider` may be"),
        ("--XQ--\n-X---X", "line 1, column 4: expected `.`"),
        ("- - Q X - -\n- X - - - X", "line 1, column 5: expected `.`"),
        ("top$\nbo$3o!", "line 1, column 1: expected a tag"),
        ("top .O\n.#...\n..#..", "line 1, column 1: `top .O` may be"),
        ("A A\n2A!", "line 1, column 1: `A A` may be"),
        ("A box\nbo$2bo$3o!", "line 1, column 1: `A box` may be"),
        (".*. top\n..O", "line 1, column 1: `.*. top` may be"),
        (".#.\n..#\n##.  # last", "line 3, column 1: expected only cells in a row, or `//`"),
        ("## Boat\n.#\n..#", "line 1, column 1: expected only cells in a row, or `//`"),
        ("###\n# # here", "line 2, column 1: expected only cells in a row"),
        ("rule: Life **\n*", "line 1, column 1: `rule: Life **` may be"),
        ("!Name: a\n#.# here", "line 2, column 1: expected a board or pattern"),
        ("###\n###\n#00", "line 3, column 1: expected only cells in a row"),
        (". O .\n. . O here\nO O O", "line 2, column 7: expected `.` for a dead cell"),
        ("Glider bo$2bo$\n#C mine\n3o!", "line 1, column 1: `Glider bo$2bo$` may be"),
        ("[nan, nan]\n[0, 1]\n[1, 1]", "line 1, column 2: expected 0 or 1, found `nan`"),
        ("[0, 1]\n[1, 1] here\n[0, 0]", "line 2, column 8: expected only a row's list"),
    ] {
        assert!(error(text).starts_with(start), "{text}: {}", error(text));
    }
}

#[test]
fn a_title_stays_a_title() {
    let rows = [[0, 1, 0], [0, 0, 1], [1, 1, 1], [1, 1, 0]].map(Vec::from);
    for cells in WAYS.map(|way| way.lines(&rows).join("\n")) {
        for title in [
            "Oscillator",
            "Hello",
            "A glider.",
            "The box",
            "# Glider",
            "## The glider",
            "**Example 1:**",
            "--- Round 10 ---",
            "--- Glider ---",
            "=== Board ===",
            "--- Box ---",
            "-----Glider-----",
            "Generation 10 of 500",
            "Legend: O is live",
            "$ cat glider",
            "[code]",
            "Block: the simplest still life",
            "Life on the edge: a glider",
        ] {
            assert_eq!(world(format!("{title}\n{cells}")), world(&cells), "{title}\n{cells}");
        }
    }
    assert_eq!(world("A blinker.\nO\nO\nO"), world("o$o$o!"));
    assert_eq!(world("**Name:** Glider\n.O.\n..O"), world("bo$2bo!"));
    assert_eq!(world(format!("m = 10, n = 2\n{}", "01\n".repeat(10))), world("01\n".repeat(10)));
    assert_eq!(world(format!("rows = 10\n{}", "01\n".repeat(10))), world("01\n".repeat(10)));
}

#[test]
fn in_the_middle_of_a_line_digits_are_a_row_only_if_they_are_written_as_one() {
    let [together, spaced, csv] = ["010\n001\n111", "0 1 0\n0 0 1\n1 1 1", "0,1,0\n0,0,1\n1,1,1"];
    for (title, refused_above) in [
        ("Saved 2026-03-10 11:25:42", &[][..]),
        ("name: run_001_a", &[]),
        ("File board_001.txt", &[]),
        ("Made in 2010 by me", &[]),
        ("Step 10 1 of 20", &[]),
        ("Glider at (1,1) here", &[]),
        ("After 100 generations:", &[together]),
        ("top (0 1 0) here", &[spaced, csv]),
        ("top <1.00 0.00 1.00> here", &[spaced, csv]),
        ("top 1e+00 0e+00 1e+00 here", &[spaced, csv]),
        ("top.TRUE FALSE TRUE. Here", &[spaced, csv]),
        ("Generation 100", &[together, spaced, csv]),
        ("File board_001", &[together, spaced, csv]),
    ] {
        for rows in [together, spaced, csv] {
            let text = format!("{title}\n{rows}");
            if refused_above.contains(&rows) {
                assert!(error(&text).starts_with("line 1,"), "{text}");
                assert!(streamed(&text).unwrap_err().starts_with("line 1,"), "{text}");
            } else {
                assert_eq!(world(&text), world(rows), "{text}");
                assert_eq!(streamed(&text), streamed(rows), "{text}");
            }
        }
    }
}

#[test]
fn a_walled_picture_is_not_lost_to_the_number_above_it() {
    for (text, line) in [
        ("10\n##########\n#..#.....#\n##########", 3),
        ("10\n11\n\n####\n#-##\n####", 5),
        ("10\n####\n#--#\n####", 3),
        ("10\n#####\n#S..#\n#.E.#\n#####", 3),
        ("10\n#####\n#O O#\n#####", 3),
        ("1\n# the maze\n# # #\n# . #", 4),
        ("11\n#####\n#  ##\n#####", 3),
        ("10\n##.", 2),
        ("  10\n  ####\n  ####\n  #..#", 4),
    ] {
        for message in [error(text), streamed(text).unwrap_err()] {
            assert!(message.starts_with(&format!("line {line},")), "{text}: {message}");
            assert!(message.contains("remove the digits above that picture"), "{message}");
        }
    }
    for rows in ["010", "010\n001", "010\n001\n111"] {
        for below in
            ["#####\n#####", "# # # #", "#------", "# ------ #", "# ...", "# .O.", "// #..#"]
        {
            let text = format!("{rows}\n{below}");
            assert_eq!((world(&text), streamed(&text)), (world(rows), streamed(rows)), "{text}");
        }
    }
    for frame in ["#-------#", "#########\n#       #\n# notes #\n#########"] {
        assert_eq!(world(format!("010\n001\n{frame}")), world("010\n001"));
    }
    assert_eq!(world("010\n001\n111\n#..#"), world("010\n001\n111"));
}
