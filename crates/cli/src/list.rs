//! `life list`.

use std::io::{self, Write};

use anyhow::Result;
use life_catalog::{APPROACHES, Approach};
use life_formats::BUILTINS;

pub(crate) fn list() -> Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{:16}{:42}{:10}extra space", "approach", "idea", "time")?;
    for Approach { name, idea, time, space, .. } in APPROACHES.iter() {
        writeln!(out, "{name:15} {idea:41} {time:9} {space}")?;
    }
    writeln!(
        out,
        "\nA board has m rows of n cells. p is the live cells, t the tiles that hold them,\n\
         a those that are active, and d the distinct squares."
    )?;
    writeln!(out, "\n{:16}description", "pattern")?;
    for builtin in BUILTINS {
        writeln!(out, "{:15} {}", builtin.name, builtin.description)?;
    }
    Ok(())
}
