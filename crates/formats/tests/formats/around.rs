//! A line around the cells means the same in every format.

use life_formats::{Form, World};

use crate::{error, saved, streamed, with_notes, world};

/// A glider on a board that is 5 wide and 4 high, or on the plane.
const BODIES: [&str; 16] = [
    "[[0,1,0,0,0],[0,0,1,0,0],[1,1,1,0,0],[0,0,0,0,0]]\n",
    "board =\n  [[0,1,0,0,0],[0,0,1,0,0],[1,1,1,0,0],[0,0,0,0,0]]\n",
    "[0,1,0,0,0]\n[0,0,1,0,0]\n[1,1,1,0,0]\n[0,0,0,0,0]\n",
    "{\"cells\": [[0,1,0,0,0],[0,0,1,0,0],[1,1,1,0,0],[0,0,0,0,0]]}\n",
    "01000\n00100\n11100\n00000\n",
    "0,1,0,0,0\n0,0,1,0,0\n1,1,1,0,0\n0,0,0,0,0\n",
    ".#...\n..#..\n###..\n.....\n",
    "x = 5, y = 4, rule = B3/S23:P5,4\nbo$2bo$3o!\n",
    ".O.\n..O\nOOO\n",
    "!\n.O.\n..O\nOOO\n",
    " *\n  *\n***\n",
    "x = 3, y = 3\nbo$2bo$3o!\n",
    "bo$2bo$3o!\n",
    "#Life 1.05\n#P 0 0\n.*\n..*\n***\n",
    "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n",
    "[M2]\n.*$..*$***$\n4 0 0 0 1\n",
];

/// Each text has `CELLS` for its cells.
fn in_every_format(text: &str) -> impl Iterator<Item = (String, &'static str)> {
    BODIES.into_iter().map(|body| (text.replace("CELLS", body), body))
}

fn is_digits(body: &str) -> bool {
    body.starts_with('0')
}

#[test]
fn what_is_read_and_kept() {
    for (text, kept) in [
        ("My glider\nCELLS", "#N My glider\n"),
        ("Glider (period 4) [1970]\nCELLS", "#N Glider (period 4) [1970]\n"),
        ("7. A small ship!\nCELLS", "#N 7. A small ship!\n"),
        ("**Case 2:**\n--- Round 3 ---\nCELLS", "#N **Case 2:**\n#C --- Round 3 ---\n"),
        ("Ship\n====\nSee https://example.com/?a=b\nCELLS", "#C See https://example.com/?a=b\n"),
        ("Life, B3/S23, at 12:30\nCELLS", "#N Life, B3/S23, at 12:30\n"),
        ("Code: Select all\n```text\nCELLS```\n", "#N Code: Select all\n"),
        ("Author: A. N. Other\nCELLS", "#O A. N. Other\n"),
        ("name = \"Ship, small\"\nCELLS", "#N Ship, small\n"),
        ("Period: 4, rule: 23/3\nCELLS", "#C Period: 4, rule: 23/3\n"),
        ("Rule: Life (Conway)\nCELLS", "#C Rule: Life (Conway)\n"),
        ("## Box\n// wrap = true\nCELLS", "#C # Box\n#C wrap = true\n"),
        ("/* wrap = true\n *\n */\nCELLS", "#C wrap = true\n"),
        ("# rule: B3/S23, as usual\nCELLS", "#C rule: B3/S23, as usual\n"),
        ("CELLS\n# a box of 3\n// the end\n", "#C a box of 3\n#C the end\n"),
    ] {
        for (text, body) in in_every_format(text) {
            assert_eq!(world(&text), world(body), "{text}");
            let file = saved(&text, Form::Rle);
            assert!(file.contains(kept), "{text}\n{file}");
            assert!(with_notes(&text, 1 << 20).unwrap().notes.lost_in(Form::Json).is_some());
            assert!(!is_digits(body) || streamed(&text) == Ok(streamed(body).unwrap()), "{text}");
        }
    }
}

