//! Each built-in pattern does what it is published to do.

use life_formats::{BUILTINS, World};

use crate::{named, run};

/// Name, population, period, and the move in one period.
const PERIODIC: [(&str, u128, u64, (i64, i64)); 12] = [
    ("block", 4, 1, (0, 0)),
    ("beehive", 6, 1, (0, 0)),
    ("loaf", 7, 1, (0, 0)),
    ("blinker", 3, 2, (0, 0)),
    ("toad", 6, 2, (0, 0)),
    ("beacon", 8, 2, (0, 0)),
    ("pulsar", 48, 3, (0, 0)),
    ("pentadecathlon", 12, 15, (0, 0)),
    ("glider", 5, 4, (1, 1)),
    ("lwss", 9, 4, (-2, 0)),
    ("mwss", 11, 4, (-2, 0)),
    ("hwss", 13, 4, (-2, 0)),
];

/// Name, and the population at some generations.
const GROWING: [(&str, &[(u64, u128)]); 4] = [
    ("r-pentomino", &[(0, 5), (1102, 118), (1103, 116)]),
    ("diehard", &[(0, 7), (129, 2), (130, 0)]),
    ("acorn", &[(0, 7), (5206, 633)]),
    ("gosper-gun", &[(0, 36), (30, 41), (30_000_000_000, 5_000_000_036)]),
];

fn at(name: &str, generation: u64) -> World {
    let builtin = BUILTINS.iter().find(|builtin| builtin.name == name).unwrap();
    run(named("hashlife"), &builtin.world(), generation).unwrap()
}

#[test]
fn periods_and_speeds() {
    for (name, population, period, (right, down)) in PERIODIC {
        let World::Pattern(start) = at(name, 0) else { panic!("{name} is a board") };
        assert_eq!(start.population(), population, "{name}");
        let moved = start.cells().into_iter().map(|(x, y)| (x + right, y + down));
        let moved = World::Pattern(moved.collect());
        assert_eq!(
            (1..=30).find(|&generation| at(name, generation) == moved),
            Some(period),
            "{name}"
        );
    }
}

#[test]
fn populations() {
    for (name, populations) in GROWING {
        for &(generation, population) in populations {
            assert_eq!(at(name, generation).population(), population, "{name} at {generation}");
        }
    }
}

#[test]
fn every_pattern_is_tested_and_starts_at_the_origin() {
    let tested = [&PERIODIC.map(|fact| fact.0)[..], &GROWING.map(|fact| fact.0)].concat();
    for builtin in BUILTINS {
        let frame = builtin.world().frame();
        assert!(
            tested.contains(&builtin.name) && (frame.left, frame.top) == (0, 0),
            "{}",
            builtin.name
        );
    }
}
