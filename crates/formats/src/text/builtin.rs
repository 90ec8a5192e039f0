//! Classic patterns, by name.

use crate::World;

/// A classic pattern.
#[derive(Clone, Copy, Debug)]
pub struct Builtin {
    /// Lowercase words joined by `-`.
    pub name: &'static str,
    /// What it does, in a line.
    pub description: &'static str,
    rle: &'static str,
}

impl Builtin {
    /// The pattern, with its top-left at (0, 0).
    pub fn world(&self) -> World {
        crate::read(self.rle.as_bytes()).expect("a built-in pattern is valid RLE").world
    }
}

const fn builtin(name: &'static str, description: &'static str, rle: &'static str) -> Builtin {
    Builtin { name, description, rle }
}

/// Every built-in pattern, from the simplest up.
pub const BUILTINS: &[Builtin] = &[
    builtin("block", "The most common still life", "2o$2o!"),
    builtin("beehive", "The second most common still life", "b2o$o2bo$b2o!"),
    builtin("loaf", "A still life of seven cells", "b2o$o2bo$bobo$2bo!"),
    builtin("blinker", "The smallest oscillator, of period 2", "3o!"),
    builtin("toad", "Two offset rows that oscillate with period 2", "b3o$3o!"),
    builtin("beacon", "Two blocks whose inner corners blink with period 2", "2o$2o$2b2o$2b2o!"),
    builtin(
        "pulsar",
        "A large, symmetric oscillator of period 3",
        "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$\
         2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!",
    ),
    builtin("pentadecathlon", "An oscillator of period 15", "2bo4bo$2ob4ob2o$2bo4bo!"),
    builtin("glider", "Moves one cell diagonally every 4 generations", "bo$2bo$3o!"),
    builtin("lwss", "Lightweight spaceship: two cells left every 4", "bo2bo$o$o3bo$4o!"),
    builtin("mwss", "Middleweight spaceship: two cells left every 4", "3bo$bo3bo$o$o4bo$5o!"),
    builtin("hwss", "Heavyweight spaceship: two cells left every 4", "3b2o$bo4bo$o$o5bo$6o!"),
    builtin("r-pentomino", "Five cells that settle into 116 at generation 1103", "b2o$2o$bo!"),
    builtin("diehard", "Seven cells that vanish at generation 130", "6bo$2o$bo3b3o!"),
    builtin("acorn", "Seven cells that settle into 633 at generation 5206", "bo$3bo$2o2b3o!"),
    builtin(
        "gosper-gun",
        "Bill Gosper's gun: a new glider every 30 generations",
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$\
         10bo5bo7bo$11bo3bo$12b2o!",
    ),
];
