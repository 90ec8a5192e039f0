//! What a traced attempt calls as it runs. `tutor` inserts those calls, and reads the [`Event`]s.

mod event;
mod grids;
#[cfg(test)]
mod tests;
mod text;
mod value;

use std::cell::RefCell;
use std::fmt::Debug;
use std::ops::{Deref, DerefMut};
use std::{panic, thread};

use life_judge::{Rows, catch};

pub use event::{Access, BOARD, Block, Cells, Event, Grid, Jump, Origin, Probe, Recording};
use grids::{Grids, Look};
pub(crate) use text::{from_text, to_text};
pub use value::{Layout, NumberRows, Numbers, Traceable};

struct Recorder {
    events: Vec<Event>,
    most_events: usize,
    /// The blocks that are open.
    depth: usize,
    /// The indices of the reads and writes that are under way, the latest last.
    indices: Vec<Index>,
    grids: Grids,
}

struct Index {
    text: String,
    /// The blocks that were open around it.
    depth: usize,
}

thread_local! {
    /// Only the thread that calls `game_of_life` has one.
    static RECORDER: RefCell<Option<Recorder>> = const { RefCell::new(None) };
}

/// Runs a traced `game_of_life`.
pub(crate) fn record(game_of_life: fn(&mut Vec<Vec<i32>>), mut board: Rows) -> Recording {
    let (rows, columns) = (board.len(), board[0].len());
    // Usual solutions make 100 to 200 events for each cell.
    let most_events = 5000 + 600 * rows * columns;
    let grids = Grids::new((rows, columns));
    let mut recorder =
        Recorder { events: Vec::new(), most_events, depth: 0, indices: Vec::new(), grids };
    recorder.look(&board.layout(), "board");
    RECORDER.set(Some(recorder));
    let has_returned = catch(|| game_of_life(&mut board)).is_ok();
    let mut recorder = RECORDER.take().expect("it was set above");
    let is_cut = !has_returned && recorder.events.len() > most_events;
    if has_returned {
        recorder.look(&board.layout(), "board");
    }
    Recording { result: has_returned.then_some(board), is_cut, events: recorder.events }
}

impl Recorder {
    /// Looks at a value, and records what is new about the grids.
    fn look(&mut self, layout: &Layout, name: &str) -> Look {
        let mut look = self.grids.look(layout, name, self.depth);
        self.events.append(&mut look.news);
        look
    }

    /// `template` with the latest indices in the place of its `{}`.
    fn place(&mut self, template: &str) -> String {
        let pieces = Vec::from_iter(template.split("{}"));
        let indices = self.indices.split_off(self.indices.len().saturating_sub(pieces.len() - 1));
        let indices = indices.iter().map(|index| index.text.as_str()).chain([""]);
        pieces.into_iter().zip(indices).flat_map(<[&str; 2]>::from).collect()
    }

    /// Records the answer to a `template` that ends with its key, as `old[{}].get({})` does.
    fn lookup(&mut self, probe: Probe, template: &str, value: &str) {
        let key = self.indices.pop().map(|index| index.text).unwrap_or_default();
        let call = self.place(template.strip_suffix(KEY).unwrap_or(template));
        self.events.push(Event::Lookup { probe, call, key, value: value.to_owned() });
    }
}

/// The end of a lookup's template.
const KEY: &str = "({})";

/// What `Debug` prints for `value`, if anything is being recorded. The reader's own `Debug` has probes
/// in it too, so there is no recorder while it runs.
fn text(value: &dyn Debug) -> String {
    /// Puts the recorder back, even if that `Debug` panics.
    struct Aside(Option<Recorder>);
    impl Drop for Aside {
        fn drop(&mut self) {
            RECORDER.set(self.0.take());
        }
    }
    let aside = Aside(RECORDER.take());
    aside.0.as_ref().map(|_| value::text(value)).unwrap_or_default()
}

/// Lets `note` add events. Code that makes too many is stopped by unwinding.
fn with_recorder(note: &mut dyn FnMut(&mut Recorder)) {
    let is_full = RECORDER.with_borrow_mut(|recorder| {
        let Some(recorder) = recorder.as_mut().filter(|_| !thread::panicking()) else {
            return false;
        };
        note(recorder);
        recorder.events.len() > recorder.most_events
    });
    if is_full {
        panic::resume_unwind(Box::new(()));
    }
}

fn push(event: &dyn Fn() -> Event) {
    with_recorder(&mut |recorder| recorder.events.push(event()));
}

/// A statement begins.
pub fn statement(probe: Probe) {
    push(&|| Event::Statement { probe });
}

/// A jump is about to be taken.
pub fn jump(probe: Probe, jump: Jump) {
    push(&|| Event::Jump { probe, jump });
}

/// A block begins, and it ends when the result is dropped.
pub fn enter(probe: Probe, block: Block) -> OpenBlock {
    with_recorder(&mut |recorder| {
        recorder.events.push(Event::Enter { probe, block });
        recorder.depth += 1;
    });
    OpenBlock(())
}

/// See [`enter`].
pub struct OpenBlock(());

impl Drop for OpenBlock {
    fn drop(&mut self) {
        with_recorder(&mut |recorder| {
            recorder.depth -= 1;
            // A `?` or a jump can leave an access after its first index.
            while recorder.indices.pop_if(|index| index.depth > recorder.depth).is_some() {}
            recorder.events.push(Event::Leave);
            recorder.events.extend(recorder.grids.leave(recorder.depth));
        });
    }
}

