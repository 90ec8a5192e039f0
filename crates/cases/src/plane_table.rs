//! The table for the infinite plane: published facts about well-known patterns.

/// Two rstest tests, which `plane_suite!` writes out for each approach.
///
/// They pass through the macro `$then`, so that the judge can also read the cases as a list.
#[doc(hidden)]
#[macro_export]
// rustfmt would take some indentation off the pictures, on every run.
#[allow(clippy::deprecated_cfg_attr, reason = "an exported macro cannot have the plain form")]
#[cfg_attr(rustfmt, rustfmt::skip)]
macro_rules! plane_table {
    ($then:ident) => {
        $crate::$then! {
            #[rstest]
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
                $crate::internal::check_shift(ADVANCE_UNDER_TEST, picture, period, shift);
            }

            #[rstest]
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
            fn population(#[case] picture: &str, #[case] by_generation: &[(u64, usize)]) {
                $crate::internal::check_population(ADVANCE_UNDER_TEST, picture, by_generation);
            }
        }
    };
}
