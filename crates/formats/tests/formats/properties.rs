//! Seeded properties: nothing is lost, and nothing panics.

use life_formats::{Board, Form, Node, Pattern, Rect, RowReader, World, read};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{SAMPLES, seeded, text, with_notes, world};

fn boards() -> impl Strategy<Value = Board> {
    let soup = |(width, height, seed)| Board::soup(width, height, seed).unwrap();
    (1..200_usize, 1..20_usize, any::<u64>()).prop_map(soup)
}

/// A cluster of cells anywhere on the plane, its ends included.
fn clusters() -> impl Strategy<Value = Vec<(i64, i64)>> {
    let corner = || prop_oneof![-150..50_i64, Just(i64::MIN), Just(i64::MAX - 99), ..i64::MAX - 99];
    (corner(), corner(), vec((0..100_i64, 0..100_i64), 0..300))
        .prop_map(|(left, top, cells)| cells.iter().map(|(x, y)| (left + x, top + y)).collect())
}

/// The cells of a world's bounding box, wherever it is.
fn shape(world: &World) -> Board {
    let bounds = match world {
        World::Board(board) => board.bounds(),
        World::Pattern(pattern) => pattern.bounds(),
    };
    world.to_board(bounds).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_board_comes_back(board in boards()) {
        let original = World::Board(board);
        for form in [Form::Json, Form::Grid, Form::Csv, Form::Rle, Form::Macrocell] {
            prop_assert_eq!(&world(text(&original, form)), &original);
        }
        for form in [Form::Cells, Form::Life106] {
            prop_assert_eq!(shape(&world(text(&original, form))), shape(&original));
        }
    }

    #[test]
    fn a_pattern_comes_back_in_its_place(clusters in vec(clusters(), 0..4)) {
        let mut cells = clusters.concat();
        let original = World::Pattern(cells.iter().copied().collect());
        cells.sort_by_key(|&(x, y)| (y, x));
        cells.dedup();
        for form in [Form::Rle, Form::Life106, Form::Macrocell] {
            let World::Pattern(pattern) = world(text(&original, form)) else { panic!("a board") };
            prop_assert_eq!(&pattern.cells(), &cells);
            prop_assert_eq!(pattern.population(), cells.len() as u128);
            prop_assert_eq!(pattern.bounds(), original.frame());
        }
    }

    #[test]
    fn no_cut_of_a_saved_rle_is_read(width in 1..30_usize, seed in any::<u64>(), is_board in any::<bool>()) {
        let board = Board::soup(width, 9, seed).unwrap();
        let original = if is_board { World::Board(board) } else { World::Pattern(board.to_pattern(-5, 5).unwrap()) };
        let rle = format!("#C A comment with a `!`\n{}", text(&original, Form::Rle));
        prop_assert_eq!(world(&rle), original);
        for length in rle.find("x = ").unwrap() + 2..=rle.rfind('!').unwrap() {
            prop_assert!(read(&rle.as_bytes()[..length]).is_err(), "{}", &rle[..length]);
        }
    }

    /// Each root is the one before, in the middle of a square of twice the side.
    #[test]
    fn the_same_cells_give_the_same_macrocell(cells in clusters(), more_levels in 0..5) {
        let listed = Pattern::from_iter(cells);
        let mut nodes = listed.to_nodes().into_owned();
        for _ in 0..more_levels {
            let Some(&Node::Branch(level, quarters)) = nodes.last() else { break };
            let numbers = [3, 2, 1, 0].map(|index: usize| {
                let children = std::array::from_fn(|at| if at + index == 3 { quarters[index] } else { 0 });
                nodes.push(Node::Branch(level, children));
                nodes.len() as u32
            });
            nodes.push(Node::Branch(level + 1, [3, 2, 1, 0].map(|index| numbers[index])));
        }
        let [tree, listed] = [Pattern::from_nodes(nodes).unwrap(), listed].map(World::Pattern);
        prop_assert_eq!(text(&tree, Form::Macrocell), text(&listed, Form::Macrocell));
    }

    #[test]
    fn a_pattern_keeps_its_shape(cells in clusters()) {
        let original = World::Pattern(Pattern::from_iter(cells));
        for form in [Form::Json, Form::Grid, Form::Cells] {
            prop_assert_eq!(shape(&world(text(&original, form))), shape(&original));
        }
    }

    #[test]
    fn a_frame_shows_the_cells_inside_it(
        board in boards(),
        (left, top, width, height) in (-270..270_i128, -25..25_i128, 0..200_i128, 1..20_i128),
    ) {
        let cell = |x: i128, y: i128| i32::from(board.is_live(x as usize, y as usize));
        let row = |y| (left..left + width).map(|x| cell(x, y)).collect();
        let expected = Board::from_rows(&(top..top + height).map(row).collect::<Vec<_>>()).unwrap();
        for world in [World::Pattern(board.to_pattern(0, 0).unwrap()), World::Board(board.clone())] {
            prop_assert_eq!(&world.to_board(Rect { left, top, width, height }).unwrap(), &expected);
        }
    }
}

#[rustfmt::skip]
const DEBRIS: &[&[u8]] = &[
    b"", b"[", b"]", b"{", b"}", b",", b"=", b"!", b"$", b"#", b"\n", b"\r", b" ", b"\t", b"\"", b"-",
    b".", b"*", b"o", b"0", b"1", b"7", b"/*", b":P", b"#P", b"#r ", b"x=1", b"Output:", b"\x1b",
    b"```", b"{\"a\":", b";", b"2 3\n", b"(", b"[3]", b"int ", b"Rule B3", b"\xef\xbc\x8c", b"<", b">", b":", b"\xff", b"\xc3\xa9", b"\xe2\x80\xae", b"9223372036854775807", b"-9223372036854775808",
    b"18446744073709551615", b"170141183460469231731687303715884105727",
];

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn damage_gives_a_world_or_a_printable_error(
        sample in select(&SAMPLES[..]),
        damage in vec((any::<Index>(), 0..4_usize, select(DEBRIS)), 1..5),
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        for (place, length, debris) in damage {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), debris.iter().copied());
        }
        let mut rows = RowReader::new(&bytes[..]).unwrap();
        while let Ok(Some(_)) = rows.next_row() {}
        let message = with_notes(&bytes, 1 << 30).err().map(|e| e.to_string()).unwrap_or_default();
        prop_assert!(!message.contains(|c: char| c.is_control() || c == '\u{202e}'), "{message:?}");
    }
}
