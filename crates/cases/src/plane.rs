//! The table for the infinite plane: published facts about well-known patterns.

use crate::picture;

/// Gives the plane suite to a `fn(&[(i64, i64)], u64) -> Vec<(i64, i64)>`, which returns the live
/// cells, in any order, after a number of generations. The tests are in a module `plane`.
#[macro_export]
macro_rules! plane_suite {
    ($advance:expr) => {
        mod plane {
            use $crate::rstest;

            use super::*;

            #[rstest::rstest]
            #[case::nothing_comes_from_nothing("", 5, (0, 0))]
            #[case::generation_zero_is_the_input("##. .## .#.", 0, (0, 0))]
            #[case::block_is_still("## ##", 1, (0, 0))]
            #[case::blinker_has_period_2("###", 2, (0, 0))]
            #[case::glider_moves_one_diagonal_in_4(".#. ..# ###", 4, (1, 1))]
            #[case::glider_flies_into_negative_coordinates("### #.. .#.", 400, (-100, -100))]
            #[case::lwss_moves_two_in_4(".#..# #.... #...# ####.", 4, (-2, 0))]
            #[case::pulsar_has_period_3(
                                                        "..###...###..
                 .............
                 #....#.#....#
                 #....#.#....#
                 #....#.#....#
                 ..###...###..
                 .............
                 ..###...###..
                 #....#.#....#
                 #....#.#....#
                 #....#.#....#
                 .............
                 ..###...###..",
                                                        3,
                                                        (0, 0)
                                                    )]
            fn returns(#[case] picture: &str, #[case] period: u64, #[case] shift: (i64, i64)) {
                $crate::internal::check_shift($advance, picture, period, shift);
            }

            #[rstest::rstest]
            #[case::diehard_vanishes_at_130(
                                                        "......#.
                 ##......
                 .#...###",
                                                        &[(129, 2), (130, 0)]
                                                    )]
            #[case::r_pentomino_settles_at_1103(
                                                        ".##
                 ##.
                 .#.",
                                                        &[(1102, 118), (1103, 116)]
                                                    )]
            #[case::gosper_gun_adds_a_glider_every_30(
                                                        "........................#...........
                 ......................#.#...........
                 ............##......##............##
                 ...........#...#....##............##
                 ##........#.....#...##..............
                 ##........#...#.##....#.#...........
                 ..........#.....#.......#...........
                 ...........#...#....................
                 ............##......................",
                                                        &[(30, 41), (60, 46), (300, 86)]
                                                    )]
            fn population(#[case] picture: &str, #[case] populations: &[(u64, usize)]) {
                $crate::internal::check_population($advance, picture, populations);
            }
        }
    };
}

type Advance = fn(&[(i64, i64)], u64) -> Vec<(i64, i64)>;

/// Panics unless the picture reappears, moved by `shift`, after `period` generations and, if
/// it stays in place, no sooner. It starts at the origin, and again far from it.
#[track_caller]
pub fn check_shift(advance: Advance, picture: &str, period: u64, shift: (i64, i64)) {
    let moved = |cells: &[(i64, i64)], (right, down): (i64, i64)| {
        let mut cells: Vec<_> = cells.iter().map(|(x, y)| (x + right, y + down)).collect();
        cells.sort_unstable();
        cells
    };
    for origin in [(0, 0), (-(1 << 40) - 1, (1 << 50) - 2)] {
        let start = moved(&picture::cells(picture), origin);
        let at = |generation| moved(&advance(&start, generation), (0, 0));
        assert_eq!(at(period), moved(&start, shift), "generation {period} of {start:?}");
        if shift == (0, 0) && !start.is_empty() {
            for sooner in 1..period {
                assert_ne!(at(sooner), start, "generation {sooner} is the start again");
            }
        }
    }
}

/// Panics unless the picture has each `(generation, population)`, which come in rising order.
#[track_caller]
pub fn check_population(advance: Advance, picture: &str, populations: &[(u64, usize)]) {
    let (mut cells, mut now) = (picture::cells(picture), 0);
    for &(generation, population) in populations {
        (cells, now) = (advance(&cells, generation - now), generation);
        assert_eq!(cells.len(), population, "population at generation {generation}");
    }
}
