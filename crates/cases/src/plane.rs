//! The plane suite, and its table as a list.

use crate::{Cells, picture};

/// Gives the plane suite to a `fn(&[(i64, i64)], u64) -> Vec<(i64, i64)>`, which returns the live
/// cells, in any order, after a number of generations. The tests are in a module `plane`.
#[macro_export]
macro_rules! plane_suite {
    ($advance:expr) => {
        mod plane {
            use $crate::rstest;

            use super::*;

            $crate::plane_table!(plane_as_tests $advance);
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! plane_as_tests {
    ([$advance:expr] { $($shifts:tt)* } { $($populations:tt)* }) => {
        #[rstest::rstest]
        $($shifts)*
        fn returns(#[case] picture: &str, #[case] period: u64, #[case] shift: (i64, i64)) {
            $crate::internal::check_shift($advance, picture, period, shift);
        }

        #[rstest::rstest]
        $($populations)*
        fn population(#[case] picture: &str, #[case] populations: &[(u64, usize)]) {
            $crate::internal::check_population($advance, picture, populations);
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! plane_as_list {
    (
        []
        { $(#[case::$mover:ident($moved:literal, $period:literal, $shift:expr)])* }
        { $(#[case::$grower:ident($grown:literal, $populations:expr)])* }
    ) => {
        [$(($moved, $period),)* $(($grown, $populations[$populations.len() - 1].0),)*]
    };
}

/// Where the table's patterns start: at the origin, and far from it.
pub const ORIGINS: [(i64, i64); 2] = [(0, 0), (-(1 << 40) - 1, (1 << 50) - 2)];

/// Each pattern of the table, with the last generation that the table says anything about.
pub fn plane_patterns() -> Vec<(Cells, u64)> {
    let pictures = crate::plane_table!(plane_as_list);
    pictures.map(|(picture, generations)| (picture::cells(picture), generations)).to_vec()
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
    for origin in ORIGINS {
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
