//! Board approaches on the plane, plane approaches on boards, and both at their limits.

use std::ops::ControlFlow;

use life_cases::internal::small_or_full;
use life_cases::{oracle, seeded};
use life_catalog::{DEFAULT_MEMORY, Error};
use life_formats::{Board, Limit, Node, Pattern, Rect, World};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{approaches, named, run, run_within, world};

/// The one answer that all approaches give.
fn unanimous(start: &World, generations: u64) -> World {
    let first = run(named("hash-set"), start, generations).unwrap();
    for approach in approaches() {
        assert!(run(approach, start, generations).unwrap() == first, "{} differs", approach.name);
    }
    first
}

life_cases::plane_suite!(|cells, generations| {
    let start = World::Pattern(cells.iter().copied().collect());
    // On a long run, the box around a pattern is slow for the approaches that work on rows.
    let is_long = generations > small_or_full(300, u64::MAX);
    match if is_long {
        run(named("bit-parallel"), &start, generations).unwrap()
    } else {
        unanimous(&start, generations)
    } {
        World::Pattern(pattern) => pattern.cells(),
        World::Board(_) => panic!("a pattern became a board"),
    }
});

life_cases::board_suite!(|rows| {
    match unanimous(&World::Board(Board::from_rows(rows).unwrap()), 1) {
        World::Board(board) => rows.clone_from_slice(&board.to_rows()),
        World::Pattern(_) => panic!("a board became a pattern"),
    }
});

/// Small soups, near the origin or far from it.
fn patterns() -> impl Strategy<Value = World> {
    let place = || prop_oneof![4 => -70..70_i64, 1 => -(1_i64 << 62)..1 << 62];
    let soup = |(x, y, side, seed): (i64, i64, _, _)| {
        Board::soup(side, side, seed).unwrap().to_pattern(x.into(), y.into()).unwrap().cells()
    };
    let soups = vec((place(), place(), 1..24_usize, any::<u64>()).prop_map(soup), 0..3);
    soups.prop_map(|soups| World::Pattern(soups.into_iter().flatten().collect()))
}

proptest! {
    #![proptest_config(seeded(small_or_full(6, 60)))]

    #[test]
    fn a_board_is_cropped_every_generation(
        (width, height, seed) in (1..80_usize, 1..40_usize, any::<u64>()),
        generations in 0..40_u64,
    ) {
        let start = Board::soup(width, height, seed).unwrap();
        let end = (0..generations).fold(start.to_rows(), |rows, _| oracle(&rows));
        let expected = World::Board(Board::from_rows(&end).unwrap());
        prop_assert_eq!(unanimous(&World::Board(start), generations), expected);
    }

    #[test]
    fn hashlife_agrees_with_hash_set_over_uneven_steps(start in patterns(), steps in vec(0..150_u64, 1..5)) {
        let mut engine = named("hashlife").start(&start, DEFAULT_MEMORY).unwrap();
        let mut expected = start;
        for generations in steps {
            engine.advance(generations, &mut |_| ControlFlow::Continue(())).unwrap();
            expected = run(named("hash-set"), &expected, generations).unwrap();
            prop_assert_eq!(&engine.world().unwrap(), &expected);
        }
    }

    #[test]
    fn tiles_agrees_with_hashlife_on_soups_over_uneven_steps(
        (side, seed, left, top) in (1..200_usize, any::<u64>(), -300..99_i128, -300..99_i128),
        steps in vec(prop_oneof![0..8_u64, 0..700_u64], 1..8),
    ) {
        let soup = World::Pattern(Board::soup(side, side, seed).unwrap().to_pattern(left, top).unwrap());
        let mut engines = ["tiles", "hashlife"].map(|name| named(name).start(&soup, DEFAULT_MEMORY).unwrap());
        for generations in steps {
            engines.iter_mut().for_each(|engine| engine.advance(generations, &mut |_| ControlFlow::Continue(())).unwrap());
            prop_assert_eq!(engines[0].world().unwrap(), engines[1].world().unwrap());
        }
    }

    #[test]
    fn any_window_is_that_part_of_the_world(
        (left, top, width, height) in (-90..200_i128, -9..20_i128, 0..150_i128, 0..15_i128),
    ) {
        let (board, frame) = (Board::soup(150, 9, 0).unwrap(), Rect { left, top, width, height });
        for start in [World::Pattern(board.to_pattern(-7, 2).unwrap()), World::Board(board)] {
            for approach in approaches() {
                let window = approach.start(&start, DEFAULT_MEMORY).unwrap().window(frame).unwrap();
                prop_assert_eq!(window, start.to_board(frame).unwrap(), "{}", approach.name);
            }
        }
    }

    #[test]
    fn hashlife_agrees_with_hash_set_under_the_tiniest_cap(start in patterns(), generations in 0..400_u64) {
        let caps = (10..20).map(|power| run_within(1 << power, named("hashlife"), &start, generations));
        let first_to_fit = caps.into_iter().find(|result| !matches!(result, Err(Error::Memory(_))));
        prop_assert_eq!(first_to_fit.unwrap().unwrap(), run(named("hash-set"), &start, generations).unwrap());
    }
}

