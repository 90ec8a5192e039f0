//! A name, an author and comments go from file to file, and stay comments.

use life_formats::{Form, ReadOptions, read_with};

use crate::{saved, with_notes, world};

const WITH_COMMENTS: [Form; 3] = [Form::Rle, Form::Cells, Form::Macrocell];

#[test]
fn they_pass_through_every_form_that_has_comments() {
    let notes = "#N Dot\n#O 某人：甲，乙\n#C  two\u{a0}spaces\n#C\n#C After the end.\n";
    let rle = "#N Dot\r\n#O 某人：甲，乙\n#C  two\u{a0}spaces\n#C\nx = 1, y = 1\no! After the end.";
    let expected = format!("#CXRLE Pos=0,0\n{notes}x = 1, y = 1, rule = B3/S23\no!\n");
    for form in WITH_COMMENTS {
        assert_eq!(saved(saved(rle, form), Form::Rle), expected);
    }
    assert!(saved(rle, Form::Cells).starts_with("!Name: Dot\n!Author: 某人：甲，乙\n! two"));
    assert_eq!(saved(rle, Form::Grid), "1\n");
}

#[test]
fn each_format_has_its_own() {
    for (text, notes) in [
        ("My board,,\n# one\n1,0,0", "!Name: My board\n!one\n"),
        ("a,b,c\n1,0,0", "!a,b,c\n"),
        ("// one\nb = [[1, /* two */ 0, 0]] # three", "!one\n!two\n!three\n"),
        (r#"{"name": "Zo\u00eb", "comment": "a\r\nb", "c": [[1,0,0]]}"#, "!Name: Zoë\n!a\n!b\n"),
        ("#Life 1.05\n#D one\n#N\n#R 23/3\n#P 0 0\n*", "!one\n"),
    ] {
        assert_eq!(saved(text, Form::Cells).split_once('O').unwrap().0, notes, "{text}");
    }
}

#[test]
fn what_no_reader_used_is_kept() {
    for (text, notes) in [
        ("!Rule B3/S23 found in 1970\nO", "#C Rule B3/S23 found in 1970\n"),
        ("#r B3/S23 (Conway)\no!", "#C r B3/S23 (Conway)\n"),
        ("#Life 1.06 by me\n0 0", "#C by me\n"),
        ("#Life 1.05 by me\n#R 23/3 // usual\n*", "#C by me\n#C R 23/3 // usual\n"),
        ("[M2] (mine)\n#G 9", "#C (mine)\n#C G 9\n"),
        ("[M2] (golly 3.3) by me\n#R B3/S23\n#G 0", "#C by me\n"),
        ("#CXRLE Pos=0,0 Gen=9\no!", "#C Gen=9\n"),
        ("x = 1, y = 1, rule = Life (mine), fps = 9 # a\no!", "#C (mine), fps = 9\n#C a\n"),
        ("Title\n#N Name\no!", "#C Title\n#N Name\n"),
        ("import numpy\nname = 'Dot'\nrows = 1\n[[1]]", "#C import numpy\n#N Dot\n"),
        ("/* one\n   two */ b = [[1]]", "#C one\n#C two\n"),
        ("{\"url\": \"http://a\", /* one */ \"b\": [[1]]} // two", "#C one\n#C two\n"),
    ] {
        let file = saved(text, Form::Rle);
        let comments = file
            .split_inclusive('\n')
            .filter(|line| line.get(2..3) == Some(" ") && line.starts_with('#'));
        assert_eq!(String::from_iter(comments), notes, "{text}");
    }
}

#[test]
fn they_are_written_so_that_other_programs_read_the_same() {
    let text = "#N Dot\n#O Me\n#C Period 1\no!";
    assert_eq!(saved(text, Form::Life106), "#Life 1.06\n0 0\n");
    let start = "[M2] (life)\n#R B3/S23\n#C #N Dot\n#C #O Me\n#C Period 1\n";
    assert!(saved(text, Form::Macrocell).starts_with(start));
}

/// These are the very bytes that an earlier release wrote.
#[test]
fn the_comments_of_older_files_are_still_read() {
    let notes = "#N Dot\n#O Me\n#C Rule: B36/S23\n";
    for old in [
        "#Life 1.06\n#D Name: Dot\n#D Author: Me\n#D Rule: B36/S23\n0 0\n",
        "[M2] (life)\n#R B3/S23\n#N Dot\n#O Me\n#C Rule: B36/S23\n$$$$$$$*$\n4 0 1 0 0\n",
        "#CXRLE Pos=0,0\n#N Dot\n#O Me\n#C Rule: B36/S23\nx = 1, y = 1, rule = B3/S23\no!\n",
    ] {
        let expected = format!("#CXRLE Pos=0,0\n{notes}x = 1, y = 1, rule = B3/S23\no!\n");
        assert_eq!(saved(old, Form::Rle), expected);
    }
}

#[test]
fn no_comment_changes_the_cells() {
    let long = format!("{}Rule: B2/S", "é".repeat(8000));
    for comment in [
        "Rule: B36/S23",
        " rule B3/S23:P9,9",
        "a\nOOO\r3o!\r\n1 1\u{2028}\u{85}x = 1, y = 1",
        "#R B2/S\n#CXRLE Pos=5,5\nXRLE Pos=5,5\n#Life 1.06\nName: b\n[[1]]\n```",
        &long,
    ] {
        let comment = comment.replace('\n', "\\n").replace('\r', "\\r");
        let text =
            format!(r#"{{"name": "{comment}", "comment": "{comment}", "a": [[1,1],[1,0]]}}"#);
        for form in WITH_COMMENTS {
            let file = saved(&text, form);
            assert_eq!(world(&file), world(saved("11\n10", form)), "{file}");
            let golly_s_limit = if form == Form::Macrocell { 10_000 } else { 20_000 };
            assert!(file.lines().all(|line| line.len() < golly_s_limit));
        }
    }
}

#[test]
fn what_a_form_would_lose_is_named() {
    for (text, form, lost) in [
        (&b"#N a\nx = 1, y = 1\no! words"[..], Form::Rle, None),
        (b"#CXRLE Pos=1,1 Gen=0\no!", Form::Rle, None),
        (b"1 2\n1,0", Form::Csv, None),
        (b" [[1]]\n", Form::Json, None),
        (b"# a\n10", Form::Grid, Some("its comments")),
        (b"[[1 /* a */]]", Form::Json, Some("its comments")),
        (b"Title\nO.", Form::Cells, None),
        (b"Title\n10", Form::Grid, Some("`Title`")),
        (b"#Life 1.06\n#D a\n0 0", Form::Life106, Some("its comments")),
        (b",a,b\n0,1,0", Form::Csv, Some("`,a,b`")),
        (b",a,b\n0,1,0\n1,1,1", Form::Rle, None),
        (b",a,b\n0,1,0\nlast,1,1", Form::Rle, Some("the labels of its rows")),
        (b"b = [[1]]", Form::Json, Some("`b =`")),
        (b"[[1]]\nOutput: [[0]]", Form::Json, Some("`Output: [[0]]`")),
        (b"{\"a\": [[1]]}", Form::Json, Some("`{\"a\":`")),
        (b"```\no!\n```", Form::Rle, None),
        (b"x = 1, y = 1, rule = LifeHistory\nC!", Form::Rle, Some("its marks of LifeHistory")),
        (b"#O Zo\xeb\no!", Form::Rle, Some("its characters that are not UTF-8")),
    ] {
        let notes = with_notes(text, 1 << 20).unwrap().notes;
        assert_eq!(notes.lost_in(form), lost, "{}", text.escape_ascii());
    }
}

#[test]
fn they_count_toward_the_memory() {
    let text = format!("{}o!", "#C a comment\n".repeat(100));
    assert!(read_with(text.as_bytes(), ReadOptions::within(2000)).is_ok());
    let error = with_notes(text, 2000).unwrap_err().to_string();
    assert!(error.ends_with("the memory allowed"), "{error}");
}
