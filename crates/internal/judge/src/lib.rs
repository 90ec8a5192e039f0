//! Whether a solution is right, and if not, why.
//!
//! This crate is internal. It offers no stable interface, and any release may change it.
//!
//! The judge never calls a solution itself. It is given a function that does, so the same judge
//! serves a test in this process and an attempt in a process of its own.

mod boards;
mod case;
mod diagnosis;
mod failure;
mod oracle;
mod plane;
mod report;

pub use boards::{Findings, judge, judge_here};
pub use case::{Case, Trial, every_3x3, random_cases};
pub use diagnosis::{Evidence, Marks, Mistake};
pub use failure::{Failure, Outcome, catch};
pub use oracle::{oracle, plane_oracle};
pub use plane::{ORIGINS, PlaneFindings, judge_plane};
pub use report::{COLUMNS, Medium, explanation, pictures, report};

/// A board in LeetCode's shape.
pub type Rows = Vec<Vec<i32>>;
/// The `(x, y)` of the live cells of an infinite board.
pub type Cells = Vec<(i64, i64)>;
/// A `game_of_life`: advances a board by one generation, in place.
pub type Solution = fn(&mut [Vec<i32>]);
/// Gives a solution's outcome on each input, up to the first that ends its process.
pub type Runner<'a, T, E> = &'a dyn Fn(&[&T]) -> Result<Vec<Outcome<T>>, E>;

/// The side of LeetCode's largest board.
pub const LEETCODE_SIDE: usize = 25;
