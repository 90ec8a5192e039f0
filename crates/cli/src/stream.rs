//! `life stream`: one `row-buffer` for each generation, chained.

use std::cell::RefCell;
use std::io::{self, BufWriter, Write};
use std::{iter, panic, thread};

use anyhow::{Context, Result, ensure};
use life_catalog::DEFAULT_MEMORY;
use life_formats::RowReader;

const MAX_GENERATIONS: u64 = 100_000;
const NAME: &str = "standard input";

pub(crate) fn stream(generations: u64) -> Result<()> {
    ensure!(
        generations <= MAX_GENERATIONS,
        "more than the limit of {MAX_GENERATIONS} generations in a stream; use `life run`"
    );
    // A row is pulled through a nested call for each generation.
    let stack = (1 << 20) + 2048 * generations as usize;
    if generations <= 200 {
        return pump(generations);
    }
    let worker = thread::Builder::new().stack_size(stack).spawn(move || pump(generations));
    let worker =
        worker.context("so many generations need a thread, and none starts; use 200 at a time")?;
    worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
}

fn pump(generations: u64) -> Result<()> {
    let mut reader =
        RowReader::new(io::stdin().lock()).map_err(|e| life_input::unreadable(NAME, &e))?;
    let failure = RefCell::new(None);
    let source = iter::from_fn(|| {
        next_row(&mut reader, generations).map_err(|e| failure.replace(Some(e))).ok()?
    });
    let mut rows: Box<dyn Iterator<Item = Vec<i32>>> = Box::new(source.fuse());
    for _ in 0..generations {
        rows = Box::new(life_catalog::next_rows(rows));
    }

    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut line = Vec::new();
    // After a bad row, the chain would go on as if the board ended there. Those rows are wrong.
    for row in rows.take_while(|_| failure.borrow().is_none()) {
        line.clear();
        line.extend(row.iter().map(|&cell| b'0' + cell as u8));
        line.push(b'\n');
        out.write_all(&line)?;
    }
    out.flush()?;
    failure.take().map_or(Ok(()), Err)
}

fn next_row(reader: &mut RowReader<'_>, generations: u64) -> Result<Option<Vec<i32>>> {
    let row = reader.next_row().map_err(|error| life_input::unreadable(NAME, &error))?;
    let width = row.map_or(0, <[u8]>::len) as u64;
    // Each generation holds three rows of four bytes a cell.
    ensure!(
        12 * width * generations <= DEFAULT_MEMORY as u64,
        "{generations} generations of rows of {width} need more than the limit of 2 GiB; use fewer at a time"
    );
    Ok(row.map(|cells| cells.iter().map(|&cell| cell.into()).collect()))
}