#[test]
fn what_is_understood_and_needs_no_comment() {
    for text in ["```\nCELLS```", "rule = B3/S23\nCELLS", "born = [3]\nCELLS# Rule: Life"] {
        for (text, body) in in_every_format(text) {
            assert_eq!(saved(&text, Form::Rle), saved(body, Form::Rle), "{text}");
        }
    }
    for text in ["4 5\nCELLS", "width: 5, height: 4\nCELLS", "rule = Life:P5,4\nCELLS"] {
        for (text, body) in
            in_every_format(text).filter(|it| matches!(world(it.1), World::Board(_)))
        {
            assert_eq!(saved(&text, Form::Rle), saved(body, Form::Rle), "{text}");
        }
    }
}

#[test]
fn what_is_refused() {
    for (text, words) in [
        ("boundary: periodic\nCELLS", "line 1, column 1: `boundary` is not understood"),
        ("Ship\n**Edges**: torus\nCELLS", "line 2, column 3: `Edges` is not"),
        ("neighborhood: von Neumann\nCELLS", "line 1, column 1: `neighborhood` is not"),
        ("Boundary conditions: wrap around\nCELLS", "`Boundary conditions` is not"),
        ("Name: ship, grid edges: they wrap\nCELLS", "`grid edges` is not"),
        ("Topology:\ntorus\nCELLS", "`Topology` is not"),
        ("steps = 100\nCELLS", "put `#` before its line"),
        ("step:4 mode:wrap\nCELLS", "`mode` is not"),
        ("Note: wrap = true\nCELLS", "`wrap` is not"),
        ("url = \"http://a\"; wrap = 1\nCELLS", "`wrap` is not"),
        ("generation = 5, rule = 23/36\nCELLS", "line 1, column 24: the rule `23/36`"),
        ("Survival: 2,3,4\nCELLS", "the rule `Survival 2,3,4`"),
        ("Rule: Day and Night\nCELLS", "the rule `Day and Night`"),
        ("From B3/S23 to B36/S23\nCELLS", "the rule `B36/S23`"),
        ("# rule: B36/S23\nCELLS", "line 1, column 9: the rule `B36/S23`"),
        ("// Rule 23/36\nCELLS", "the rule `23/36`"),
        ("#R HighLife\nCELLS", "the rule `HighLife`"),
        ("CELLS# rule = B2/S\n", "the rule `B2/S`"),
        ("CELLS// rule: B3/S23:P9,9\n", "`B3/S23:P9,9`"),
        ("cols = 9\nCELLS", "the size `cols` does not match"),
        ("9 9\nCELLS", "line 1, column 1: this line does not match"),
        ("Input: 01000\nCELLS", "may be the first row"),
        ("Ship\n********\nCELLS", "line 2, column 1: `********` may be a ruler"),
    ] {
        for (text, body) in in_every_format(text) {
            assert!(error(&text).contains(words), "{text}: {}", error(&text));
            assert!(!is_digits(body) || streamed(&text).unwrap_err().contains(words), "{text}");
        }
    }
    let prose = format!("{}01", "Some words\n".repeat(1001));
    for message in [error(&prose), streamed(&prose).unwrap_err()] {
        assert!(message.starts_with("line 1001,") && message.contains("limit"), "{message}");
    }
}

#[test]
fn a_line_that_a_format_may_own_is_never_dropped() {
    for text in [
        "[0, maybe]\n[0, 1]\n[1, 1]",
        "bo$2bq$\n3o!",
        "#.\n# note\n.#",
        "01\n# generation 1\n11",
        "# glider\n#\n.#.\n..#",
        ".#.\n..#\n#\n# glider",
        "#P 5 5\n.*\n**",
        "---\n010\n010",
        ",a,b\nw,some,words\nx,0,1",
        "flip(x,\n[[0,1]])",
        "pattern = 1 -\n[[0,1]]",
        "int b[3][3]\n{{1,1,1}};",
    ] {
        assert!(error(text).starts_with("line "), "{text}");
    }
    assert_eq!(world("pattern = [0, 1]\n[1, 1]\n[0, 0]"), world("01\n11\n00"));
    assert_eq!(world("bo\n2o!"), world("b3o!"));
    assert_eq!(world("# glider\n#\n.O\n#\n"), world("bo!"));
    assert!(streamed("#Life 1.06\n0 1\n1 1").is_err());
    assert!(streamed("01\n# generation 1\n11").unwrap_err().starts_with("line 3,"));
}

