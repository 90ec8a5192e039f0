//! The shared suites, and all that can go wrong where tiles meet or sleep.
//!
//! Soups are held against `hashlife` in the catalog's tests, since no approach depends on another.

use life_cases::internal::plane_oracle;
use life_measure::heap::{Allocator, heap_of};
use life_tiles::{Error, Plane, game_of_life};
use rstest::rstest;

type Cells = Vec<(i64, i64)>;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

life_cases::board_suite!(game_of_life);
life_cases::plane_suite!(|cells, generations| {
    let mut plane = plane_of(cells);
    plane.advance(generations).unwrap();
    plane.cells().collect()
});

const GLIDER: &str = ".#. ..# ###";
const BLINKER: &str = "###";
const PULSAR: &str = "..###...###.. . #....#.#....# #....#.#....# #....#.#....# ..###...###.. . \
                      ..###...###.. #....#.#....# #....#.#....# #....#.#....# . ..###...###..";
const OCTAGON: &str = "...##... ..#..#.. .#....#. #......# #......# .#....#. ..#..#.. ...##...";
const PENTADECATHLON: &str = "..#....#.. ##.####.## ..#....#..";

fn cells(picture: &str, (left, top): (i64, i64)) -> Cells {
    let row = |(y, row): (usize, &str)| {
        Vec::from_iter(row.match_indices('#').map(|(x, _)| (left + x as i64, top + y as i64)))
    };
    picture.split_whitespace().enumerate().flat_map(row).collect()
}

fn plane_of(cells: &[(i64, i64)]) -> Plane {
    Plane::from_cells(cells.iter().copied(), usize::MAX).unwrap()
}

fn sorted(cells: impl IntoIterator<Item = (i64, i64)>) -> Cells {
    let mut cells = Vec::from_iter(cells);
    cells.sort_unstable();
    cells
}

/// Holds the plane against the oracle after each of these steps.
#[track_caller]
fn check(start: Cells, steps: &[u64]) {
    let (mut plane, mut expected) = (plane_of(&start), sorted(start.clone()));
    for (index, &generations) in steps.iter().enumerate() {
        plane.advance(generations).unwrap();
        (0..generations).for_each(|_| expected = plane_oracle(&expected));
        assert_eq!(sorted(plane.cells()), expected, "{start:?} after {:?}", &steps[..=index]);
    }
}

/// Four tiles meet at the origin, so this crosses each edge, and the corner itself, at each phase.
#[rstest]
fn a_glider_crosses_edges_and_corners(#[values(1, -1)] right: i64, #[values(1, -1)] down: i64) {
    for sideways in -9..=9 {
        let glider =
            cells(GLIDER, (sideways - 14, -14)).into_iter().map(|(x, y)| (x * right, y * down));
        check(glider.collect(), &[sideways.rem_euclid(6) as u64, 120]);
    }
}

#[rstest]
#[case(BLINKER, 2)]
#[case(PULSAR, 3)]
#[case(OCTAGON, 5)]
#[case(PENTADECATHLON, 15)]
fn an_oscillator_astride_tiles_takes_any_mix_of_steps(#[case] picture: &str, #[case] period: u64) {
    for corner in [(-1, 0), (-5, -1), (-4, -4), (-6, -7), (3, 5), (-9, 47), (50, -49)] {
        let start = cells(picture, corner);
        check(start.clone(), &[18, 1, 1, 1, 12, 2, 2, 3, 3, 5, 5, 4, 0, 31, 30]);
        let mut plane = plane_of(&start);
        plane.advance(60 * period).unwrap();
        assert_eq!(sorted(plane.cells()), sorted(start));
    }
}

#[test]
fn a_glider_wakes_a_sleeper_from_any_side() {
    for (right, down) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        for (target, at) in [("## ##", (1, 1)), (BLINKER, (0, 2)), (PULSAR, (3, 0))] {
            let both = [cells(GLIDER, (-70, -70)), cells(target, at)].concat();
            check(both.into_iter().map(|(x, y)| (x * right, y * down)).collect(), &[240, 91]);
        }
    }
}

#[test]
fn a_plane_that_sleeps_reaches_any_generation() {
    let mut plane = plane_of(&cells(BLINKER, (-1, 0)));
    plane.advance(u64::MAX).unwrap();
    assert_eq!(sorted(plane.cells()), [(0, -1), (0, 0), (0, 1)]);
}

#[test]
fn an_insert_or_a_crop_wakes_what_it_changes() {
    let mut plane = plane_of(&cells("## ## . . . . ## ##", (-1, -1)));
    plane.advance(60).unwrap();
    plane.crop(0..9, -9..9);
    plane.insert((-1, 5), 1).unwrap();
    plane.advance(6).unwrap();
    assert_eq!(sorted(plane.cells()), sorted(cells("## ##", (-1, 5))));
}

#[test]
fn words_come_in_reading_order() {
    let cells = [(900, -60), (-70, 3), (5, 3), (300, 3), (-70, 4), (0, 48)];
    let plane = Plane::from_cells(cells.into_iter().rev(), usize::MAX).unwrap();
    assert_eq!(Vec::from_iter(plane.words_in_order()), cells.map(|cell| (cell, 1)));
}

#[test]
fn a_lone_glider_runs_in_constant_memory() {
    let mut plane = Plane::from_cells(cells(GLIDER, (0, 0)), 8 << 10).unwrap();
    let heap = heap_of(|| plane.advance(400_000).unwrap());
    assert!(heap.peak < 16 << 10, "{heap:?}");
    assert_eq!(sorted(plane.cells()), sorted(cells(GLIDER, (100_000, 100_000))));
}

#[test]
fn a_cap_on_memory_is_an_error() {
    let r_pentomino = cells(".## ##. .#.", (20, 20));
    assert_eq!(Plane::from_cells(r_pentomino.clone(), 100).unwrap_err(), Error::OutOfMemory);
    assert_eq!(
        Plane::from_cells(r_pentomino, 5000).unwrap().advance(1103),
        Err(Error::OutOfMemory)
    );
}

#[rstest]
fn the_end_of_the_plane_is_an_error_and_the_cells_before_it_work(
    #[values(i64::MIN, i64::MAX)] end: i64,
    #[values(false, true)] is_a_row: bool,
) {
    let blinker = |at| Vec::from_iter((0..3).map(|i| if is_a_row { (i, at) } else { (at, i) }));
    assert_eq!(plane_of(&blinker(end)).advance(1), Err(Error::OffThePlane));
    let mut inside = plane_of(&blinker(end - end.signum()));
    [1, 7].into_iter().for_each(|generations| inside.advance(generations).unwrap());
    assert_eq!(sorted(inside.cells()), blinker(end - end.signum()));
    assert_eq!(inside.insert((i64::MAX, 0), 0b10), Err(Error::OffThePlane));
}