/// A variable has this `value`.
pub fn variable<T: Traceable + ?Sized>(probe: Probe, origin: Origin, name: &str, value: &T) {
    note_variable(probe, origin, name, &value.layout(), Some(&value));
}

/// The same for a type that has only `Debug`.
pub fn debug_variable<T: Debug + ?Sized>(probe: Probe, origin: Origin, name: &str, value: &T) {
    let is_shown = !is_opaque(std::any::type_name::<T>());
    note_variable(probe, origin, name, &Layout::Other, is_shown.then_some(&value));
}

/// The same for a variable whose value cannot be seen.
pub fn unseen_variable(probe: Probe, origin: Origin, name: &str) {
    note_variable(probe, origin, name, &Layout::Other, None);
}

fn note_variable(
    probe: Probe,
    origin: Origin,
    name: &str,
    layout: &Layout,
    value: Option<&dyn Debug>,
) {
    // Rows of numbers are drawn as a grid, or shown by their reads.
    let has_rows = matches!(layout, Layout::Rows(rows) if !rows.rows.is_empty());
    let value = value.filter(|_| !has_rows).map(text);
    with_recorder(&mut |recorder| {
        let look = recorder.look(layout, name);
        if !origin.declares() {
            recorder.events.extend(look.changed.into_iter().map(|part| {
                let (place, value, cells) = (part.place, part.value, Some(part.cells));
                Event::Write(Access { probe, place, value, cells, is_inferred: true })
            }));
        }
        let (name, value) = (name.to_owned(), value.clone());
        let grid = look.cells.filter(|_| has_rows).map(|cells| cells.grid);
        recorder.events.push(Event::Variable { probe, origin, name, value, grid });
    });
}

/// An index of the next [`read`] or [`write()`].
pub fn index<I: Debug>(index: I) -> I {
    note_index(&index);
    index
}

fn note_index(index: &dyn Debug) {
    let index = text(index);
    with_recorder(&mut |recorder| {
        recorder.indices.push(Index { text: index.clone(), depth: recorder.depth });
    });
}

/// A `value` has been found at the place that `template` describes, as `old[{}][{}]` does.
pub fn read<T: Traceable>(probe: Probe, template: &str, value: T) -> T {
    note_read(probe, template, &value.layout(), &value);
    value
}

fn note_read(probe: Probe, template: &str, layout: &Layout, value: &dyn Debug) {
    with_recorder(&mut |recorder| {
        if matches!(layout, Layout::Missing) && template.ends_with(KEY) {
            return recorder.lookup(probe, template, "None");
        }
        let place = recorder.place(template);
        let is_slice = place.rsplit(['[', '(']).next().is_some_and(|index| index.contains(".."));
        if matches!(layout, Layout::Number(_)) || (is_slice && matches!(layout, Layout::Row(_))) {
            let (value, cells) = (value::text(value), recorder.look(layout, &place).cells);
            recorder.events.push(Event::Read(Access {
                probe,
                place,
                value,
                cells,
                is_inferred: false,
            }));
        }
    });
}

/// A `get` that more follows, as in `old.get(y)?.get(x)`. If it finds something, it is a part of the
/// next [`read`].
pub fn in_a_chain<T>(probe: Probe, template: &str, value: Option<T>) -> Option<T> {
    if value.is_none() {
        note_lookup(probe, template, "None");
    }
    value
}

/// A `contains` has given this `answer`.
pub fn contains(probe: Probe, template: &str, answer: bool) -> bool {
    note_lookup(probe, template, if answer { "true" } else { "false" });
    answer
}

fn note_lookup(probe: Probe, template: &str, value: &str) {
    with_recorder(&mut |recorder| recorder.lookup(probe, template, value));
}

/// `target` is about to be written, through the result. The write is recorded when that is dropped.
pub fn write<'a, T: Traceable>(
    probe: Probe,
    template: &'a str,
    target: &'a mut T,
) -> Writing<'a, T> {
    Writing { probe, template, target }
}

/// See [`write()`].
pub struct Writing<'a, T: Traceable> {
    probe: Probe,
    template: &'a str,
    target: &'a mut T,
}

impl<T: Traceable> Deref for Writing<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.target
    }
}

impl<T: Traceable> DerefMut for Writing<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        self.target
    }
}

impl<T: Traceable> Drop for Writing<'_, T> {
    fn drop(&mut self) {
        note_write(self.probe, self.template, &self.target.layout(), &self.target);
    }
}

fn note_write(probe: Probe, template: &str, layout: &Layout, value: &dyn Debug) {
    let value = text(value);
    with_recorder(&mut |recorder| {
        let (place, value) = (recorder.place(template), value.clone());
        let cells = recorder.look(layout, &place).cells;
        recorder.events.push(Event::Write(Access {
            probe,
            place,
            value,
            cells,
            is_inferred: false,
        }));
    });
}

/// A function or a closure returns this `value`.
pub fn returned<T: Debug>(probe: Probe, value: T) -> T {
    note_return(probe, std::any::type_name::<T>(), &value);
    value
}

fn note_return(probe: Probe, type_name: &str, value: &dyn Debug) {
    if type_name != "()" && !is_opaque(type_name) {
        let value = text(value);
        push(&|| Event::Return { probe, value: value.clone() });
    }
}

/// Whether values of this type are not shown. An iterator would print its insides, and the others can
/// change behind a shared reference, where no probe sees it.
fn is_opaque(type_name: &str) -> bool {
    ["::iter::", "Iter", "::cell::", "::sync::"].iter().any(|part| type_name.contains(part))
}
