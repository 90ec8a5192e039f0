//! Events as text, for their way from the traced program to the tracer: a line for each event, and a
//! tab between its fields. This spares every reader the time to build serde's derive macros.

use std::str::{FromStr, Split};

use super::event::{Access, Block, Cells, Event, Grid, Jump, Origin, Probe};

// A variant is written as its place in these lists, which are in the order of the enums.
const BLOCKS: [Block; 4] = [Block::Function, Block::Closure, Block::Loop, Block::Plain];
const JUMPS: [Jump; 3] = [Jump::Break, Jump::Continue, Jump::Return];
const ORIGINS: [Origin; 7] = {
    use Origin::{Assignment, Captured, Lent, Let, Loop, Parameter, Update};
    [Let, Parameter, Loop, Captured, Assignment, Update, Lent]
};

pub(crate) fn to_text(events: &[Event]) -> String {
    events.iter().map(|event| line(event) + "\n").collect()
}

pub(crate) fn from_text(text: &str) -> Option<Vec<Event>> {
    text.lines().map(|line| Fields(line.split('\t')).event()).collect()
}

/// A field that may be missing comes last.
fn line(event: &Event) -> String {
    let at = |Probe { id, line }: &Probe| format!("{id}\t{line}");
    let access = |Access { probe, place, value, cells, is_inferred }: &Access| {
        let cells = cells.as_ref().map_or(String::new(), |Cells { grid, range }| {
            format!("\t{grid}\t{}\t{}", range.start, range.end)
        });
        format!("{}\t{place}\t{value}\t{is_inferred}{cells}", at(probe))
    };
    match event {
        Event::Statement { probe } => format!("statement\t{}", at(probe)),
        Event::Enter { probe, block } => format!("enter\t{}\t{}", at(probe), *block as u8),
        Event::Leave => "leave".to_owned(),
        Event::Variable { probe, origin, name, value } => {
            let value = value.as_ref().map_or(String::new(), |value| format!("\t{value}"));
            format!("variable\t{}\t{}\t{name}{value}", at(probe), *origin as u8)
        }
        Event::Read(read) => format!("read\t{}", access(read)),
        Event::Write(write) => format!("write\t{}", access(write)),
        Event::Return { probe, value } => format!("return\t{}\t{value}", at(probe)),
        Event::Jump { probe, jump } => format!("jump\t{}\t{}", at(probe), *jump as u8),
        Event::NewGrid(Grid { name, border, cells }) => {
            let cells = String::from_iter(cells.iter().map(|cell| format!("\t{cell}")));
            format!("grid\t{name}\t{border}{cells}")
        }
        Event::Cell { grid, index, value } => format!("cell\t{grid}\t{index}\t{value}"),
        Event::GridGone { grid } => format!("gone\t{grid}"),
    }
}

struct Fields<'a>(Split<'a, char>);

impl Fields<'_> {
    fn event(&mut self) -> Option<Event> {
        Some(match self.0.next()? {
            "statement" => Event::Statement { probe: self.probe()? },
            "enter" => Event::Enter { probe: self.probe()?, block: self.one_of(&BLOCKS)? },
            "leave" => Event::Leave,
            "variable" => Event::Variable {
                probe: self.probe()?,
                origin: self.one_of(&ORIGINS)?,
                name: self.next()?,
                value: self.next(),
            },
            "read" => Event::Read(self.access()?),
            "write" => Event::Write(self.access()?),
            "return" => Event::Return { probe: self.probe()?, value: self.next()? },
            "jump" => Event::Jump { probe: self.probe()?, jump: self.one_of(&JUMPS)? },
            "grid" => Event::NewGrid(Grid {
                name: self.next()?,
                border: self.next()?,
                cells: std::iter::from_fn(|| self.next()).collect(),
            }),
            "cell" => Event::Cell { grid: self.next()?, index: self.next()?, value: self.next()? },
            "gone" => Event::GridGone { grid: self.next()? },
            _ => return None,
        })
    }

    fn access(&mut self) -> Option<Access> {
        Some(Access {
            probe: self.probe()?,
            place: self.next()?,
            value: self.next()?,
            is_inferred: self.next()?,
            cells: self.cells(),
        })
    }

    fn cells(&mut self) -> Option<Cells> {
        Some(Cells { grid: self.next()?, range: self.next()?..self.next()? })
    }

    fn probe(&mut self) -> Option<Probe> {
        Some(Probe { id: self.next()?, line: self.next()? })
    }

    fn one_of<T: Copy>(&mut self, variants: &[T]) -> Option<T> {
        variants.get(self.next::<usize>()?).copied()
    }

    fn next<T: FromStr>(&mut self) -> Option<T> {
        self.0.next()?.parse().ok()
    }
}
