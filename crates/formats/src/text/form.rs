//! The forms that a world can be written in, and what each of them holds.

use std::io::{BufWriter, Write};

use crate::World;

/// The buffered destination of every writer.
pub(crate) type Out<'a> = BufWriter<&'a mut dyn Write>;

/// A way to write a world. Each ends in a newline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// `[[0,1],[1,1]]`: a whole board, or a pattern's bounding box.
    Json,
    /// The same cells, as a line of 0 and 1 per row.
    Grid,
    /// The same cells, as a line of `.` and `O` per row.
    Cells,
    /// Golly's RLE, which keeps a board's size and a pattern's place.
    Rle,
    /// `#Life 1.06`, then `x y` per live cell.
    Life106,
    /// Golly's macrocell, which also keeps size and place, and holds a tree of any population.
    Macrocell,
    /// The number of live cells.
    Population,
    /// The cells of [`Grid`](Self::Grid), with commas between them.
    Csv,
}

impl Form {
    /// Whether `world`, in this form, reads back as what it is: a board with its edges, or a pattern.
    pub fn keeps_the_kind_of(self, world: &World) -> bool {
        match (self, world) {
            (Self::Cells | Self::Rle | Self::Life106 | Self::Macrocell, World::Pattern(_)) => true,
            (Self::Json, World::Board(_)) => true,
            (Self::Grid | Self::Csv | Self::Rle | Self::Macrocell, World::Board(board)) => {
                board.width() > 0 && board.height() > 0
            }
            _ => false,
        }
    }

    /// The form most like this one that [keeps the kind](Self::keeps_the_kind_of) of `world`.
    #[must_use]
    pub fn fitted_to(self, world: &World) -> Self {
        let for_a_board = if self == Self::Life106 { Self::Rle } else { Self::Grid };
        let mut forms = [self, Self::Cells, for_a_board].into_iter();
        forms.find(|form| form.keeps_the_kind_of(world)).unwrap_or(Self::Json)
    }

    /// Whether it can hold [`Notes`](crate::Notes).
    pub fn has_comments(self) -> bool {
        matches!(self, Self::Cells | Self::Rle | Self::Macrocell)
    }

    /// Whether it says where a pattern is on the plane.
    pub fn keeps_the_place(self) -> bool {
        matches!(self, Self::Rle | Self::Life106 | Self::Macrocell)
    }
}
