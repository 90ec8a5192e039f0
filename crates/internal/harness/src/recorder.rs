//! What a traced attempt calls as it runs. `tutor` inserts those calls, and reads the events.
//!
//! A grid is the board, or anything else of its shape that is indexed as `a[i][j]`, such as a copy.
//! A cell is known by its address, so `*cell = 1` is a write to a grid too.

use std::cell::RefCell;
use std::fmt::{self, Debug, Write};
use std::ops::Deref;
use std::{panic, thread};

use life_judge::{Rows, catch};

/// What happened, as one of the [`kind`]s, then its line, a name, a text and some numbers.
pub type Event = (char, usize, String, String, Vec<i32>);
/// The result, unless it panicked or was stopped; whether it was stopped; and the events.
pub type Recording = (Option<Rows>, bool, Vec<Event>);

/// The kinds of [`Event`]. The study page's script knows them by the same letters.
pub mod kind {
    /// A statement begins.
    pub const LINE: char = 'l';
    /// A block begins. The name is its place, and the text is `fn`, `loop`, `closure` or `block`.
    pub const ENTER: char = '{';
    /// It ends.
    pub const LEAVE: char = '}';
    /// A parameter or a loop's variable gets the value in the text.
    pub const PARAMETER: char = 'p';
    /// The same for a `let`.
    pub const LET: char = 'v';
    /// The same for `=`.
    pub const ASSIGN: char = '=';
    /// The same for a change that builds on the old value, such as `+=` or `push`.
    pub const UPDATE: char = '+';
    /// A grid is new, or has changed unseen. The numbers are the grid's own, and then its cells.
    pub const GRID: char = 'g';
    /// A cell is read. The name is as in `old[0][1]`. The numbers are the grid's, the cell's place in
    /// reading order, and its value.
    pub const READ: char = 'r';
    /// The same for a write.
    pub const WRITE: char = 'w';
    /// The function has returned. The number is that of the grid that is the board now.
    pub const END: char = 'e';
}

#[derive(Default)]
struct Recorder {
    events: Vec<Event>,
    /// The board's rows and columns.
    shape: (usize, usize),
    grids: Vec<Grid>,
}

struct Grid {
    name: &'static str,
    /// The address of each row.
    rows: Vec<usize>,
    cell_bytes: usize,
    /// 1 if it has a border around the board's cells, and otherwise 0.
    border: usize,
    /// The values as they were last seen.
    cells: Vec<i32>,
}

thread_local!(static RECORDER: RefCell<Recorder> = RefCell::default());

/// Runs a traced `game_of_life`.
pub(crate) fn record(game_of_life: fn(&mut Vec<Vec<i32>>), mut board: Rows) -> Recording {
    let shape = (board.len(), board[0].len());
    RECORDER.set(Recorder { shape, ..Recorder::default() });
    RECORDER.with_borrow_mut(|recorder| recorder.grid(0, "board", &board, true));
    let has_returned = catch(|| game_of_life(&mut board)).is_ok();
    let mut recorder = RECORDER.take();
    if let Some(grid) = has_returned.then(|| recorder.grid(0, "board", &board, true)).flatten() {
        recorder.push(kind::END, 0, "", vec![grid as i32]);
    }
    (has_returned.then_some(board), recorder.is_full(), recorder.events)
}

impl Recorder {
    /// Usual solutions make about 100 events for each cell.
    fn is_full(&self) -> bool {
        self.events.len() > 5000 + 400 * self.shape.0 * self.shape.1
    }

    fn push(&mut self, kind: char, line: usize, name: &str, numbers: Vec<i32>) {
        self.events.push((kind, line, name.to_owned(), String::new(), numbers));
    }

    /// The number of the grid with these `rows`, if they have the board's shape. Its cells are
    /// looked at if it is new, or to `check` them.
    fn grid<T: Copy + TryInto<i32>>(
        &mut self,
        line: usize,
        name: &'static str,
        rows: &[impl AsRef<[T]>],
        check: bool,
    ) -> Option<usize> {
        let (height, width) = self.shape;
        let border = [0, 1].into_iter().find(|border| rows.len() == height + 2 * border)?;
        rows.iter().all(|row| row.as_ref().len() == width + 2 * border).then_some(())?;
        let addresses = Vec::from_iter(rows.iter().map(|row| row.as_ref().as_ptr().addr()));
        let known = self.grids.iter().position(|grid| grid.rows == addresses);
        let number = known.unwrap_or(self.grids.len());
        if known.is_none() {
            let (rows, cell_bytes) = (addresses, size_of::<T>());
            self.grids.push(Grid { name, rows, cell_bytes, border, cells: Vec::new() });
        }
        self.grids[number].name = name;
        if known.is_none() || check {
            let inside =
                rows[border..][..height].iter().flat_map(|row| &row.as_ref()[border..][..width]);
            let cells = Vec::from_iter(inside.map(|&cell| cell.try_into().unwrap_or(i32::MAX)));
            if cells != self.grids[number].cells {
                self.push(kind::GRID, line, name, [&[number as i32], &cells[..]].concat());
                self.grids[number].cells = cells;
            }
        }
        Some(number)
    }

