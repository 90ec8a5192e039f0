//! Finding out whose turn it is.
//!
//! A cell's turn may neither read nor write that cell, but two variables still hold its row and its
//! column. So for each block of the code, this looks for two variables that say where the block's
//! reads and writes are. A turn is one pass through the outermost block that has such a pair.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use life_harness::recorder::{Event, kind};

use super::{Run, access};

/// For each block that is about one cell, by its place in the text: how it names that cell.
pub(super) struct Turns(HashMap<String, Pair>);

#[derive(Clone)]
struct Pair {
    /// The variables of the row and the column.
    names: [String; 2],
    /// What they count from. It is 1 in a copy that has a border.
    first: i64,
}

pub(super) struct Turn<'a> {
    /// Its place in reading order.
    pub(super) cell: usize,
    pub(super) events: Range<usize>,
    /// The variables from outside that hold whole numbers as it begins, apart from its pair.
    pub(super) inherited: Vec<(&'a str, i64)>,
}

/// One pass through a block.
struct Pass<'a> {
    run: &'a Run,
    block: &'a str,
    events: Range<usize>,
    /// The whole numbers in the variables from outside as it begins, and then in its own.
    numbers: Vec<(&'a str, i64)>,
    outside: usize,
}

impl Turns {
    pub(super) fn find(samples: &[Run]) -> Self {
        let mut blocks: HashMap<&str, Vec<Pass<'_>>> = HashMap::new();
        for pass in samples.iter().flat_map(passes) {
            blocks.entry(pass.block).or_default().push(pass);
        }
        let with_pair =
            |(block, passes): (&str, Vec<_>)| Some((block.to_owned(), best_pair(&passes)?));
        Self(blocks.into_iter().filter_map(with_pair).collect())
    }

    /// The turns of a run, in order.
    pub(super) fn of<'a>(&self, run: &'a Run) -> Vec<Turn<'a>> {
        let mut turns: Vec<Turn<'a>> = Vec::new();
        for pass in passes(run) {
            let is_inside =
                turns.last().is_some_and(|turn| turn.events.contains(&pass.events.start));
            let Some(pair) = self.0.get(pass.block).filter(|_| !is_inside) else { continue };
            let Some((row, col)) = pass.place(pair) else { continue };
            let mut inherited = pass.numbers[..pass.outside].to_vec();
            inherited.retain(|(name, _)| !pair.names.iter().any(|it| it == name));
            turns.push(Turn {
                cell: row * run.board[0].len() + col,
                events: pass.events,
                inherited,
            });
        }
        turns
    }
}

impl Pass<'_> {
    /// The cell that `pair` names, if it is on the board.
    fn place(&self, Pair { names, first }: &Pair) -> Option<(usize, usize)> {
        let index = |name: &str| {
            let (_, value) = self.numbers.iter().rfind(|number| number.0 == name)?;
            usize::try_from(value.checked_sub(*first)?).ok()
        };
        let (row, col) = (index(&names[0])?, index(&names[1])?);
        self.run.board.get(row)?.get(col).map(|_| (row, col))
    }
}

/// The pair that most of the reads and writes in the `passes` of one block are next to. If it has
/// none that were seen, it is a pair that goes through every cell.
fn best_pair(passes: &[Pass<'_>]) -> Option<Pair> {
    let places = |pass: &Pass<'_>| {
        let accesses = pass.run.events[pass.events.clone()].iter().filter_map(access);
        Vec::from_iter(accesses.map(|access| pass.run.place(access.cell)))
    };
    let accessed = Vec::from_iter(passes.iter().map(places));
    let total: usize = accessed.iter().map(Vec::len).sum();
    let score = |pair: &Pair| {
        let (mut near, mut exact, mut named) = (0, 0, HashSet::new());
        for (pass, accessed) in passes.iter().zip(&accessed) {
            let Some((row, col)) = pass.place(pair) else { continue };
            named.insert((row, col));
            near += accessed
                .iter()
                .filter(|(r, c)| r.abs_diff(row) <= 1 && c.abs_diff(col) <= 1)
                .count();
            exact += accessed.iter().filter(|&&place| place == (row, col)).count();
        }
        // Not all of them, since wrong code may read across an edge.
        let fits = if total > 0 {
            10 * near >= 6 * total
        } else {
            named.len() >= passes[0].run.board.concat().len()
        };
        (fits && named.len() > 1).then_some((near + exact, named.len()))
    };
    // Of two pairs with the same score, the one whose variables were declared first wins.
    let names = || passes[0].numbers.iter().rev().map(|number| number.0);
    let pairs = names().flat_map(|row| names().map(move |col| [row, col].map(String::from)));
    let pairs = pairs.flat_map(|names| [1, 0].map(|first| Pair { names: names.clone(), first }));
    pairs.filter_map(|pair| Some((score(&pair)?, pair))).max_by_key(|it| it.0).map(|it| it.1)
}

/// Every pass through a block, in the order in which they begin.
fn passes(run: &Run) -> Vec<Pass<'_>> {
    let (mut passes, mut open, mut variables) =
        (Vec::<Pass<'_>>::new(), Vec::new(), Variables::default());
    for (index, event @ (what, _, name, text, _)) in run.events.iter().enumerate() {
        variables.follow(event);
        match (*what, open.last()) {
            (kind::ENTER, _) => {
                // Deep recursion has thousands of variables, of which only the nearest matter.
                let nearest = &variables.all[variables.all.len().saturating_sub(24)..];
                let numbers = Vec::from_iter(
                    nearest.iter().filter_map(|it| Some((it.0, it.1.parse().ok()?))),
                );
                let (events, outside) = (index..run.events.len(), numbers.len());
                open.push(passes.len());
                passes.push(Pass { run, block: name, events, numbers, outside });
            }
            (kind::LEAVE, Some(&pass)) => {
                passes[pass].events.end = index + 1;
                open.pop();
            }
            (kind::PARAMETER | kind::LET, Some(&pass)) => {
                passes[pass].numbers.extend(text.parse().map(|value| (name.as_str(), value)));
            }
            _ => {}
        }
    }
    passes
}

/// The variables at some moment of a run.
#[derive(Default)]
pub(super) struct Variables<'a> {
    /// Their names and values, the newest last.
    pub(super) all: Vec<(&'a str, &'a str)>,
    /// For each open block, how many of them are from outside it.
    starts: Vec<usize>,
}

impl<'a> Variables<'a> {
    pub(super) fn follow(&mut self, (what, _, name, value, _): &'a Event) {
        match *what {
            kind::ENTER => self.starts.push(self.all.len()),
            kind::LEAVE => self.all.truncate(self.starts.pop().unwrap_or_default()),
            kind::PARAMETER | kind::LET => self.all.push((name, value)),
            kind::ASSIGN | kind::UPDATE => match self.all.iter_mut().rfind(|it| it.0 == name) {
                Some(variable) => variable.1 = value,
                None => self.all.push((name, value)),
            },
            _ => {}
        }
    }
}