#[test]
fn a_stopped_engine_says_where_it_is() {
    let glider = world("bo$2bo$3o!");
    for approach in approaches().filter(|approach| approach.name != "hashlife") {
        let mut engine = approach.start(&glider, DEFAULT_MEMORY).unwrap();
        let watch =
            &mut |done| if done > 20 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let Err(Error::Stopped(done)) = engine.advance(1 << 40, watch) else {
            panic!("not stopped")
        };
        assert_eq!(engine.world().unwrap(), unanimous(&glider, done), "{}", approach.name);
    }
}

#[test]
fn a_window_shows_the_same_cells_in_every_approach() {
    for start in [world("b2o$2o$bo!"), world("011\n110\n010")] {
        for approach in approaches() {
            let frame = Rect { left: 1, top: -1, width: 3, height: 3 };
            let window = approach.start(&start, DEFAULT_MEMORY).unwrap().window(frame).unwrap();
            assert_eq!(window.to_rows(), [[0, 0, 0], [1, 1, 0], [1, 0, 0]], "{}", approach.name);
        }
    }
}

#[test]
fn no_approach_goes_past_the_end_of_the_plane() {
    for (x, y) in [(i64::MAX, 0), (i64::MIN, 0), (0, i64::MAX), (0, i64::MIN)] {
        let along_the_end = (0..3).map(|i| if y == 0 { (x, i) } else { (i, y) });
        let blinker = World::Pattern(along_the_end.collect());
        for approach in approaches() {
            let result = run(approach, &blinker, 1);
            assert!(
                matches!(result, Err(Error::Limit(Limit::Plane))),
                "{}: {result:?}",
                approach.name
            );
        }
    }
}

#[test]
fn every_approach_works_near_the_ends_of_the_plane() {
    for near in [i64::MIN + 3, i64::MAX - 3] {
        let blinker = |flat| {
            World::Pattern(
                (-1..=1).map(|i| if flat { (near + i, near) } else { (near, near + i) }).collect(),
            )
        };
        assert_eq!(unanimous(&blinker(true), 1), blinker(false));
    }
}

#[test]
fn no_approach_goes_past_its_memory() {
    let soup = World::Board(Board::soup(512, 512, 0).unwrap());
    for approach in approaches() {
        let result = run_within(10_000, approach, &soup, 1);
        assert!(matches!(result, Err(Error::Memory(10_000))), "{}", approach.name);
    }
}

/// The input is a tree of a few nodes, but a copy of its tiles is a list of a million words.
#[test]
#[ignore = "long; .ci/run runs it"]
fn a_copy_of_the_result_counts_toward_the_memory() {
    let branches = (4..=14).map(|level| Node::Branch(level, [u32::from(level) - 3; 4]));
    let blocks = Pattern::from_nodes([Node::Leaf(0x0303)].into_iter().chain(branches)).unwrap();
    let blocks = World::Pattern(blocks);
    let has_room = |name, mebibytes: usize| {
        named(name).start(&blocks, mebibytes << 20).unwrap().make_room_for_a_copy().is_ok()
    };
    assert!(!has_room("tiles", 98) && has_room("tiles", 128) && has_room("hashlife", 1));
}

#[test]
fn far_apart_blocks_need_a_plane_approach() {
    let blocks = world("2o2000000000b2o$2o2000000000b2o!");
    assert!(matches!(run(named("bitmask"), &blocks, 10), Err(Error::Box(_))));
    assert_eq!(
        run(life_catalog::choice::for_steps(&blocks, DEFAULT_MEMORY), &blocks, 10).unwrap(),
        blocks
    );
}
