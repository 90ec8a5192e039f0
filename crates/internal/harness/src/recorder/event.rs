//! What a traced attempt is seen to do.

use std::ops::Range;

use life_judge::Rows;

/// One call of a traced `game_of_life`.
pub struct Recording {
    /// The board at the end, unless the call panicked or was stopped.
    pub result: Option<Rows>,
    /// Whether it had too many events, and was stopped.
    pub is_cut: bool,
    /// What happened, in order.
    pub events: Vec<Event>,
}

/// A call of the recorder that was inserted into the attempt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Probe {
    /// It tells this probe from all others.
    pub id: usize,
    /// The reader's line that it is about.
    pub line: usize,
}

/// One thing that happened. A value is text, as `Debug` prints it.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// A statement begins.
    Statement { probe: Probe },
    /// A block begins. Its variables last until the matching `Leave`.
    Enter { probe: Probe, block: Block },
    /// The innermost block ends.
    Leave,
    /// The variable `name` has this `value` now. It has none if the value cannot be shown, or if it is
    /// a whole `grid`.
    Variable {
        probe: Probe,
        origin: Origin,
        name: String,
        value: Option<String>,
        grid: Option<usize>,
    },
    /// A number or a slice is read by its index.
    Read(Access),
    /// A value is stored in anything but a plain variable.
    Write(Access),
    /// A `get` finds nothing, or a `contains` gives its answer. `call` is all before the `key`, as
    /// `old[0].get` is.
    Lookup { probe: Probe, call: String, key: String, value: String },
    /// A function or a closure returns this `value`.
    Return { probe: Probe, value: String },
    /// A `break`, a `continue` or a `return` without a value.
    Jump { probe: Probe, jump: Jump },
    /// A grid is seen for the first time, and gets the next number. [`BOARD`] is the first.
    NewGrid(Grid),
    /// The cell at this `index` of a `grid` holds another `value` now.
    Cell { grid: usize, index: usize, value: i64 },
    /// The `grid` is no longer in any variable.
    GridGone { grid: usize },
}

/// The kinds of block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Block {
    /// One call of a function.
    Function,
    /// One call of a closure.
    Closure,
    /// One pass through a loop.
    Loop,
    /// Any other block that has variables of its own.
    Plain,
}

/// Where a variable's value comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// A `let`, or the pattern of an `if let`, a `while let` or a `match`, declares it.
    Let,
    /// It is a parameter.
    Parameter,
    /// It is the variable of a `for` loop.
    Loop,
    /// A closure uses it from outside.
    Captured,
    /// `=` has set it.
    Assignment,
    /// An operator such as `+=` has changed it.
    Update,
    /// It was lent to code that may have changed it, as in `list.push(1)` or `row[0] = 1`.
    Lent,
}

impl Origin {
    /// Whether this makes a new variable, which hides any other of its name.
    pub fn declares(self) -> bool {
        !matches!(self, Self::Assignment | Self::Update | Self::Lent)
    }
}

/// The keyword of a jump.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "they are the keywords")]
pub enum Jump {
    Break,
    Continue,
    Return,
}

/// A read or a write.
#[derive(Clone, Debug, PartialEq)]
pub struct Access {
    /// Where it happened.
    pub probe: Probe,
    /// The reader's own text, with the values of its indices, as in `old[0][1]`.
    pub place: String,
    /// What was read, or what is there after the write.
    pub value: String,
    /// The cells that it covers, if it is in a grid.
    pub cells: Option<Cells>,
    /// Whether this write is known only by its effect, as that of `copy_from_slice` is.
    pub is_inferred: bool,
}

/// One cell, a part of a row, or all the cells of a grid.
#[derive(Clone, Debug, PartialEq)]
pub struct Cells {
    /// The grid's number.
    pub grid: usize,
    /// Their indices in [`Grid::cells`].
    pub range: Range<usize>,
}

/// The number of the grid that is the board.
pub const BOARD: usize = 0;

/// Rows of numbers in the shape of the board, with or without a border of one cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// The variable that it was first seen in.
    pub name: String,
    /// 1 if it has a border, and otherwise 0.
    pub border: usize,
    /// Its values in reading order, those of the border too.
    pub cells: Vec<i64>,
}
