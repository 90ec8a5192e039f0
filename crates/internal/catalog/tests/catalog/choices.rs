//! The default approaches, the advice, and skipping a board's cycles.

use std::ops::ControlFlow;

use life_catalog::choice::{Known, for_a_crowded_board, for_steps, when_crowded};
use life_catalog::memory::Size;
use life_catalog::{DEFAULT_MEMORY, Engine, Error, advance_skipping, fastest};
use life_formats::{Board, Limit, Pattern, Rect, World};
use rstest::rstest;

use crate::{approaches, named, run, world};

fn pattern(text: &str) -> Pattern {
    let World::Pattern(pattern) = world(text) else { panic!("a board") };
    pattern
}

fn race(pattern: Pattern, generations: u64, max_memory: usize) -> Result<World, Error> {
    fastest(pattern, generations, max_memory, &|_| {})?.engine.world()
}

#[test]
fn the_race_gives_the_answer() {
    let soup = Board::soup(300, 300, 1).unwrap().to_pattern(-99, -99).unwrap();
    let expected = run(named("bit-parallel"), &World::Pattern(soup.clone()), 101).unwrap();
    assert_eq!(race(soup, 101, DEFAULT_MEMORY).unwrap(), expected);
    let far = race(pattern("bo$2bo$3o!"), 4 << 40, DEFAULT_MEMORY).unwrap().frame();
    assert_eq!(far, Rect { left: 1 << 40, top: 1 << 40, width: 3, height: 3 });
}

#[test]
fn the_race_has_the_limits_of_one_approach_alone() {
    let r_pentomino = pattern("b2o$2o$bo!");
    let alone = |memory| {
        crate::run_within(memory, named("hashlife"), &World::Pattern(r_pentomino.clone()), 1103)
    };
    let least = (1..).map(|step| 1000 * step).find(|&memory| alone(memory).is_ok()).unwrap();
    assert_eq!(race(r_pentomino.clone(), 1103, least).unwrap().population(), 116);
    assert!(matches!(race(r_pentomino, 1 << 60, 2000), Err(Error::Memory(2000))));
    let at_the_end = (0..3).map(|y| (i64::MAX, y)).collect();
    assert!(matches!(race(at_the_end, 1, DEFAULT_MEMORY), Err(Error::Limit(Limit::Plane))));
}

#[rstest]
#[case::square(4096, 4096, 64 << 20, "bit-parallel")]
#[case::thin_and_roomy(3, 6_000_000, DEFAULT_MEMORY, "bit-parallel")]
#[case::thin(3, 6_000_000, 400 << 20, "row-buffer")]
fn a_board_gets_the_fastest_approach_with_room(
    #[case] width: u64,
    #[case] height: u64,
    #[case] memory: usize,
    #[case] name: &str,
) {
    assert_eq!(for_a_crowded_board(Size::of_soup(width, height), memory).name, name);
}

#[test]
fn a_board_is_sparse_by_the_room_that_its_cells_take() {
    let frame = Rect { left: -900, top: -900, width: 2000, height: 2000 };
    let choice = |cells: Pattern| {
        for_steps(&World::Board(cells.to_board(frame).unwrap()), DEFAULT_MEMORY).name
    };
    assert_eq!(choice(Board::soup(200, 200, 0).unwrap().to_pattern(0, 0).unwrap()), "tiles");
    // These are only 300 cells, but each blinker keeps a tile awake.
    let blinkers = (0..100).flat_map(|i| (0..3).map(move |x| (i % 10 * 100 + x, i / 10 * 100)));
    assert_eq!(choice(blinkers.collect()), "bit-parallel");
}

#[test]
fn a_sparse_board_starts_with_tiles_and_moves_on_when_it_is_crowded() {
    let acorn = world("x = 7, y = 3, rule = Life:P700,700\nbo$3bo$2o2b3o!");
    let mut current = for_steps(&acorn, DEFAULT_MEMORY);
    assert_eq!(current.name, "tiles");
    let Ok(Engine::Board(mut cells)) = current.start(&acorn, DEFAULT_MEMORY) else { panic!() };
    let switch = &mut |board: &_| when_crowded(&mut current, board, DEFAULT_MEMORY);
    advance_skipping(&mut cells, 3000, &mut |_| ControlFlow::Continue(()), switch).unwrap();
    assert_eq!(current.name, "bit-parallel");
    assert_eq!(World::Board(cells.board().unwrap()), run(current, &acorn, 3000).unwrap());
}

