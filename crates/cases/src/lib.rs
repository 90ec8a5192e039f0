//! The test suite that every approach shares, and the report that says why a solution is wrong.
//!
//! A solution takes the whole suite with one line, and gets each case as a named test:
//!
//! ```text
//! life_cases::board_suite!(game_of_life);
//! ```
//!
//! The boards are in `table.rs`, the facts about the infinite plane in `plane_table.rs`, and the
//! mistakes that the report recognizes in `diagnosis/`.

mod attempt;
mod case;
mod diagnosis;
mod gallery;
mod grade;
mod levels;
mod oracle;
mod paste;
mod picture;
mod plane;
mod plane_table;
mod report;
mod suite;
mod table;

pub use grade::grade;
pub use oracle::oracle;
#[doc(hidden)]
pub use rstest;

/// What the exported macros expand to, and what `cargo practice` is made of. Not an interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::case::{Case, Failure, Trial, every_3x3, soups, table};
    pub use crate::diagnosis::{diagnose, probes};
    pub use crate::oracle::plane_oracle;
    pub use crate::paste::check_paste;
    pub use crate::plane::{ORIGINS, check_population, check_shift, plane_patterns};
    pub use crate::report::{explain_failure, report, side_by_side};
    pub use crate::suite::{check_every_3x3, check_picture, check_random_boards};
}

/// A `game_of_life`: advances a board by one generation, in place.
pub type Solution = fn(&mut [Vec<i32>]);

type Board = Vec<Vec<i32>>;
type Cells = Vec<(i64, i64)>;

/// A property test's settings: `cases` inputs, the same ones on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(289),
        failure_persistence: None,
        ..Default::default()
    }
}
