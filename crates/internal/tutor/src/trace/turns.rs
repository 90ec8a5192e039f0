//! Finding out whose turn it is.
//!
//! A cell's turn may neither read nor write that cell, and a slip moves its reads. But two variables still
//! hold its row and its column. So for each loop, function and closure, this looks for two variables that
//! name the cells, and a turn is one pass through the outermost block that has them. If that calls
//! itself, each call has its own turns.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::run::{Cell, Pass, Run};

pub(crate) struct Turn {
    pub(crate) cell: Cell,
    pub(crate) steps: Range<usize>,
    /// The index of the pass that it is, or is a part of.
    pub(super) pass: usize,
}

impl Turn {
    /// The id of the loop, function or closure that it is a pass through.
    pub(crate) fn block(&self, run: &Run) -> usize {
        run.passes[self.pass].block
    }
}

/// For each block that is about one cell, by its id: how it names that cell.
pub(super) struct Namings(HashMap<usize, Naming>);

enum Naming {
    /// By its row and its column.
    Pair([Coordinate; 2]),
    /// By its place in reading order.
    Flat(Coordinate),
    /// It has no variables for it, but comes to every cell in reading order.
    InOrder,
}

#[derive(Clone, PartialEq)]
enum Coordinate {
    /// A variable, or that `part` of a tuple. It counts from `first`, which is 1 in a copy with a border.
    Variable { name: String, part: usize, first: i64 },
    /// The block is the code for the first row or column alone.
    First,
    /// The same for the last.
    Last,
}

/// A pass through one block, in one of the samples.
#[derive(Clone, Copy)]
struct Visit<'a> {
    /// Which sample it is in.
    sample: usize,
    /// How many passes through that block came before it there.
    number: usize,
    run: &'a Run,
    pass: &'a Pass,
}

const ROW: usize = 0;
const COLUMN: usize = 1;

impl Namings {
    pub(super) fn find(samples: &[Run]) -> Self {
        let mut blocks: HashMap<usize, Vec<Visit<'_>>> = HashMap::new();
        for (sample, run) in samples.iter().enumerate() {
            for visit in visits(sample, run) {
                blocks.entry(visit.pass.block).or_default().push(visit);
            }
        }
        let naming = |visits: &[Visit<'_>]| {
            by_covering(visits)
                .or_else(|| by_a_flat_index(visits))
                .or_else(|| by_their_order(visits))
                .or_else(|| by_accesses(visits))
        };
        Self(blocks.iter().filter_map(|(&block, visits)| Some((block, naming(visits)?))).collect())
    }

    /// The turns of a run, in order.
    pub(super) fn turns(&self, run: &Run) -> Vec<Turn> {
        let mut turns = Vec::new();
        // The passes that are under way, all through one block: there are several in a recursion.
        let mut open: Vec<Turns<'_>> = Vec::new();
        for (index, visit @ Visit { pass, .. }) in visits(0, run).enumerate() {
            while let Some(ended) = open.pop_if(|it| it.pass.steps.end <= pass.steps.start) {
                ended.end(&mut open, &mut turns);
            }
            let is_outermost = open.last().is_none_or(|outer| outer.pass.block == pass.block);
            let Some(naming) = self.0.get(&pass.block).filter(|_| is_outermost) else { continue };
            turns.extend(open.last().and_then(|outer| outer.up_to(pass.steps.start)));
            open.push(Turns { pass, index, cell: visit.cell(naming), from: pass.steps.start });
        }
        while let Some(ended) = open.pop() {
            ended.end(&mut open, &mut turns);
        }
        with_turns_for_other_writes(run, turns)
    }
}

/// A pass whose turns are being found. It has one before each call of itself, and one after the last.
struct Turns<'a> {
    pass: &'a Pass,
    index: usize,
    /// A pass for a place past the edge has none, and so no turn.
    cell: Option<Cell>,
    /// The first of its steps that no turn has yet.
    from: usize,
}

impl Turns<'_> {
    fn up_to(&self, end: usize) -> Option<Turn> {
        let cell = self.cell.filter(|_| self.from < end)?;
        Some(Turn { cell, steps: self.from..end, pass: self.index })
    }

    /// Adds its last turn, and lets the last of the `open` passes go on.
    fn end(self, open: &mut [Self], turns: &mut Vec<Turn>) {
        turns.extend(self.up_to(self.pass.steps.end));
        if let Some(outer) = open.last_mut() {
            outer.from = self.pass.steps.end;
        }
    }
}

