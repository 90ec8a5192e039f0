//! The readers and writers, through the public interface.

mod accepted;
mod around;
mod limits;
mod lost_rows;
mod meant;
mod notes;
mod properties;
mod refused;
mod saved;
mod wild;
mod written;

use life_formats::{Form, Input, ReadError, ReadOptions, RowReader, World};
use life_formats::{read, read_with, write, write_with_notes};
use proptest::prelude::ProptestConfig;

/// A twentieth of the `cases`, unless `LIFE_FULL_TESTS` is set, as it is in `.ci/run`.
fn seeded(cases: u32) -> ProptestConfig {
    let cases = if std::env::var_os("LIFE_FULL_TESTS").is_some() { cases } else { cases / 20 };
    let rng_seed = proptest::test_runner::RngSeed::Fixed(289);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn world(bytes: impl AsRef<[u8]>) -> World {
    read(bytes.as_ref()).unwrap_or_else(|error| panic!("{error}")).world
}

fn error(bytes: impl AsRef<[u8]>) -> String {
    read(bytes.as_ref()).expect_err("it should be refused").to_string()
}

fn streamed(text: &str) -> Result<Vec<Vec<i32>>, String> {
    let (mut reader, mut rows) = (RowReader::new(text.as_bytes()).unwrap(), Vec::new());
    while let Some(row) = reader.next_row().map_err(|error| error.to_string())? {
        rows.push(row.iter().map(|&cell| cell.into()).collect());
    }
    Ok(rows)
}

fn text(world: &World, form: Form) -> String {
    let mut out = Vec::new();
    write(world, form, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn with_notes(bytes: impl AsRef<[u8]>, max_memory: usize) -> Result<Input, ReadError> {
    read_with(bytes.as_ref(), ReadOptions { max_memory, keep_notes: true })
}

/// What `-o` would write.
fn saved(bytes: impl AsRef<[u8]>, form: Form) -> String {
    let (input, mut out) = (with_notes(bytes, 1 << 20).unwrap(), Vec::new());
    write_with_notes(&input.world, &input.notes, form, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut zipped, bytes).unwrap();
    zipped.finish().unwrap()
}

/// A valid text in each format.
const SAMPLES: [&str; 10] = [
    "board = [[0, 1, 1],\n [1, 0, 0]];\n",
    "Title\n0, 1, 1\n1, 0, 0\n",
    "011\n100\n",
    "!Name: sample\n.OO\n\nO\n",
    "#C Sample\n#CXRLE Pos=-1,-2\nx = 3, y = 3, rule = B3/S23:P9,9\nb2o2$\no!\n",
    "#Life 1.05\n#N\n#P -1 -2\n.**\n*\n",
    "#Life 1.06\n-1 2\n30 4\n",
    "[M2] (sample)\n#R B3/S23\n.**$*$\n4 1 0 0 1\n5 0 2 2 0\n",
    "{\"name\": \"sample\", \"rule\": {\"b\": [3], \"s\": [2, 3]}, \"a\": [[0, 1]]}\n",
    "Sample\n# comment\n.##\n#..\n",
];