/// What is promised before a board is loaded is about what loading and running it then takes.
#[rstest]
fn an_estimate_is_near_the_truth(
    #[values("copy-buffer", "bitmask", "row-buffer", "bit-parallel")] name: &str,
    #[values((100_000, 1), (300, 300), (40, 5000))] shape: (usize, usize),
) {
    let board = Board::soup(shape.0, shape.1, 0).unwrap();
    let (size, world) = (Size::of(&board), World::Board(board));
    let used = life_measure::heap::heap_of(|| {
        let mut engine = named(name).start(&world, DEFAULT_MEMORY).unwrap();
        engine.advance(1, &mut |_| ControlFlow::Continue(())).unwrap();
    })
    .peak as usize;
    assert!(named(name).check(size, used * 9 / 10).is_err(), "it takes {used}");
    // Narrow vectors pad a row less, and the scratch of other threads is not counted here.
    let leeway = if name == "bit-parallel" { 12 } else { 2 };
    assert!(named(name).check(size, used * leeway).is_ok(), "it takes {used}");
}

#[test]
fn advice_names_only_what_works() {
    let scattered = World::Pattern(
        (1..2000).map(|i: i64| (i << 50, i.wrapping_mul(0x1234_5678_9abc_def1) / 2)).collect(),
    );
    let known =
        |max_memory| Known { size: None, world: Some(&scattered), generations: 1, max_memory };
    assert_eq!(known(1 << 20).workaround(&["hashlife"]).unwrap().name, "hash-set");
    assert!(known(1 << 16).workaround(&["hashlife"]).is_none());

    let board = |width, height| Known {
        size: Some(Size::of_soup(width, height)),
        world: None,
        ..known(80 << 20)
    };
    assert_eq!(board(20_000_000, 1).workaround(&["row-buffer"]).unwrap().name, "bit-parallel");
    assert!(board(1, 50_000_000).workaround(&["hashlife"]).is_none());
}

#[rstest]
#[case::glider_into_a_corner("[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]", 1)]
#[case::blinker("000\n111\n000", 2)]
#[ignore = "long; .ci/run runs it"]
#[case::tumbler("x = 9, y = 5, rule = Life:P11,9\nbo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!", 14)]
#[case::nothing("[]", 1)]
fn a_board_that_repeats_skips_ahead(#[case] text: &str, #[case] period: u64) {
    for generations in [1_000_000_000_000, (1 << 60) - 3, 5001] {
        let expected =
            run(named("copy-buffer"), &world(text), 10 * period + generations % period).unwrap();
        for approach in approaches() {
            let Ok(Engine::Board(mut cells)) = approach.start(&world(text), DEFAULT_MEMORY) else {
                panic!()
            };
            advance_skipping(
                &mut cells,
                generations,
                &mut |_| ControlFlow::Continue(()),
                &mut |_| None,
            )
            .unwrap();
            assert_eq!(
                World::Board(cells.board().unwrap()),
                expected,
                "{} at {generations}",
                approach.name
            );
        }
    }
}

#[test]
fn a_board_that_settles_late_is_skipped_then_and_not_before() {
    let soup = World::Board(Board::soup(200, 200, 3).unwrap());
    let Ok(Engine::Board(mut cells)) = named("bit-parallel").start(&soup, DEFAULT_MEMORY) else {
        panic!()
    };
    // 840 is a multiple of every period that the remains of a soup usually have.
    advance_skipping(
        &mut cells,
        40_001 + (840 << 30),
        &mut |_| ControlFlow::Continue(()),
        &mut |_| None,
    )
    .unwrap();
    assert_eq!(
        World::Board(cells.board().unwrap()),
        run(named("bit-parallel"), &soup, 40_001).unwrap()
    );
}

/// Each of these is refused before its soup is made, and one of a hundredth the height is not.
#[rstest]
#[case("hash-set", 1000, 1000)]
#[case("tiles", 1, 2_400_000)]
#[case("hashlife", 1, 3_000_000)]
fn a_plane_approach_is_refused_by_a_board_s_size(
    #[case] name: &str,
    #[case] width: u64,
    #[case] height: u64,
) {
    let check = |height| named(name).check(Size::of_soup(width, height), 48 << 20);
    assert!(check(height).is_err() && check(height / 100).is_ok());
}

#[rstest]
fn a_pattern_that_outgrows_its_memory_is_refused(
    #[values("hash-set", "tiles", "bit-parallel")] name: &str,
) {
    let run =
        |generations| crate::run_within(30_000, named(name), &world("bo$3bo$2o2b3o!"), generations);
    assert!(run(1).is_ok() && matches!(run(3000), Err(Error::Memory(30_000))));
}

#[rstest]
#[case::a_marker(|board: &mut [Vec<i32>]| board[0][0] = 2)]
#[case::ragged(|board: &mut [Vec<i32>]| board[1].push(0))]
fn a_bad_board_has_no_population(#[case] game_of_life: life_catalog::Solution) {
    let mut broken = named("bitmask").clone();
    broken.game_of_life = game_of_life;
    let mut engine = broken.start(&world("01\n11"), DEFAULT_MEMORY).unwrap();
    engine.advance(1, &mut |_| ControlFlow::Continue(())).unwrap();
    assert!(matches!(engine.population(), Err(Error::BadBoard { population: 3, .. })));
}
