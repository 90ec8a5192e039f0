//! What is saved can be run on, and saving loses nothing.

use std::fs;

use life_formats::Board;
use tempfile::tempdir;

use crate::{assert_refused, fed, life, out};

/// A seeded soup in each input format, as a board and as a pattern where the format has both.
fn inputs(seed: u64) -> Vec<(String, &'static str)> {
    let soup = Board::soup(6, 5, seed).unwrap().to_rows();
    let drawn = |marks: [&str; 2], between: &str| {
        let row =
            |row: &Vec<i32>| Vec::from_iter(row.iter().map(|&it| marks[it as usize])).join(between);
        soup.iter().map(|cells| row(cells) + "\n").collect::<String>()
    };
    let saved = |options| out(&mut life(&format!("run soup:6x5:{seed} -n 0 {options}")));
    let (json, picture) = (format!("{soup:?}"), drawn([".", "*"], ""));
    let list = saved("--to life106");
    vec![
        (format!("{{\"cells\": {json}}}"), ""),
        (soup.iter().map(|row| format!("{row:?}\n")).collect(), ""),
        (json, "--infinite"),
        (drawn(["0", "1"], ","), ""),
        (drawn(["0", "1"], ""), "--infinite"),
        (drawn([".", "#"], ""), ""),
        (format!("5 6\n{picture}"), ""),
        (format!("!Rule: B3/S23:P7,7\n{picture}"), ""),
        (format!("#Life 1.05\n#P -2 -2\n{picture}"), ""),
        (format!("#Life 1.05\n#R 23/3:P8,8\n#P -3 -3\n{picture}"), ""),
        (picture.clone(), ""),
        (picture.clone(), "--bounded"),
        (picture, "--size 8x7"),
        (list.clone(), ""),
        (list, "--bounded"),
        (saved("--to rle"), ""),
        (saved("--infinite --to rle"), ""),
        (saved("--to mc"), ""),
        (saved("--infinite --to mc"), ""),
    ]
}

#[test]
fn n_generations_and_then_m_are_n_plus_m() {
    let seeds = if std::env::var_os("LIFE_FULL_TESTS").is_some() { 1..13 } else { 1..2 };
    for seed in seeds {
        let (n, m) = (seed % 4, 3 + seed % 5);
        for (text, options) in inputs(seed) {
            let run = |line: String, text: &str| out(life(&line).stdin(fed(text)));
            let halfway = run(format!("run {options} -n {n}"), &text);
            assert_eq!(
                run(format!("run -n {m} --to population"), &halfway),
                run(format!("run {options} -n {} --to population", n + m), &text),
                "{options}\n{text}"
            );
        }
    }
}

#[test]
fn a_file_keeps_its_name_author_and_comments_but_standard_output_has_none() {
    let (folder, notes) = (tempdir().unwrap(), "#N Blinker\n#O Conway\n#C Period 2.\n");
    let path = folder.path().join("p.rle");
    fs::write(&path, format!("{notes}x = 3, y = 1\n3o!\n")).unwrap();
    let printed = out(life("run p.rle").current_dir(&folder));
    out(life("run p.rle -o p.rle").current_dir(&folder));
    let (place, cells) = ("#CXRLE Pos=1,-1\n", "x = 1, y = 3, rule = B3/S23\no$o$o!\n");
    assert_eq!(printed, [place, cells].concat());
    assert_eq!(fs::read_to_string(&path).unwrap(), [place, notes, cells].concat());
    assert_refused(life("run p.rle --max-memory 9 -o q.rle").current_dir(&folder), 1, "comments");
}

#[test]
fn an_input_is_not_replaced_by_less_than_it_held() {
    let folder = tempdir().unwrap();
    for (name, text, options, lost) in [
        ("a.csv", "Title\n1,1\n1,0\n", "", "lose `Title`; write to another file, or use"),
        (
            "a.json",
            "{\"name\": \"a\", \"b\": [[1]]}",
            "",
            "lose `{\"name\": \"a\", \"b\":`; write to another file\n",
        ),
        ("a.txt", "# mine\n11\n10\n", "", "its comments; write to another file, or use `--to rle`"),
        ("a.csv", "id,a\nalice,1\n", "", "the labels of its rows; write to another file\n"),
        ("a.csv", "id,a\nalice,1\n", "--to rle", "the labels of its rows"),
        ("a.cells", "2 2\nOO\nO.\n", "", "its edges"),
        ("a.rle", "3o!", "--to grid", "that it is a pattern"),
        ("a.rle", "#CXRLE Pos=5,5\n3o!", "--to cells", "the pattern's place"),
        ("a.lif", "#Life 1.06 by me\n0 0", "", "`by me`; write to another file, or use `--to rle`"),
        ("a.rle", "3o!", "--to population", "its cells"),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        let run = |board| life(&format!("run {board} -o ./{name} {options}"));
        assert_refused(run(name).current_dir(&folder), 1, lost);
        assert_refused(
            run("-").stdin(fs::File::open(&path).unwrap()).current_dir(&folder),
            1,
            lost,
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    fs::write(folder.path().join("a.csv"), "1;1\n1;0\n").unwrap();
    out(life("run a.csv -o a.csv").current_dir(&folder));
    assert_eq!(fs::read_to_string(folder.path().join("a.csv")).unwrap(), "1,1\n1,1\n");
}
