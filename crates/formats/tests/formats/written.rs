//! The exact text of each form.

use life_formats::Form::{self, *};
use rstest::rstest;

use crate::{text, world};

const BOARD: &str = "[[0,0,0],[0,1,1],[1,0,0],[0,0,0]]";
const PATTERN: &str = "#Life 1.06\n-3 7\n-2 5\n-1 5";
const NOTHING: &str = "#Life 1.06";

#[rstest]
#[case(BOARD, Json, "[[0,0,0],[0,1,1],[1,0,0],[0,0,0]]\n")]
#[case(BOARD, Grid, "000\n011\n100\n000\n")]
#[case(BOARD, Csv, "0,0,0\n0,1,1\n1,0,0\n0,0,0\n")]
#[case(BOARD, Cells, "...\n.OO\nO..\n...\n")]
#[case(BOARD, Rle, "x = 3, y = 4, rule = B3/S23:P3,4\n$b2o$o!\n")]
#[case(BOARD, Life106, "#Life 1.06\n1 1\n2 1\n0 2\n")]
#[case(BOARD, Population, "3\n")]
#[case(PATTERN, Json, "[[0,1,1],[0,0,0],[1,0,0]]\n")]
#[case(PATTERN, Cells, ".OO\n...\nO..\n")]
#[case(PATTERN, Rle, "#CXRLE Pos=-3,5\nx = 3, y = 3, rule = B3/S23\nb2o2$o!\n")]
#[case(PATTERN, Life106, "#Life 1.06\n-2 5\n-1 5\n-3 7\n")]
#[case(NOTHING, Json, "[]\n")]
#[case(NOTHING, Grid, "0\n")]
#[case(NOTHING, Cells, ".\n")]
#[case(NOTHING, Macrocell, "[M2] (life)\n#R B3/S23\n")]
#[case("[[]]", Json, "[[]]\n")]
#[case("[[]]", Grid, "0\n")]
#[case("[[]]", Rle, "x = 0, y = 1, rule = B3/S23\n!\n")]
fn forms(#[case] input: &str, #[case] form: Form, #[case] expected: &str) {
    assert_eq!(text(&world(input), form), expected);
}

#[test]
fn rle_breaks_lines_between_runs() {
    let rle = text(&world("123o45b".repeat(30) + "o!"), Rle);
    let body: Vec<_> = rle.lines().skip(2).collect();
    assert_eq!(body.concat(), "123o45b".repeat(30) + "o!");
    assert!(body.iter().all(|line| line.len() <= 70 && line.ends_with(['b', 'o', '!'])), "{rle}");
}

/// Read here by the format's own rules, with none of the crate's code: the root's south-east quarter
/// starts at (0, 1), and a node's children are numbered by their lines, from 1.
#[test]
fn a_macrocell_puts_each_cell_in_its_place() {
    fn cells(lines: &[&str], number: usize, (left, top): (i64, i64)) -> Vec<(i64, i64)> {
        let Some(line) = number.checked_sub(1).map(|index| lines[index]) else { return Vec::new() };
        let Ok(node) = line.split(' ').map(str::parse).collect::<Result<Vec<usize>, _>>() else {
            let row = |(y, row): (i64, &str)| {
                Vec::from_iter(row.match_indices('*').map(|(x, _)| (left + x as i64, y)))
            };
            return (top..).zip(line.split('$')).flat_map(row).collect();
        };
        let half = 1 << (node[0] - 1);
        let corners =
            [(left, top), (left + half, top), (left, top + half), (left + half, top + half)];
        node[1..]
            .iter()
            .zip(corners)
            .flat_map(|(&child, corner)| cells(lines, child, corner))
            .collect()
    }
    let text = text(&world("#Life 1.06\n-3 7\n-2 5\n-1 5\n0 0\n70 -90"), Macrocell);
    let lines: Vec<_> = text.strip_prefix("[M2] (life)\n#R B3/S23\n").unwrap().lines().collect();
    let root_level: u32 = lines.last().unwrap().split(' ').next().unwrap().parse().unwrap();
    let half = 1 << (root_level - 1);
    let mut found = cells(&lines, lines.len(), (-half, 1 - half));
    found.sort_unstable();
    assert_eq!(found, [(-3, 7), (-2, 5), (-1, 5), (0, 0), (70, -90)]);
}
