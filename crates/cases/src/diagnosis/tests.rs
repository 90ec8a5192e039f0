//! Mistaken solutions, written and generated. None of them runs the model that is being tested:
//! each works on a padded board or in place, as a person's code would.

use proptest::prelude::*;
use proptest::sample::select;
use rstest::rstest;

use super::*;
use crate::attempt::attempt;
use crate::report::report;
use crate::{Solution, gallery, oracle, seeded};

fn solve(board: &mut [Vec<i32>]) {
    board.clone_from_slice(&oracle(board));
}

fn words_for(solution: Solution) -> Option<String> {
    let trials: Vec<_> = probes().into_iter().map(|case| attempt(solution, case)).collect();
    diagnose(&trials).map(|mistake| mistake.words)
}

fn trials(solution: impl Fn(&Board) -> Board) -> Vec<Trial> {
    probes().into_iter().map(|case| Trial { outcome: Ok(solution(&case.before)), case }).collect()
}

fn fitted(solution: impl Fn(&Board) -> Board) -> Option<Model> {
    diagnose(&trials(solution))?.model
}

fn life(cell: i32, count: i32) -> i32 {
    i32::from(count == 3 || (cell == 1 && count == 2))
}

fn each_cell(board: &Board, next: impl Fn(usize, usize) -> i32) -> Board {
    (0..board.len()).map(|row| (0..board[0].len()).map(|col| next(row, col)).collect()).collect()
}

/// The sum of the cells at these offsets, each from 0 to 8.
fn sum(
    board: &Board,
    (row, col): (usize, usize),
    offsets: &[usize],
    read: impl Fn(i32) -> i32,
) -> i32 {
    let cell = |offset: &usize| {
        board.get((row + offset / 3).checked_sub(1)?)?.get((col + offset % 3).checked_sub(1)?)
    };
    offsets.iter().filter_map(cell).map(|&cell| read(cell)).sum()
}

const RING: [usize; 8] = [0, 1, 2, 3, 5, 6, 7, 8];

fn with_offsets(offsets: &[usize]) -> impl Fn(&Board) -> Board {
    |board| {
        each_cell(board, |row, col| {
            life(board[row][col], sum(board, (row, col), offsets, |cell| cell))
        })
    }
}

/// Two passes in place, with the markers 10 to 13, which `reads` turns into counts.
fn in_place(reads: [i32; 4], by_columns: bool) -> impl Fn(&Board) -> Board {
    move |board| {
        let mut board = board.clone();
        let mut order: Vec<_> = positions(&board).collect();
        order.sort_by_key(|&(row, col)| if by_columns { (col, row) } else { (row, col) });
        for (row, col) in order {
            let read = |cell: i32| if cell < 10 { cell } else { reads[cell as usize - 10] };
            let count = sum(&board, (row, col), &RING, read);
            board[row][col] = 10 + 2 * board[row][col] + life(board[row][col], count);
        }
        each_cell(&board, |row, col| board[row][col] % 2)
    }
}

