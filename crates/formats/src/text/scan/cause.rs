//! Why a text is refused.

use crate::{CellsError, Limit};

/// What is wrong at one place of a text. Text from the input is escaped and cut short.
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
    /// Rows that are no board, or nodes that are no tree.
    #[error(transparent)]
    Cells(CellsError),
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
        "expected 0 or 1, found {0}; these pairs look like coordinates, so write `x y` on a line \
         for each live cell, and put the line `#Life 1.06` in the place of all that is above them"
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
    /// A setting above the cells that is not known to be harmless.
    #[error(
        "{0} is not understood, and may change the cells, their edges or the rule; remove it, or \
         put `#` before its line to make that a comment"
    )]
    Setting(String),
    /// Code in a board's own statement, or a field of a header, that is not known to be harmless.
    #[error(
        "{0} is not understood, and may change the cells, their edges or the rule; remove it, or \
         pass the cells alone"
    )]
    Code(String),
    /// A rule with edges, which comes too late for the cells, or which their own rule contradicts.
    #[error(
        "the rule {0} has edges, but the cells are on the plane; remove it, or make it the only \
         rule and put it above them"
    )]
    Edges(String),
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
    #[error("{0} may be the first row; leave only cells in it, or make it a comment with `# `")]
    MayBeRow(String),
    /// What is wrong with a line that has a word, and so may only have been meant as a title.
    #[error("{0}; if this line is a title, make it a comment with `# `")]
    MayBeTitle(Box<Cause>),
    /// A line of one mark beside the cells, which may not be a row of them.
    #[error(
        "{0} may be a ruler, an underline, a frame or a comment, and not a row of cells; remove it, \
         or if it is a row, give it the marks and the length of the other rows, with no title above it"
    )]
    Ruler(String),
    /// A picture that has spaces between its marks, and no mark for a dead cell.
    #[error("the spaces may be dead cells, or only spacing; write `.` for each dead cell")]
    Spaces,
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

impl From<CellsError> for Cause {
    fn from(error: CellsError) -> Self {
        match error {
            CellsError::Limit(limit) => Self::Limit(limit),
            _ => Self::Cells(error),
        }
    }
}
