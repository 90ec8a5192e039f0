//! The one table of cases, and the suite that runs it on every approach.
//!
//! A solution takes the whole suite with one line, and gets each case as a named test:
//!
//! ```text
//! life_cases::board_suite!(game_of_life);
//! ```
//!
//! The boards are in `table.rs`, and the facts about the infinite plane in `plane_table.rs`.

mod lists;
mod paste;
mod picture;
mod plane;
mod plane_table;
#[cfg(feature = "suite")]
mod suite;
mod table;

pub use life_judge::{Solution, oracle};
#[cfg(feature = "suite")]
#[doc(hidden)]
pub use rstest;

/// What the exported macros expand to, and what the workspace's own tests use. Not an interface.
#[doc(hidden)]
pub mod internal {
    pub use life_judge::{plane_oracle, random_cases};

    pub use crate::lists::{boards, fault_of, patterns, sound_boards};
    pub use crate::paste::check_paste;
    pub use crate::plane::{Advance, check_population, check_shift};
    #[cfg(feature = "suite")]
    pub use crate::suite::{check_every_3x3, check_picture, check_random_boards};

    /// The size of a long test: `small`, unless `LIFE_FULL_TESTS` is set, as it is in `.ci/run`.
    pub fn small_or_full<T>(small: T, full: T) -> T {
        if std::env::var_os("LIFE_FULL_TESTS").is_some() { full } else { small }
    }
}

/// A property test's settings: `cases` inputs, the same ones on every run.
#[cfg(feature = "suite")]
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(289),
        failure_persistence: None,
        ..Default::default()
    }
}
