//! `Time:`, a warning that an attempt's time grows faster than the board.
//!
//! It compares the time for one cell on two sizes. No two sizes tell all code apart: a `clone` of one
//! row for each cell hardly shows. So a small ratio proves nothing, and gets no line.

use std::time::Duration;

use anyhow::Result;
use life_harness::program::Program;
use life_judge::{LEETCODE_SIDE, oracle};
use life_measure::figures::{Ratio, figure};

use crate::built::ATTEMPT;

/// About how long it is timed on each size.
const EACH: Duration = Duration::from_millis(40);
/// The ratio of one cell's time on the two sizes from which the line appears. Fixed work for each cell
/// has given up to 1.3, which caches can raise, and work on the whole board for each cell 3.4 or more.
const TOO_MUCH_GROWTH: f64 = 3.0;
/// Code that takes this long on LeetCode's largest board may take 81 times as long on the larger of the
/// usual sizes, which is too long to time.
const TOO_SLOW_FOR_THE_USUAL: Duration = Duration::from_millis(1);

/// The sides of the two square boards that are compared.
#[derive(Clone, Copy)]
struct Sides {
    small: usize,
    large: usize,
}

const USUAL: Sides = Sides { small: LEETCODE_SIDE, large: 3 * LEETCODE_SIDE };
/// These tell less, since copying so few cells is cheap, and some code has a quicker way for 8×8.
const WITHIN_LEETCODE: Sides = Sides { small: 8, large: LEETCODE_SIDE };

/// The line, if it is called for. The attempt takes these `seconds` on LeetCode's largest board.
pub(super) fn measure(program: &Program, seconds: f64) -> Result<Option<String>> {
    let sides = choose_sides(program, seconds)?;
    let [small, large] = [sides.small, sides.large].map(life_input::soups);
    let times = program.times(EACH, [(ATTEMPT, &small), (ATTEMPT, &large)])?;
    Ok(times.ok().and_then(|[small, large]| line(sides, Ratio::new(&large, &small).median())))
}

fn choose_sides(program: &Program, seconds: f64) -> Result<Sides> {
    let board = &life_input::soups(USUAL.large)[0];
    let can_take_the_usual = seconds < TOO_SLOW_FOR_THE_USUAL.as_secs_f64()
        && program.boards(ATTEMPT, &[board])? == [Ok(oracle(board))];
    Ok(if can_take_the_usual { USUAL } else { WITHIN_LEETCODE })
}

/// `longer` is the time for a large board over that for a small one.
fn line(Sides { small, large }: Sides, longer: f64) -> Option<String> {
    let for_one_cell = longer * (small * small) as f64 / (large * large) as f64;
    (for_one_cell >= TOO_MUCH_GROWTH).then(|| {
        format!(
            "Time: it grows faster than the board from {small}×{small} to {large}×{large}, which is a \
             warning. One cell takes {}× as long on the larger board. A guess: for each cell, \
             `game_of_life` goes through the whole board or a long list, as a `clone` of the board or a \
             `contains` on a `Vec` does.",
            figure(for_one_cell)
        )
    })
}

#[test]
fn the_line_appears_from_three_times_as_long_for_a_cell() {
    // The larger of the usual boards has 9 times the cells, and the other pair has 625 and 64.
    assert_eq!([3.0, 9.0, 26.9].map(|longer| line(USUAL, longer)), [const { None }; 3]);
    let usual = line(USUAL, 27.0).unwrap();
    assert!(usual.contains("from 25×25 to 75×75") && usual.contains("One cell takes 3.0× as long"));
    assert_eq!(line(WITHIN_LEETCODE, 29.0), None);
    let within = line(WITHIN_LEETCODE, 625.0 / 8.0).unwrap();
    assert!(within.contains("from 8×8 to 25×25") && within.contains("One cell takes 8.0× as long"));
}
