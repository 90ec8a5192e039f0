//! Slips made in all three array styles, and generated ones. None of them runs the model that is
//! being tested: each is written as a person's code would be.

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rstest::rstest;

use super::*;
use crate::{Cells, PlaneFindings, Solution, catch, judge_plane, oracle};

const RING: [(i64, i64); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// A solution whose every line can be replaced.
#[derive(Clone)]
struct Code {
    reads_a_copy: bool,
    size: fn(i64, i64) -> (i64, i64),
    /// The first index of the loops, and how many they leave out at the end.
    loops: (i64, i64),
    offsets: Vec<(i64, i64)>,
    /// A neighbor's index along an axis of some length.
    index: fn(i64, i64) -> Option<i64>,
    read: fn(i32) -> i32,
    rule: fn(i32, i32) -> bool,
    write: fn(i32, bool) -> i32,
    second_pass: fn(i32) -> i32,
}

fn life(cell: i32, count: i32) -> bool {
    count == 3 || (cell == 1 && count == 2)
}

fn copy() -> Code {
    Code {
        reads_a_copy: true,
        size: |rows, cols| (rows, cols),
        loops: (0, 0),
        offsets: RING.to_vec(),
        index: |at, length| (0..length).contains(&at).then_some(at),
        read: |cell| cell,
        rule: life,
        write: |_, next| next.into(),
        second_pass: |cell| cell,
    }
}

fn marker() -> Code {
    Code {
        reads_a_copy: false,
        read: |cell| (cell.abs() == 1).into(),
        write: |cell, next| [[0, 2], [-1, 1]][cell as usize][usize::from(next)],
        second_pass: |cell| (cell > 0).into(),
        ..copy()
    }
}

fn bits() -> Code {
    Code {
        reads_a_copy: false,
        read: |cell| cell & 1,
        write: |cell, next| if next { cell | 2 } else { cell },
        second_pass: |cell| cell >> 1,
        ..copy()
    }
}

impl Code {
    fn run(&self, board: &mut [Vec<i32>]) {
        let old = board.to_vec();
        let (rows, cols) = (self.size)(board.len() as i64, board[0].len() as i64);
        let range = |length| self.loops.0..length - self.loops.1;
        for (row, col) in range(rows).flat_map(|row| range(cols).map(move |col| (row, col))) {
            let source = if self.reads_a_copy { &old[..] } else { &*board };
            let neighbor = |&(down, right): &(i64, i64)| {
                let (r, c) = ((self.index)(row + down, rows)?, (self.index)(col + right, cols)?);
                Some((self.read)(source[r as usize][c as usize]))
            };
            let count = self.offsets.iter().filter_map(neighbor).sum();
            let cell = &mut board[row as usize][col as usize];
            *cell = (self.write)(*cell, (self.rule)(*cell, count));
        }
        board.iter_mut().flatten().for_each(|cell| *cell = (self.second_pass)(*cell));
    }
}

fn diagnosis(solution: impl Fn(&mut [Vec<i32>])) -> Option<Mistake> {
    let trial = |case: Case| {
        let mut board = case.before.clone();
        Trial { outcome: catch(|| solution(&mut board)).map(|()| board), case }
    };
    diagnose(&probes().into_iter().map(trial).collect::<Vec<_>>())
}

/// Checks that the text has these `words`, in this order.
#[track_caller]
fn assert_says(text: &str, words: &[&str]) {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let places: Vec<_> = words.iter().map(|words| text.find(words).expect(&text)).collect();
    assert!(places.is_sorted(), "{text}");
}

#[rstest]
#[case::rule(|it: &mut Code| it.rule = |cell, n| n == 3 || (cell == 1 && n >= 2), &["survives with 2, 3, 4", "condition"])]
#[case::stops_at_three(|it: &mut Code| it.rule = |cell, n| life(cell, n.min(3)), &["born with 3, 4, 5", "The condition", "The count stops at 3"])]
#[case::stops_at_two(|it: &mut Code| it.rule = |cell, n| life(cell, n.min(2)), &["no cell is ever born", "The count stops at 2"])]
#[case::block_stops_at_four(|it: &mut Code| it.rule = |cell, n| life(cell, (n + cell).min(4) - cell), &["includes the cell itself stops at 4"])]
#[case::itself(|it: &mut Code| it.offsets.push((0, 0)), &["survives with 1 or 2", "1. The cell counts itself", "2. The condition"])]
#[case::one_taken_off(|it: &mut Code| it.rule = |cell, n| life(cell, n + cell - 1), &["born with 4", "1. 1 is taken off", "2. The condition"])]
#[case::subtracted_but_never_added(|it: &mut Code| it.rule = |cell, n| life(cell, n - cell), &["survives with 3 or 4", "never included it"])]
#[case::counts_from_one(|it: &mut Code| it.rule = |cell, n| life(cell, n + 1), &["born with 2", "Guesses:", "1. Every count is one too high", "2. The condition"])]
#[case::no_diagonals(|it: &mut Code| it.offsets.retain(|at| at.0 * at.1 == 0), &["diagonal"])]
#[case::short_range(|it: &mut Code| it.offsets.retain(|at| at.0 < 1), &["below left (1, -1), below (1, 0)", "`-1..=1`"])]
#[case::twice(|it: &mut Code| it.offsets[5] = (1, 0), &["(1, -1) is never counted", "(1, 0) is counted twice"])]
#[case::wraps(|it: &mut Code| it.index = |at, length| Some(at.rem_euclid(length)), &["wraps around"])]
#[case::clamps(|it: &mut Code| it.index = |at, length| Some(at.clamp(0, length - 1)), &["counted again", "clamped"])]
#[case::first_row_unseen(|it: &mut Code| it.index = |at, length| (at > 0 && at < length).then_some(at), &["row 0 and column 0 are never counted"])]
#[case::border_left_out(|it: &mut Code| it.loops = (1, 1), &["the last row", "The loops"])]
#[case::height_for_both(|it: &mut Code| it.size = |rows, _| (rows, rows), &["square", "The height is used"])]
#[case::width_for_both(|it: &mut Code| it.size = |_, cols| (cols, cols), &["square", "The width is used"])]
#[case::sizes_swapped(|it: &mut Code| it.size = |rows, cols| (cols, rows), &["square", "swapped"])]
#[case::never_lives(|it: &mut Code| it.rule = |_, _| false, &["every cell ends up dead", "4. The condition"])]
fn a_slip_is_found_in_every_style(#[case] slip: fn(&mut Code), #[case] words: &[&str]) {
    for mut code in [copy(), marker(), bits()] {
        slip(&mut code);
        assert_says(&diagnosis(|board| code.run(board)).unwrap().to_string(), words);
    }
}

/// What a trace would show of a solution with these `marks`.
fn seen(marks: Marks) -> Evidence {
    Evidence { marks, ..Evidence::default() }
}

#[rstest]
#[case::no_copy(Code { reads_a_copy: false, ..copy() }, &["is born counts as 1", "written straight"])]
#[case::markers_read_by_sign(Code { read: |cell| (cell > 0).into(), ..marker() }, &["written straight", "Count the cells that were live"])]
#[case::markers_read_as_1(Code { read: |cell| (cell == 1).into(), ..marker() }, &["dies counts as 0", "The read misses", "The write"])]
#[case::no_marker_for_death(Code { write: |cell, next| if next { 2 - cell } else { 0 }, ..marker() }, &["to 0 at once"])]
#[case::markers_added_up(Code { read: |cell| cell, ..marker() }, &["dies counts as -1", "The read", "The write"])]
#[case::no_mask(Code { read: |cell| cell, ..bits() }, &["lives on counts as 3", "A guess: The read adds"])]
#[case::bits_read_as_1(Code { read: |cell| (cell == 1).into(), ..bits() }, &["`== 1`", "`= 2`"])]
#[case::bits_assigned(Code { write: |cell, next| if next { 2 } else { cell }, ..bits() }, &["`== 1`", "`= 2`"])]
#[case::bits_decoded_by_sign(Code { second_pass: marker().second_pass, ..bits() }, &["no live cell ever dies", "1. The second pass", "The condition"])]
#[case::deaths_never_written(Code { write: |cell, next| cell | i32::from(next), ..copy() }, &["never written"])]
#[case::a_lone_cell_is_not_visited(Code { rule: |cell, n| life(cell, n) || (cell == 1 && n == 0), ..copy() }, &["survives with 0, 2 or 3", "1. Only the cells that have a count", "2. The condition"])]
#[case::markers_decoded_by_shift(Code { second_pass: bits().second_pass, ..marker() }, &["dies ends as -1", "second pass"])]
#[case::only_the_born_are_kept(Code { second_pass: |cell| (cell == 2).into(), ..marker() }, &["no live cell survives", "only the cells that are born", "starts with zeros", "The condition"])]
#[case::the_old_bit_is_kept(Code { second_pass: |cell| cell & 1, ..bits() }, &["nothing changes", "never written back", "old state"])]
#[case::bits_are_left(Code { second_pass: |cell| cell, ..bits() }, &["is born ends as 2", "second pass is missing"])]
#[case::markers_are_left(Code { second_pass: |cell| cell, ..marker() }, &["dies ends as -1", "second pass is missing"])]
fn a_bad_read_write_or_second_pass_is_offered(#[case] code: Code, #[case] words: &[&str]) {
    assert_says(&diagnosis(|board| code.run(board)).unwrap().to_string(), words);
}

#[test]
fn the_guesses_fit_what_was_seen() {
    let mistake = diagnosis(|board| Code { reads_a_copy: false, ..copy() }.run(board)).unwrap();
    let text = |marks| mistake.text(&seen(marks), usize::MAX);
    assert!(text(Marks::None).ends_with("keep both states in each cell."));
    assert!(text(Marks::TwoBits).ends_with("With two bits, use `& 1`."));
    assert!(text(Marks::MinusOneAndTwo).ends_with("With -1 and 2, use `.abs() == 1`."));
    assert!(text(Marks::Other).ends_with("but not those that are born."));
    assert!(
        !text(Marks::Other).contains("written straight") && text(Marks::Unknown).contains("2. ")
    );

    let never_dies = Code { write: |cell, next| cell | i32::from(next), ..copy() };
    let mistake = diagnosis(|board| never_dies.run(board)).unwrap();
    let written = Evidence { writes_the_wrong_cell: true, ..seen(Marks::Unknown) };
    assert!(!mistake.text(&written, usize::MAX).contains("never written"));
}

#[test]
fn the_count_comes_first_where_the_store_was_seen() {
    let mistake = diagnosis(|board| Code { read: |_| 0, ..copy() }.run(board)).unwrap();
    assert_says(&mistake.to_string(), &["1. The next value is never stored", "2. The count"]);
    let written = Evidence { writes_the_wrong_cell: true, ..Evidence::default() };
    let text = mistake.text(&written, usize::MAX);
    assert!(text.contains("1. The count") && !text.contains("never stored"), "{text}");
}

#[rstest]
#[case::one_short_range(|(_, right)| right < 1, Some("stops one short"))]
#[case::two_short_ranges(|(down, right)| down < 1 && right < 1, Some("stops one short"))]
#[case::a_late_start(|(down, _)| down > -1, Some("starts one too late"))]
#[case::only_the_row_above(|(down, _)| down == -1, Some("is not set back"))]
#[case::a_row_and_one_more(|at: (i64, i64)| at.0 < 1 && at != (-1, 0), None)]
fn a_range_is_blamed_only_if_it_would_leave_out_just_those_neighbors(
    #[case] is_counted: fn((i64, i64)) -> bool,
    #[case] guess: Option<&str>,
) {
    let offsets = RING.into_iter().filter(|&at| is_counted(at)).collect();
    let code = Code { offsets, ..copy() };
    let text = diagnosis(|board| code.run(board)).unwrap().text(&Evidence::default(), usize::MAX);
    let guesses = ["stops one short", "starts one too late", "is not set back"];
    assert_eq!(
        Vec::from_iter(guesses.into_iter().filter(|it| text.contains(it))),
        guess.as_slice()
    );
}

#[test]
fn a_row_that_is_stored_too_soon_is_known() {
    let mistake =
        diagnosis(|board| (0..board.len()).for_each(|row| board[row] = oracle(board).remove(row)));
    assert_says(
        &mistake.unwrap().to_string(),
        &["the row above were already the next generation", "saved only after", "second pass"],
    );
}

#[test]
fn a_count_that_stops_is_no_guess_where_it_would_give_other_boards() {
    let rules: [fn(i32, i32) -> bool; 2] =
        [|_, n| n == 2 || n == 3, |cell, n| life(cell, n) || n > 4];
    for rule in rules {
        let text = diagnosis(|board| Code { rule, ..copy() }.run(board)).unwrap().to_string();
        assert!(text.contains("The condition") && !text.contains("stops"), "{text}");
    }
}

#[test]
fn the_loops_are_blamed_only_if_they_may_miss_the_cell() {
    let mistake = diagnosis(|board| Code { loops: (0, 1), ..copy() }.run(board)).unwrap();
    let guesses = |comes_to_the_wrong_cell| {
        let text =
            mistake.text(&Evidence { comes_to_the_wrong_cell, ..Evidence::default() }, usize::MAX);
        ["leave out the border", "never stored"].map(|words| text.contains(words))
    };
    assert_eq!(
        [Some(false), Some(true), None].map(guesses),
        [[true, false], [false, true], [true, true]]
    );
}

#[test]
fn a_flat_index_and_a_mirrored_write_are_known() {
    let flat = diagnosis(|board| {
        let (cells, width) = (board.concat(), board[0].len() as i64);
        for (index, cell) in (0..).zip(board.iter_mut().flatten()) {
            let at = |(down, right)| cells.get((index + down * width + right) as usize);
            *cell = life(*cell, RING.into_iter().filter_map(at).sum()).into();
        }
    });
    assert_says(&flat.unwrap().to_string(), &["flat index"]);
    let mirrored = diagnosis(|board| {
        let next = oracle(board);
        positions(&next).for_each(|(row, col)| board[col][row] = next[row][col]);
    });
    assert_says(&mirrored.unwrap().to_string(), &["mirrored", "swapped"]);
}

#[test]
fn an_overflow_comes_first_and_silences_only_what_it_explains() {
    let panic =
        |message: &str| Failure::Panic { message: message.into(), place: "a.rs:9:5".into() };
    let after = |message, code: Code| {
        let modeled = diagnosis(|board| code.run(board));
        Mistake::after_overflow(&panic(message), modeled).unwrap().to_string()
    };
    let underflow = "attempt to subtract with overflow";
    let cleared = after(underflow, Code { loops: (1, 0), ..bits() });
    assert!(cleared.contains("a.rs:9:5") && !cleared.contains("loops"), "{cleared}");
    let unmasked = || Code { read: |cell| cell, ..bits() };
    assert_says(
        &after(underflow, unmasked()),
        &["a.rs:9:5", "If you mean it to wrap", "whole value"],
    );
    assert!(!after("index out of bounds", unmasked()).contains("a.rs"));
}

#[rstest]
#[case::right(|board: &mut [Vec<i32>]| bits().run(board))]
#[case::always_panics(|_: &mut [Vec<i32>]| panic!())]
#[case::two_generations(|board: &mut [Vec<i32>]| (0..2).for_each(|_| copy().run(board)))]
#[case::two_slips(|board: &mut [Vec<i32>]| Code { read: |cell| cell, offsets: RING[1..].to_vec(), ..bits() }.run(board))]
#[case::fails_on_one_row(|board: &mut [Vec<i32>]| if board.len() > 1 { copy().run(board) })]
#[case::fails_past_eight_columns(|board: &mut [Vec<i32>]| if board[0].len() <= 8 { copy().run(board) })]
fn stays_silent_when_nothing_fits(#[case] solution: Solution) {
    assert!(diagnosis(solution).is_none());
}

#[rstest]
#[case::itself([&RING[..], &[(0, 0)]].concat(), life, &["counts itself", "The condition"])]
#[case::one_missing(RING[1..].to_vec(), life, &["at (1, 1) is never counted", "Offsets are (x, y)", "opposite signs"])]
#[case::never_born(RING.to_vec(), |cell, n| cell == 1 && life(cell, n), &["no cell is ever born", "Only the live cells"])]
#[case::counts_from_one(RING.to_vec(), |cell, n| life(cell, n + 1), &["born with 2", "one too high", "The condition"])]
#[case::rule(RING.to_vec(), |_, n| n == 2 || n == 3, &["born with 2 or 3", "The condition"])]
#[case::starts_from_a_clone(RING.to_vec(), |cell, n| cell == 1 || n == 3, &["no live cell ever dies", "`live.clone()`", "The condition"])]
fn a_step_is_diagnosed(
    #[case] offsets: Vec<(i64, i64)>,
    #[case] rule: fn(i32, i32) -> bool,
    #[case] words: &[&str],
) {
    let step = |cells: &&Cells| {
        let (live, mut counts) = (HashSet::<_>::from_iter(cells.iter().copied()), HashMap::new());
        for (x, y) in &live {
            counts.entry((*x, *y)).or_default();
            offsets.iter().for_each(|at| *counts.entry((x + at.0, y + at.1)).or_default() += 1);
        }
        counts.retain(|cell, count| rule(live.contains(cell).into(), *count));
        Ok(counts.into_keys().collect())
    };
    let findings = judge_plane::<Infallible>(Vec::new(), &|all| Ok(all.iter().map(step).collect()));
    let Ok(PlaneFindings::Wrong(_, report)) = findings else { panic!("it passes") };
    assert_says(&report, words);
}

proptest! {
    #![proptest_config(Config { cases: if std::env::var_os("LIFE_FULL_TESTS").is_some() { 25 } else { 3 }, rng_seed: RngSeed::Fixed(289), failure_persistence: None, ..Config::default() })]

    #[test]
    fn generated_offsets_are_found(typos in prop::collection::vec((0..8_usize, -1..=1_i64, -1..=1_i64), 1..3)) {
        let mut code = marker();
        typos.iter().for_each(|&(place, down, right)| code.offsets[place] = (down, right));
        let weight = |i: usize| code.offsets.iter().filter(|&&at| at == (i as i64 / 3 - 1, i as i64 % 3 - 1)).count();
        let weights = std::array::from_fn(|i| weight(i) as i32);
        prop_assume!(weights != RIGHT.weights && weights[4] < 2 && !weights.contains(&3));
        prop_assert_eq!(diagnosis(|board| code.run(board)).unwrap().miscount, Some(Model { weights, ..RIGHT }));
    }

    #[test]
    fn a_generated_rule_is_read_off(flips in prop::collection::hash_set((0..2_usize, 0..9_usize), 1..4)) {
        let mut rule = RIGHT.rule;
        flips.iter().for_each(|&(alive, count)| rule[alive][count] ^= true);
        let mistake = diagnosis(|board| {
            let old = board.to_vec();
            positions(&old).for_each(|(r, c)| board[r][c] = rule[old[r][c] as usize][live_neighbors(&old, r, c)].into());
        });
        prop_assert_eq!(mistake.unwrap().behavior, slips::rule(rule, false).behavior);
    }

    #[test]
    fn generated_readings_are_found(reads in [-1..4, -1..4, -1..4], by_columns: bool) {
        let visited = [0, reads[0], reads[1], reads[2]];
        prop_assume!(visited != RIGHT.visited);
        // Two passes, with the markers 10 to 13.
        let mistake = diagnosis(|board| {
            let mut order: Vec<_> = positions(board).collect();
            order.sort_by_key(|&(row, col)| if by_columns { (col, row) } else { (row, col) });
            for (row, col) in order {
                let at = |(down, right)| board.get((row as i64 + down) as usize)?.get((col as i64 + right) as usize);
                let read = |&cell: &i32| if cell < 10 { cell } else { visited[cell as usize - 10] };
                let count = RING.into_iter().filter_map(at).map(read).sum();
                board[row][col] = 10 + 2 * board[row][col] + i32::from(life(board[row][col], count));
            }
            board.iter_mut().flatten().for_each(|cell| *cell %= 2);
        });
        let order = if by_columns { Order::ByColumns } else { Order::ByRows };
        prop_assert_eq!(mistake.unwrap().miscount, Some(Model { visited, order, ..RIGHT }));
    }
}
