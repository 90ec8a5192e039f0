//! Why some cells are no board or pattern.

use crate::Limit;

/// What is wrong with a board or pattern. Text from the input is escaped and cut short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// Something that the format does not allow here.
    #[error("expected {expected}, found {found}")]
    Unexpected {
        /// What could have stood here.
        expected: &'static str,
        /// What did.
        found: String,
    },
    /// A row of another length than the first.
    #[error("row {row} has a length of {found}, but the first row has {expected}")]
    Ragged {
        /// The row, counted from 1.
        row: usize,
        /// Its length.
        found: usize,
        /// The first row's length.
        expected: usize,
    },
    /// Two separators with nothing between them.
    #[error("an empty cell; write 0 for a dead one")]
    EmptyCell,
    /// A gap in a board.
    #[error("an empty row between rows; remove it, or fill it with 0")]
    EmptyRow,
    /// More than one board.
    #[error("a second board; give one at a time")]
    SecondBoard,
    /// A rule other than Conway's.
    #[error("the rule {0} is not Conway's Life, B3/S23")]
    Rule(String),
    /// A bounded grid other than a plane of some size.
    #[error(
        "the grid {0} is not supported; only `Pw,h` is, a board of at least 1×1 with dead edges"
    )]
    Topology(String),
    /// A live cell outside the board that the rule declares.
    #[error("a live cell lies outside the board of the `:P` rule; enlarge it, or remove the `:P`")]
    OutsideBoard,
    /// A macrocell node whose child is not an earlier node of half its size.
    #[error("child {0} is not an earlier node that is one level down")]
    Child(u32),
    /// A macrocell tree that has no root, or a level that cannot be.
    #[error(
        "a node's level must be from 4 to 120, and the last node, the root, must be such a one"
    )]
    Level,
    /// Too much of something.
    #[error(transparent)]
    Limit(#[from] Limit),
    /// A size or a header that does not describe the cells under it.
    #[error("this line does not match the {rows} rows of {columns} cells under it")]
    Size {
        /// The rows that there are.
        rows: usize,
        /// The cells in each.
        columns: usize,
    },
    /// A picture that does not show which of its marks means dead.
    #[error("`{0}` and `{1}` both mean live, and no mark means dead; write `.` for a dead cell")]
    Marks(char, char),
    /// One line with both `,` and `;`.
    #[error(
        "this could be one row with decimal commas, or MATLAB's rows; write 0 and 1, a row to a line"
    )]
    Ambiguous,
    /// One of Golly's rules that add states to Life, where those states cannot be read.
    #[error("the rule {0} has more than two states; change it to Life in Golly, and save it again")]
    States(String),
    /// A value other than 0 and 1, in a list whose rows are all pairs of numbers.
    #[error(
        "expected 0 or 1, found {0}; these pairs look like coordinates, and Life 1.06 is the form for those"
    )]
    Coordinates(String),
    /// A key of an object that is not known to be harmless.
    #[error(
        "{key} is not understood, and may change the board, its edges or the rule; remove it, or \
         pass the board alone, as {}",
        path.as_ref().map_or("a list of rows".into(), |it| format!("in `jq '{it}' FILE | life run`"))
    )]
    Key {
        /// The key.
        key: String,
        /// The way to the board, as `jq` takes it.
        path: Option<String>,
    },
    /// Code or a setting beside the cells that is not known to be harmless.
    #[error(
        "{0} is not understood, and may change the cells, their edges or the rule; remove it, or \
         pass the cells alone"
    )]
    Setting(String),
    /// A size in code or in an object that is not known to be that of the board.
    #[error(
        "the size {size} does not match the cells, which are {columns} wide and {rows} high; write \
         every cell, or remove the size"
    )]
    DeclaredSize {
        /// The size, or its name.
        size: String,
        /// The rows that there are.
        rows: usize,
        /// The cells in each.
        columns: usize,
    },
    /// A line above the rows that could be a title, or the first of them.
    #[error("{0} may be the first row; leave only cells in it, or remove it if it is a title")]
    MayBeRow(String),
    /// Empty fields beside a board that shows no dead cell.
    #[error("empty fields in a file with no 0 may be dead cells; fill them with 0, or remove them")]
    BlankMayBeDead,
    /// A picture in which a blank line follows every row.
    #[error(
        "the blank line after every row may be spacing or a dead row; remove those lines, or put \
         a dead cell on each"
    )]
    BlankLines,
    /// More than one pattern.
    #[error("a second pattern starts here; put each into a file of its own")]
    SecondPattern,
    /// An RLE that does not end.
    #[error(
        "there is no `!` at the end, so the file may be cut short; if it is whole, add the `!`"
    )]
    NoEnd,
    /// A macrocell file with more than one tree.
    #[error(
        "the last node does not hold all the others, so the file is cut short or is a timeline; \
         get a whole copy, or save one generation of it"
    )]
    UnusedNodes,
}
