//! Events as text, for their way from the traced program to the tracer: a line for each event, and a
//! tab between its fields. This spares every reader the time to build serde's derive macros.

use std::str::{FromStr, Split};

use super::event::{Access, Block, Cells, Event, Grid, Jump, Origin, Probe};

/// Writes each variant as its name. One that is missing from the list does not compile.
macro_rules! by_name {
    ($kind:ident: $($variant:ident)*) => {
        impl $kind {
            fn name(self) -> &'static str {
                match self { $(Self::$variant => stringify!($variant),)* }
            }
        }

        impl FromStr for $kind {
            type Err = ();

            fn from_str(name: &str) -> Result<Self, ()> {
                match name { $(stringify!($variant) => Ok(Self::$variant),)* _ => Err(()) }
            }
        }
    };
}
by_name!(Block: Function Closure Loop Plain);
by_name!(Jump: Break Continue Return);
by_name!(Origin: Let Parameter Loop Captured Assignment Update Lent);

pub(crate) fn to_text(events: &[Event]) -> String {
    events.iter().map(|event| line(event) + "\n").collect()
}

pub(crate) fn from_text(text: &str) -> Option<Vec<Event>> {
    text.lines().map(|line| Fields(line.split('\t')).event()).collect()
}

/// A number that is missing is an empty field. A text that may be missing comes last.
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
        Event::Enter { probe, block } => format!("enter\t{}\t{}", at(probe), block.name()),
        Event::Leave => "leave".to_owned(),
        Event::Variable { probe, origin, name, value, grid } => {
            let grid = grid.map_or(String::new(), |grid| grid.to_string());
            let value = value.as_ref().map_or(String::new(), |value| format!("\t{value}"));
            format!("variable\t{}\t{}\t{name}\t{grid}{value}", at(probe), origin.name())
        }
        Event::Read(read) => format!("read\t{}", access(read)),
        Event::Write(write) => format!("write\t{}", access(write)),
        Event::Lookup { probe, call, key, value } => {
            format!("lookup\t{}\t{call}\t{key}\t{value}", at(probe))
        }
        Event::Return { probe, value } => format!("return\t{}\t{value}", at(probe)),
        Event::Jump { probe, jump } => format!("jump\t{}\t{}", at(probe), jump.name()),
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
            "enter" => Event::Enter { probe: self.probe()?, block: self.next()? },
            "leave" => Event::Leave,
            "variable" => Event::Variable {
                probe: self.probe()?,
                origin: self.next()?,
                name: self.next()?,
                grid: self.next(),
                value: self.next(),
            },
            "read" => Event::Read(self.access()?),
            "write" => Event::Write(self.access()?),
            "lookup" => Event::Lookup {
                probe: self.probe()?,
                call: self.next()?,
                key: self.next()?,
                value: self.next()?,
            },
            "return" => Event::Return { probe: self.probe()?, value: self.next()? },
            "jump" => Event::Jump { probe: self.probe()?, jump: self.next()? },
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

    fn next<T: FromStr>(&mut self) -> Option<T> {
        self.0.next()?.parse().ok()
    }
}