    /// The place in reading order of the cell at `address`, if that is in the `grid`.
    fn place(&self, grid: usize, address: usize) -> Option<usize> {
        let (Grid { rows, cell_bytes, border, .. }, (height, width)) =
            (&self.grids[grid], self.shape);
        rows[*border..][..height].iter().enumerate().find_map(|(row, &start)| {
            let col = (address.checked_sub(start)? / cell_bytes).checked_sub(*border)?;
            (col < width).then(|| row * width + col)
        })
    }

    fn access(&mut self, kind: char, line: usize, (grid, place): (usize, usize), value: i32) {
        let (Grid { name, border, cells, .. }, width) = (&mut self.grids[grid], self.shape.1);
        cells[place] = value;
        let name = format!("{name}[{}][{}]", place / width + *border, place % width + *border);
        self.push(kind, line, &name, vec![grid as i32, place as i32, value]);
    }
}

/// Lets `note` add events. Code that makes too many is stopped by unwinding.
fn with_recorder(note: impl FnOnce(&mut Recorder)) {
    if RECORDER.with_borrow(Recorder::is_full) && !thread::panicking() {
        panic::resume_unwind(Box::new(()));
    }
    // Another thread has a recorder of its own, which has no board.
    RECORDER.with_borrow_mut(|it| (it.shape.0 > 0 && !thread::panicking()).then(|| note(it)));
}

/// A statement begins.
pub fn line(line: usize) {
    with_recorder(|recorder| recorder.push(kind::LINE, line, "", Vec::new()));
}

/// A block begins, and it ends when the result is dropped.
pub fn enter(line: usize, place: &str, what: &str) -> impl Drop + use<> {
    struct Block;
    impl Drop for Block {
        fn drop(&mut self) {
            with_recorder(|recorder| recorder.push(kind::LEAVE, 0, "", Vec::new()));
        }
    }
    with_recorder(|it| it.events.push((kind::ENTER, line, place.into(), what.into(), Vec::new())));
    Block
}

/// `cell`, which is inside `rows`, is read or has been written.
pub fn cell<'a, T: Copy + TryInto<i32>>(
    (kind, line, name): (char, usize, &'static str),
    rows: &[impl AsRef<[T]>],
    cell: &'a T,
) -> &'a T {
    let note = |recorder: &mut Recorder| {
        let grid = recorder.grid(line, name, rows, false)?;
        let place = recorder.place(grid, std::ptr::from_ref(cell).addr())?;
        let value = (*cell).try_into().unwrap_or(i32::MAX);
        if kind == kind::READ && recorder.grids[grid].cells[place] != value {
            recorder.grid(line, name, rows, true);
        }
        recorder.access(kind, line, (grid, place), value);
        Some(())
    };
    with_recorder(|recorder| _ = note(recorder));
    cell
}

/// A variable. `Value(&x).note(…)` records it if it has `Debug`. Otherwise the call goes through
/// `Deref` to [`NoDebug::note`].
pub struct Value<'a, T: ?Sized>(pub &'a T);

impl<T: Debug + ?Sized> Value<'_, T> {
    /// Records its value, or a write to a grid if it is a cell of one.
    pub fn note(&self, kind: char, line: usize, name: &str) {
        // An iterator would print its insides, which say nothing to the reader.
        if std::any::type_name::<T>().contains("::iter::") {
            return;
        }
        let mut text = Short(String::new());
        if write!(text, "{:?}", self.0).is_err() {
            text.0.push('…');
        }
        let address = std::ptr::from_ref(self.0).addr();
        with_recorder(|recorder| {
            let in_grid =
                |grid| Some(((grid, recorder.place(grid, address)?), text.0.parse().ok()?));
            match (0..recorder.grids.len()).rev().take(4).find_map(in_grid) {
                Some((cell, value)) if name.contains(['*', '[']) => {
                    recorder.access(kind::WRITE, line, cell, value)
                }
                _ => recorder.events.push((kind, line, name.to_owned(), text.0, Vec::new())),
            }
        });
    }
}

/// What a [`Value`] without `Debug` becomes.
pub struct NoDebug;

impl NoDebug {
    /// Records nothing.
    pub fn note(&self, _: char, _: usize, _: &str) {}
}

impl<T: ?Sized> Deref for Value<'_, T> {
    type Target = NoDebug;

    fn deref(&self) -> &NoDebug {
        &NoDebug
    }
}

/// Text that refuses to grow past about 40 characters.
struct Short(String);

impl Write for Short {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        self.0.extend(more.chars().take(40));
        if self.0.len() > 40 { Err(fmt::Error) } else { Ok(()) }
    }
}