fn visits(sample: usize, run: &Run) -> impl Iterator<Item = Visit<'_>> {
    let mut so_far = HashMap::new();
    run.passes.iter().map(move |pass| {
        let number = *so_far.entry(pass.block).and_modify(|count| *count += 1).or_insert(0);
        Visit { sample, number, run, pass }
    })
}

/// Some code, such as that for one corner, is in no block that names a cell. There, a turn is what leads up to a write.
fn with_turns_for_other_writes(run: &Run, named: Vec<Turn>) -> Vec<Turn> {
    let (mut turns, mut named) = (Vec::<Turn>::new(), named.into_iter().peekable());
    for (index, step) in run.steps.iter().enumerate() {
        turns.extend(named.next_if(|turn| turn.steps.start == index));
        let free_from = turns.last().map_or(0, |turn| turn.steps.end);
        let written = step.write().filter(|write| !write.is_inferred && index >= free_from);
        let Some(cell) = written.and_then(|write| run.only_cell(write)) else { continue };
        let begun = &run.passes[..run.passes.partition_point(|pass| pass.steps.start <= index)];
        let Some(pass) = begun.iter().rposition(|pass| pass.steps.contains(&index)) else {
            continue;
        };
        turns.push(Turn { cell, steps: free_from.max(begun[pass].steps.start)..index + 1, pass });
    }
    turns
}

/// Two different variables that never name a place twice, and that reach all four edges and at most one
/// step past them. Only a board that is not square tells the row from the column.
fn by_covering(visits: &[Visit<'_>]) -> Option<Naming> {
    let visits = telling(visits);
    let spans_the_board = |coordinate: &Coordinate, axis| {
        visits.chunk_by(|a, b| a.side(axis) == b.side(axis)).all(|of_one_shape| {
            let side = of_one_shape[0].side(axis);
            let places =
                Vec::from_iter(of_one_shape.iter().filter_map(|it| it.value(coordinate, axis)));
            let reaches_both_edges = places.contains(&0) && places.contains(&(side - 1));
            reaches_both_edges && places.iter().all(|place| (-1..=side).contains(place))
        })
    };
    let pairs = pairs(&visits, &spans_the_board).into_iter();
    best(&visits, pairs.filter(|pair| names_no_place_twice(&visits, pair)))
}

/// One variable that goes through every cell's place in reading order.
fn by_a_flat_index(visits: &[Visit<'_>]) -> Option<Naming> {
    let visits = telling(visits);
    let counts_the_cells = |index: &Coordinate| {
        visits.chunk_by(|a, b| a.sample == b.sample).all(|visits| {
            let places = 0..visits[0].side(ROW) * visits[0].side(COLUMN);
            visits.iter().map(|visit| visit.value(index, ROW)).eq(places.map(Some))
        })
    };
    variables(&visits).into_iter().find(counts_the_cells).map(Naming::Flat)
}

/// As in `for cell in row`: there is a pass for each cell, and some write their cell, but none another.
fn by_their_order(visits: &[Visit<'_>]) -> Option<Naming> {
    let visits = telling(visits);
    let mut samples = visits.chunk_by(|a, b| a.sample == b.sample);
    let has_one_for_each =
        samples.all(|all| all.len() as i64 == all[0].side(ROW) * all[0].side(COLUMN));
    let writes_only_its_own = |visit: &Visit<'_>| {
        visit.written().iter().all(|&it| Some(it) == visit.cell(&Naming::InOrder))
    };
    let has_writes = visits.iter().any(|visit| !visit.written().is_empty());
    (has_one_for_each && has_writes && visits.iter().all(writes_only_its_own))
        .then_some(Naming::InOrder)
}

/// For a loop that skips cells: a pair that names just the cell that each pass writes or, if none writes,
/// one that all its reads are next to.
fn by_accesses(visits: &[Visit<'_>]) -> Option<Naming> {
    let writes = Vec::from_iter(visits.iter().map(Visit::written));
    let has_writes = writes.iter().any(|cells| !cells.is_empty());
    let (accessed, reach) =
        if has_writes { (writes, 0) } else { (visits.iter().map(Visit::read).collect(), 1) };
    accessed.iter().find(|cells| !cells.is_empty())?;
    let is_near_them = |coordinate: &Coordinate, axis| {
        visits.iter().zip(&accessed).all(|(visit, cells)| {
            let is_near = |&cell: &Cell| {
                let accessed = <[usize; 2]>::from(cell)[axis] as i64;
                visit.value(coordinate, axis).is_some_and(|at| at.abs_diff(accessed) <= reach)
            };
            cells.iter().all(is_near)
        })
    };
    let pairs = pairs(visits, &is_near_them).into_iter();
    best(visits, pairs.filter(|pair| has_writes || names_no_place_twice(visits, pair)))
}

/// Those on boards that are not square, in runs that came to their end.
fn telling<'a>(visits: &[Visit<'a>]) -> Vec<Visit<'a>> {
    let tells =
        |visit: &Visit<'_>| visit.run.result.is_some() && visit.side(ROW) != visit.side(COLUMN);
    visits.iter().copied().filter(tells).collect()
}

