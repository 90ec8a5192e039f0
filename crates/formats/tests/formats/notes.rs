//! A name, an author and comments go from file to file, and stay comments.

use life_formats::{Form, read_with_notes, write_with_notes};

use crate::world;

const WITH_COMMENTS: [Form; 4] = [Form::Rle, Form::Cells, Form::Life106, Form::Macrocell];

fn saved(text: impl AsRef<[u8]>, form: Form) -> String {
    let ((input, notes), mut out) = (read_with_notes(text.as_ref(), 1 << 20).unwrap(), Vec::new());
    write_with_notes(&input.world, &notes, form, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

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
        ("a,b,c\n1,0,0", ""),
        ("// one\nb = [[1, /* two */ 0, 0]] # three", "!one\n!two\n!three\n"),
        (r#"{"name": "Zo\u00eb", "comment": "a\r\nb", "c": [[1,0,0]]}"#, "!Name: Zoë\n!a\n!b\n"),
        ("#Life 1.05\n#D one\n#N\n#R 23/3\n#P 0 0\n*", "!one\n"),
    ] {
        assert_eq!(saved(text, Form::Cells).split_once('O').unwrap().0, notes, "{text}");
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
            let with_notes = saved(&text, form);
            assert_eq!(world(&with_notes), world(saved("11\n10", form)), "{with_notes}");
            assert!(with_notes.lines().all(|line| line.len() < 20_000));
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
        (b"Title\nO.", Form::Cells, Some("`Title`")),
        (b",a,b\n0,1,0", Form::Csv, Some("`,a,b`")),
        (b"b = [[1]]", Form::Json, Some("`b =`")),
        (b"[[1]]\nOutput: [[0]]", Form::Json, Some("`Output: [[0]]`")),
        (b"{\"a\": [[1]]}", Form::Json, Some("its keys")),
        (b"```\no!\n```", Form::Rle, Some("`````")),
        (b"x = 1, y = 1, rule = Life, fps = 9\no!", Form::Rle, Some("`fps = 9`")),
        (b"x = 1, y = 1, rule = LifeHistory\nC!", Form::Rle, Some("its marks of LifeHistory")),
        (b"#CXRLE Pos=1,1 Gen=9\no!", Form::Rle, Some("`Gen=9`")),
        (b"[M2]\n#G 9", Form::Macrocell, Some("`#G 9`")),
        (b"#O Zo\xeb\no!", Form::Rle, Some("its characters that are not UTF-8")),
    ] {
        let (_, notes) = read_with_notes(text, 1 << 20).unwrap();
        assert_eq!(notes.lost_in(form), lost, "{}", text.escape_ascii());
    }
}

#[test]
fn they_count_toward_the_memory() {
    let text = format!("{}o!", "#C a comment\n".repeat(100));
    assert!(life_formats::read_within(text.as_bytes(), 2000).is_ok());
    let error = read_with_notes(text.as_bytes(), 2000).unwrap_err().to_string();
    assert!(error.ends_with("the memory allowed"), "{error}");
}