#[test]
fn coordinates_are_told_whatever_stands_above_them() {
    for above in ["", "x,y\n", "Glider\n# mine\ncells: 3\n", "3\n"] {
        let message = error(format!("{above}4,5\n5,6\n6,4\n"));
        assert!(message.contains("`#Life 1.06`"), "{above}: {message}");
    }
}

#[test]
fn the_index_that_pandas_prints_is_no_column_of_cells() {
    let width = |text: &str| life_formats::read(text.as_bytes()).unwrap().world.frame().width;
    assert_eq!(width("   a  bé  c\n0  0   1  0\n1  0   0  1\n"), 3);
    assert_eq!(width("   A small board\n0  0  1  0\n1  0  0  1\n0  1  1  1"), 4);
    assert_eq!(width("    Bar\n    0 1\n    1 1\n    0 0"), 2);
}

#[test]
fn the_numbers_of_one_or_two_rows_are_no_cells() {
    for text in [
        "  V1 V2 V3\n0  0  1  0\n1  1  1  0",
        "  left right\n1    0     1",
        "\"a b\" \"c\"\n\"1\" 0 1",
        " left right\n0 0 1\n1 1 1",
        "left,right\n0,0,1\n1,1,1",
        "left\tright\n0\t0\t1",
        "    left  right\nid\n0      0      1",
        "a\n0,1\n1,1",
        "   col 0  col 1\n0      1      0",
        "      a     b longer\n1  TRUE FALSE   TRUE",
        "   col 0\n0      1\n1      0",
        "left,right,\n0,0,1",
        "left\tright\n0 0 1",
        "My board\n0 0 1\n1 1 1",
    ] {
        for message in [error(text), streamed(text).unwrap_err()] {
            assert!(
                message.starts_with("line 1,") && message.contains("numbers the rows"),
                "{text}"
            );
        }
    }
    for title in ["Board", "\"My board\"", "V1 V2 V3", "-- Board --"] {
        assert_eq!(world(format!("{title}\n0 0 1\n1 1 1")), world("001\n111"));
    }
    assert_eq!(world("a b\n1 0 1\n1 1 1"), world("101\n111"));
    for title in ["a b", "My board", " V1 V2", "My  board"] {
        for rows in ["0 1\n1 0", "0,1\n1,0", "0\t1\n1\t0", "0,1,1\n1,0,0"] {
            let text = format!("{title}\n{rows}");
            assert_eq!((world(&text), streamed(&text)), (world(rows), streamed(rows)), "{text}");
        }
    }
}

#[test]
fn a_header_keeps_the_tab_of_its_empty_first_field() {
    for text in [
        "\tA\tB\n 9\t1\t1\n10\t1\t0\n",
        "\t0\t1\n 0\t1\t1\n 1\t1\t0\n",
        "\ta\tb\n/* mine */\n0\t1\t1\n1\t1\t0\n",
        "\ta\tb\n/* mine,\n   all of it */\n\n0\t1\t1\n1\t1\t0\n",
    ] {
        for indent in ["", "    ", "\t"] {
            let text = String::from_iter(text.lines().map(|line| [indent, line, "\n"].concat()));
            assert_eq!(world(&text), world("11\n10"), "{text}");
            assert_eq!(streamed(&text).unwrap(), [[1, 1], [1, 0]], "{text}");
        }
    }
}

/// A stream looks past the lines after an indented one, and keeps only some of them.
#[test]
fn a_stream_treats_the_lines_after_an_indented_one_as_a_file_does() {
    #[rustfmt::skip]
    let lines = ["", ",,", "# a", "# rule: B36/S23", "#,0,1", "#..#", "/* a */", "/*\n11\n*/", "```"];
    for (above, below) in [("  Title", "1,1"), ("\ta", "0\t1"), ("  1,1", "  1,1"), ("  1,0", "")] {
        for (first, second) in lines.iter().flat_map(|first| lines.map(|second| (first, second))) {
            let text = format!("{above}\n{first}\n{first}\n{second}\n{below}");
            let rows = life_formats::read(text.as_bytes()).ok().map(|input| match input.world {
                World::Board(board) => board.to_rows(),
                _ => panic!("{text} is no board"),
            });
            assert_eq!(streamed(&text).ok(), rows, "{text}");
        }
    }
}

