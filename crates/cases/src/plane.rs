//! The plane suite.

use life_judge::ORIGINS;

use crate::picture;

/// Gives the plane suite to a `fn(&[(i64, i64)], u64) -> Vec<(i64, i64)>`, which returns the live
/// cells, in any order, after a number of generations. The tests are in a module `plane`.
#[macro_export]
macro_rules! plane_suite {
    ($advance:expr) => {
        mod plane {
            use $crate::rstest::{self, rstest};

            use super::*;

            const ADVANCE_UNDER_TEST: $crate::internal::Advance = |cells, generations| {
                let advance: $crate::internal::Advance = $advance;
                advance(cells, generations)
            };

            $crate::plane_table!(as_written);
        }
    };
}

/// Returns the live cells, in any order, after a number of generations.
pub type Advance = fn(&[(i64, i64)], u64) -> Vec<(i64, i64)>;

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
