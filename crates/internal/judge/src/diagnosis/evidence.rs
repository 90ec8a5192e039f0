//! What a trace shows of a solution, and which slips that rules out.

/// What was seen while a solution ran. The default is that nothing was.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// What it keeps in its cells.
    pub marks: Marks,
    /// The values that it was seen to read from neighbors that were live at the start.
    pub live_neighbors_read_as: Vec<i64>,
    /// Whether it was seen to write the wrong cell that is reported.
    pub writes_the_wrong_cell: bool,
    /// Whether the loop that decides the cells comes to that one, if that is known.
    pub comes_to_the_wrong_cell: Option<bool>,
    /// Whether it keeps single rows in lists of their own, if that is known.
    pub saves_rows: Option<bool>,
}

/// The values other than 0 and 1 that a solution puts into the board, or into a copy of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Marks {
    /// It is not known whether it has any.
    #[default]
    Unknown,
    /// It has none.
    None,
    /// Bit 0 is now, and bit 1 is next.
    TwoBits,
    /// -1 dies, and 2 is born.
    MinusOneAndTwo,
    /// It has markers of its own.
    Other,
}

/// What code with some slip has to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sign {
    /// Nothing in particular.
    Any,
    /// It has marks.
    Marked,
    /// It has none.
    Unmarked,
    /// It reads this value from some neighbor that was live.
    LiveNeighborHolds(i64),
    /// It does not write the cell that is wrong.
    Unwritten,
    /// Its loops do not come to that cell.
    Unvisited,
    /// They come to it, but it is not written.
    VisitedInVain,
    /// It keeps single rows in lists of their own.
    SavesRows,
}

impl Evidence {
    /// Whether the opposite of `sign` was seen. What was merely not seen rules nothing out.
    pub(super) fn rules_out(&self, sign: Sign) -> bool {
        let read_as = &self.live_neighbors_read_as;
        match sign {
            Sign::Any => false,
            Sign::Marked => self.marks == Marks::None,
            Sign::Unmarked => !matches!(self.marks, Marks::None | Marks::Unknown),
            Sign::LiveNeighborHolds(value) => !read_as.is_empty() && !read_as.contains(&value),
            Sign::Unwritten => self.writes_the_wrong_cell,
            Sign::Unvisited => self.comes_to_the_wrong_cell == Some(true),
            Sign::VisitedInVain => {
                self.comes_to_the_wrong_cell == Some(false) || self.writes_the_wrong_cell
            }
            Sign::SavesRows => self.saves_rows == Some(false),
        }
    }
}