/// Each whole number that a block has in a variable, the oldest first.
fn variables(visits: &[Visit<'_>]) -> Vec<Coordinate> {
    let fullest = visits.iter().map(|visit| &visit.pass.variables).max_by_key(|all| all.len());
    let mut found = Vec::new();
    for variable in fullest.into_iter().flatten() {
        for part in 0..variable.value.as_ref().map_or(0, |value| value.integers().len()) {
            let name = || variable.name.clone();
            found.extend([0, 1].map(|first| Coordinate::Variable { name: name(), part, first }));
        }
    }
    found
}

/// Every row and column that each `fit` their axis, and that are two different things.
fn pairs(visits: &[Visit<'_>], fit: &dyn Fn(&Coordinate, usize) -> bool) -> Vec<[Coordinate; 2]> {
    use Coordinate::{First, Last, Variable};
    let all = [variables(visits), vec![First, Last]].concat();
    let [rows, columns] =
        [ROW, COLUMN].map(|axis| Vec::from_iter(all.iter().filter(|it| fit(it, axis))));
    let pairs =
        rows.iter().flat_map(|&row| columns.iter().map(|&column| [row.clone(), column.clone()]));
    let are_different = |pair: &[Coordinate; 2]| match pair {
        [Variable { name, part, .. }, Variable { name: other, part: other_part, .. }] => {
            (name, part) != (other, other_part)
        }
        [First | Last, First | Last] => false,
        _ => true,
    };
    pairs.filter(are_different).collect()
}

fn names_no_place_twice(visits: &[Visit<'_>], [row, column]: &[Coordinate; 2]) -> bool {
    let place = |it: &Visit<'_>| Some((it.sample, it.value(row, ROW)?, it.value(column, COLUMN)?));
    let mut named = HashSet::new();
    visits.iter().filter_map(place).all(|place| named.insert(place))
}

/// The pair that names the most cells, then the one whose cells are most often those that are written, then
/// read, and then the oldest.
fn best(
    visits: &[Visit<'_>],
    pairs: impl DoubleEndedIterator<Item = [Coordinate; 2]>,
) -> Option<Naming> {
    pairs.rev().map(Naming::Pair).max_by_key(|naming| {
        let named = Vec::from_iter(visits.iter().filter_map(|it| Some((it, it.cell(naming)?))));
        let written = named.iter().filter(|(visit, cell)| visit.written().contains(cell)).count();
        let read = named.iter().filter(|(visit, cell)| visit.read().contains(cell)).count();
        (named.len(), written, read)
    })
}

impl Visit<'_> {
    fn side(&self, axis: usize) -> i64 {
        [self.run.height(), self.run.width()][axis] as i64
    }

    fn value(&self, coordinate: &Coordinate, axis: usize) -> Option<i64> {
        match coordinate {
            Coordinate::First => Some(0),
            Coordinate::Last => Some(self.side(axis) - 1),
            Coordinate::Variable { name, part, first } => {
                let variable = self.pass.variables.iter().rfind(|it| it.name == *name)?;
                variable.value.as_ref()?.integers().get(*part)?.checked_sub(*first)
            }
        }
    }

    /// The cell that it names, if that is on the board.
    fn cell(&self, naming: &Naming) -> Option<Cell> {
        let index = |coordinate, axis| usize::try_from(self.value(coordinate, axis)?).ok();
        let in_reading_order = |index| (index / self.run.width(), index % self.run.width());
        let (row, column) = match naming {
            Naming::Pair([row, column]) => (index(row, ROW)?, index(column, COLUMN)?),
            Naming::Flat(flat) => in_reading_order(index(flat, ROW)?),
            Naming::InOrder => in_reading_order(self.number),
        };
        (row < self.run.height() && column < self.run.width()).then_some((row, column))
    }

    fn written(&self) -> Vec<Cell> {
        let steps = &self.run.steps[self.pass.steps.clone()];
        steps.iter().filter_map(|step| self.run.only_cell(step.write()?)).collect()
    }

    fn read(&self) -> Vec<Cell> {
        let steps = &self.run.steps[self.pass.steps.clone()];
        steps.iter().filter_map(|step| self.run.only_cell(step.read()?)).collect()
    }
}