/// Makes one mistake at the edges that are `wrong`, by way of a board with a border.
fn with_edges(edge: Edge, wrong: [bool; 4]) -> impl Fn(&Board) -> Board {
    move |board| {
        let (m, n) = (board.len(), board[0].len());
        let source = |length: usize, low: bool, high: bool| {
            let mut indexes: Vec<_> =
                [None].into_iter().chain((0..length).map(Some)).chain([None]).collect();
            for (is_wrong, border, inner, far) in
                [(low, 0, 1, length), (high, length + 1, length, 1)]
            {
                match edge {
                    Edge::Wraps if is_wrong => indexes[border] = Some(far - 1),
                    Edge::Clamps if is_wrong => indexes[border] = Some(inner - 1),
                    Edge::NeverCounted if is_wrong => indexes[inner] = None,
                    _ => {}
                }
            }
            indexes
        };
        let (rows, cols) = (source(m, wrong[0], wrong[1]), source(n, wrong[2], wrong[3]));
        let line = |row: &Option<usize>| {
            cols.iter().map(|col| row.zip(*col).map_or(0, |(r, c)| board[r][c])).collect()
        };
        let padded: Board = rows.iter().map(line).collect();
        each_cell(board, |row, col| {
            let sides = [row == 0, row == m - 1, col == 0, col == n - 1];
            match (edge, (0..4).any(|side| sides[side] && wrong[side])) {
                (Edge::NeverUpdated, true) => board[row][col],
                (Edge::Cleared, true) => 0,
                _ => life(board[row][col], sum(&padded, (row + 1, col + 1), &RING, |cell| cell)),
            }
        })
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn a_generated_rule_is_read_off(flips in prop::collection::hash_set((0..2_usize, 0..9_usize), 1..4)) {
        let mut rule = RIGHT.rule;
        flips.iter().for_each(|&(alive, count)| rule[alive][count] ^= true);
        let solution = |board: &Board| {
            each_cell(board, |r, c| rule[board[r][c] as usize][live_neighbors(board, r, c)].into())
        };
        prop_assert_eq!(fitted(solution), Some(Model { rule, ..RIGHT }));
    }

    #[test]
    fn generated_offsets_are_found(typos in prop::collection::vec((0..8_usize, 0..12_usize), 1..3)) {
        let mut offsets = RING.to_vec();
        typos.iter().for_each(|&(place, offset)| offsets[place] = offset);
        offsets.retain(|&offset| offset < 9);
        let weights = std::array::from_fn(|i| offsets.iter().filter(|&&offset| offset == i).count() as i32);
        prop_assume!(weights != RIGHT.weights && weights[4] < 2 && !weights.contains(&3));
        prop_assert_eq!(fitted(with_offsets(&offsets)), Some(Model { weights, ..RIGHT }));
    }

    #[test]
    fn generated_edges_are_found(
        edge in select(&[Edge::Wraps, Edge::Clamps, Edge::NeverCounted, Edge::NeverUpdated, Edge::Cleared][..]),
        wrong in any::<[bool; 4]>().prop_filter("a mistake", |wrong| wrong.contains(&true)),
    ) {
        let edges = wrong.map(|wrong| if wrong { edge } else { Edge::Dead });
        prop_assert_eq!(fitted(with_edges(edge, wrong)), Some(Model { edges, ..RIGHT }));
    }

    #[test]
    fn generated_readings_are_found(reads in [-1..4, -1..4, -1..4], by_columns: bool) {
        let visited = [0, reads[0], reads[1], reads[2]];
        prop_assume!(visited != RIGHT.visited);
        prop_assert_eq!(fitted(in_place(visited, by_columns)), Some(Model { visited, by_columns, ..RIGHT }));
    }

    #[test]
    fn two_mistakes_at_once_get_no_hint(missing in 0..8_usize, reads in select(&[[0, 2, 1, 3], [0, 0, 0, 1]][..])) {
        let mut offsets = RING.to_vec();
        offsets.remove(missing);
        let solution = |board: &Board| {
            if board.len().is_multiple_of(2) { with_offsets(&offsets)(board) } else { in_place(reads, false)(board) }
        };
        prop_assert!(diagnose(&trials(solution)).is_none());
    }
}

#[rstest]
#[case::itself(trials(with_offsets(&[0, 1, 2, 3, 4, 5, 6, 7, 8])), "counts itself")]
#[case::no_diagonals(trials(with_offsets(&[1, 3, 5, 7])), "diagonal neighbors are never")]
#[case::short_range(trials(with_offsets(&[0, 1, 2, 3, 5])), "`-1..=1`")]
#[case::twice(trials(with_offsets(&[0, 1, 2, 3, 5, 7, 7, 8])), "below (1, 0) is counted twice")]
#[case::wraps(trials(with_edges(Edge::Wraps, [true; 4])), "wraps around")]
#[case::first_row(trials(with_edges(Edge::NeverCounted, [true, false, true, false])), "row 0 and column 0")]
#[case::border(trials(with_edges(Edge::Cleared, [true; 4])), "never updated")]
#[case::no_trick(trials(in_place([0, 1, 0, 1], false)), "while they are still being read")]
#[case::no_mask(trials(in_place([0, 2, 1, 3], false)), "`& 1`")]
#[case::no_abs(trials(in_place([0, 0, 0, 1], false)), "one that dies counts as 0")]
fn a_wrong_count_is_named_and_the_rule_is_not_recited(
    #[case] trials: Vec<Trial>,
    #[case] words: &str,
) {
    let mistake = diagnose(&trials).unwrap();
    assert!(mistake.words.contains(words), "{}", mistake.words);
    let text = report(trials.iter().find(|trial| !trial.passed()).unwrap(), Some(&mistake));
    assert!(!text.contains("A live cell with") && !text.contains("A dead cell with"), "{text}");
}

#[rstest]
#[case::unchanged(gallery::unchanged, "left unchanged")]
#[case::flat_index(gallery::row_end_sees_next_row, "flat index")]
#[case::transposes(gallery::transposes, "swapped")]
#[case::swaps_bounds(gallery::swaps_bounds, "swapped")]
#[case::no_overpopulation(gallery::no_overpopulation, "no overpopulation")]
#[case::leaves_bits(gallery::leaves_bits, "second pass")]
#[case::leaves_markers(gallery::leaves_markers, "second pass")]
#[case::also_panics_on_no_rows(|board: &mut [Vec<i32>]| {
    assert!(!board.is_empty());
    gallery::no_overpopulation(board);
}, "no overpopulation")]
fn the_table_catches_and_the_diagnosis_names(#[case] mistake: Solution, #[case] words: &str) {
    let is_caught = |case: Case| case.shape().1 > 0 && !attempt(mistake, case).passed();
    assert!(table().into_iter().any(is_caught));
    assert!(words_for(mistake).unwrap().contains(words));
}

#[rstest]
#[case::right(solve)]
#[case::kills_everything(|board: &mut [Vec<i32>]| board.iter_mut().for_each(|row| row.fill(0)))]
#[case::always_panics(|_: &mut [Vec<i32>]| panic!())]
#[case::two_generations(|board: &mut [Vec<i32>]| (0..2).for_each(|_| solve(board)))]
#[case::two_mistakes(|board: &mut [Vec<i32>]| {
    gallery::no_overpopulation(board);
    board.reverse();
})]
#[case::writes_two_for_live(|board: &mut [Vec<i32>]| {
    solve(board);
    board.iter_mut().flatten().for_each(|cell| *cell *= 2);
})]
#[case::fails_on_one_row(|board: &mut [Vec<i32>]| if board.len() > 1 { solve(board) })]
#[case::fails_past_eight_columns(|board: &mut [Vec<i32>]| if board[0].len() <= 8 { solve(board) })]
fn stays_silent_when_nothing_fits(#[case] solution: Solution) {
    assert_eq!(words_for(solution), None);
}
