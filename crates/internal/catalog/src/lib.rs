//! Every approach behind one interface, for the `life` command and the benchmarks.
//!
//! This crate is internal. It offers no stable interface, and any release may change it.
//!
//! An approach works either on boards or on the plane. [`Approach::start`] adapts it to the other
//! kind where needed, so that every approach runs every input.

mod approaches;
pub mod choice;
mod cropped;
mod cycle;
mod engine;
mod engines;
mod fastest;
mod margin;
pub mod memory;
mod native;
#[cfg(feature = "practice")]
pub mod rehearsal;

pub use approaches::{APPROACHES, BASELINE};
pub use cycle::advance_skipping;
pub use engine::{Engine, Error, OnBoard, OnPlane, Simulation, Watch};
pub use fastest::{RIVALS, RunnerUp, Winner, fastest};
pub use life_row_buffer::next_rows;

use life_input::words;
use native::Native;

/// The memory that an approach may take unless told otherwise.
pub const DEFAULT_MEMORY: usize = life_hashlife::Universe::DEFAULT_MEMORY;
/// The most generations that can be asked for at once.
pub const MAX_GENERATIONS: u64 = life_hashlife::Universe::MAX_GENERATIONS;

/// LeetCode's function.
pub type Solution = fn(&mut [Vec<i32>]);

/// An approach's part in the workspace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// One of the solutions to the problem itself.
    Kata,
    /// The reader's own, which may be wrong.
    Practice,
    /// One that goes further.
    Further,
}

impl Role {
    /// The place and the heading of its part of a ranking.
    pub fn section(self) -> (u8, &'static str) {
        match self {
            Self::Kata => (0, "The kata"),
            Self::Practice => (1, "Your attempts"),
            Self::Further => (2, "Beyond the kata"),
        }
    }
}

/// One way to compute Life.
#[derive(Clone, Debug)]
pub struct Approach {
    /// Also its folder under `crates/`.
    pub name: &'static str,
    /// Its part in the workspace.
    pub role: Role,
    /// The idea, in a line.
    pub idea: &'static str,
    /// Time for one generation.
    pub time: &'static str,
    /// Extra space.
    pub space: &'static str,
    /// Its color in charts, as `0xRRGGBB`.
    pub color: u32,
    /// Its `game_of_life`.
    pub game_of_life: Solution,
    native: Native,
}

impl Approach {
    /// The approach with this name, in any letter case, and with `_` for `-` or not.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = words::canonical(name);
        APPROACHES.iter().find(|approach| words::canonical(approach.name) == name)
    }

    /// Where its lesson is, from the workspace's root.
    pub fn lesson(&self) -> String {
        match self.role {
            Role::Practice => "crates/practice".to_owned(),
            _ => format!("crates/{}/src/lib.rs", self.name),
        }
    }
}