#[test]
fn a_ruler_is_no_row() {
    for rows in [".*.\n..*\n***", "-X-\n--X\nXXX", ".#.\n..#\n###", "_ x _\n_ _ x"] {
        for ruler in ["------------", "____________", "************"] {
            for (text, line) in [
                (format!("{ruler}\n{rows}"), 1),
                (format!("{rows}\n{ruler}"), rows.lines().count() + 1),
                (format!("{ruler}\n{rows}\n{ruler}"), 1),
            ] {
                let start = format!("line {line}, column 1: `{ruler}` may be a ruler");
                assert!(error(&text).starts_with(&start), "{text}: {}", error(&text));
            }
        }
    }
    assert!(error("#####\n.#.\n..#\n###").starts_with("line 1, column 1: `#####` may be a ruler"));
    // A `!` comment shows that rows may be short.
    assert!(error("**\n*.*\n.**").starts_with("line 1, column 1: `**` may be a ruler"));
    assert_eq!(world("!Name: Ship\n**\n*.*\n.**"), world("2o$obo$b2o!"));
    // Among rows that are short, or that draw no dead cell, nothing shows a rectangle.
    assert_eq!(world("****\n.*\n..*"), world("4o$bo$2bo!"));
    assert_eq!(world("****\n**\n**"), world("4o$2o$2o!"));
}

#[test]
fn an_underline_is_no_dead_row() {
    for text in [
        "Blinker\n-------\nXXX----\n-------",
        "Name: Bar\n_________\nxxx______",
        "Bar\n-----\n-X-\n-X-",
        "Glider\n------\n.O.\n..O\nOOO",
        "Bar\n----\nOOO",
    ] {
        assert!(error(text).starts_with("line 2, column 1: `"), "{text}: {}", error(text));
        assert!(error(text).contains("an underline"), "{text}: {}", error(text));
    }
    for above in ["Blinker\n", "Bar\n", "Three\n\n", "# abc\n", ""] {
        assert_eq!(world(format!("{above}-----\n-XXX-")), world("00000\n01110"), "{above}");
    }
}

#[test]
fn what_only_looks_like_something_else_is_read() {
    for text in ["\"X1\",\"X2\"\n1,1\n1,0", "x1 x2\n1 1\n1 0", "id,a,b\nalice,1,1\nbob!,1,0"] {
        assert_eq!(world(text), world("11\n10"), "{text}");
        assert_eq!(streamed(text).unwrap(), [[1, 1], [1, 0]]);
    }
    for comment in ["// a dot!", "/* a dot!\n */"] {
        let file = saved(format!("#CXRLE Pos=1,2\n{comment}\nx = 1, y = 1\no!"), Form::Rle);
        assert!(
            file.starts_with("#CXRLE Pos=1,2\n#C a dot!\n") && file.ends_with("\no!\n"),
            "{file}"
        );
    }
    let message = error("#CXRLE Pos=1,2\nDot\nx = 1, y = 1\no!");
    assert!(message.starts_with("line 2, column 1: expected a tag"), "{message}");
}

#[test]
fn an_indent_that_all_lines_share_changes_nothing() {
    let tables = [
        "0\t1\n1\t1\n0\t0\n",
        "0\n1\n",
        "0 1\n1 1\n0 0\n",
        "010\n\n001\n\n111\n",
        "sep=;\n0;1;1\n",
        ",0,1\n0,1,0\n",
        "\ta\tb\n# note\n0\t1\t0\n1\t1\t1\n",
        "id\ta\nalice\t0\n",
        "   a  b\n0  1  0\n1  1  1\n",
    ];
    for (body, above) in
        tables.iter().chain(&BODIES).flat_map(|it| [(it, ""), (it, "This is my own small board\n")])
    {
        for indent in ["\t", "\t\t", "    ", "\t "] {
            let indented =
                |text: &str| String::from_iter(text.lines().map(|it| [indent, it, "\n"].concat()));
            for text in [indented(above) + &indented(body), above.to_owned() + &indented(body)] {
                assert_eq!(world(&text), world(body), "{text}");
                assert_eq!(streamed(&text).ok(), streamed(body).ok(), "{text}");
            }
        }
    }
    assert!(error("\tboundary: periodic\n\t010").contains("`boundary` is not understood"));
    // Where no dead cell is written, the tab may stand for one.
    assert!(
        error("\t1\t1\n\t1\t1").starts_with("line 1, column 1: empty fields in a file with no 0")
    );
}
