//! From a `BOARD`, as the command, the benchmarks and the study page take one, to a world.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use life_formats::{BUILTINS, Board, Cause, Form, Limit, ReadError, World};

use crate::words;

/// LeetCode's first example, as a `BOARD`.
pub const LEETCODE_EXAMPLE: &str = "[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]";

const SMALLER_BOARD: &str = "use a smaller one, or `life stream` for rows of any number";

/// What a `BOARD` stands for.
pub struct Opened {
    /// The cells.
    pub world: World,
    /// The output form that is most like it.
    pub form: Form,
    /// What the user should be told, each with the input's name.
    pub warnings: Vec<String>,
}

/// Opens a file, `-`, a literal, a built-in name or a soup.
///
/// # Errors
///
/// In words for the user, if it is none of those or cannot be read.
pub fn open(argument: &OsStr) -> Result<Opened> {
    let (path, text) = (Path::new(argument), argument.to_string_lossy());
    if text == "-" {
        return read(io::stdin().lock(), "standard input");
    }
    let file =
        if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    let error = match file {
        Ok(file) => return read(file, &text),
        Err(error) if path.is_file() => return Err(error).context(text.into_owned()),
        Err(error) => error,
    };
    let name = words::canonical(&text);
    let made = |world, form| Ok(Opened { world, form, warnings: Vec::new() });
    if let Some(description) = name.strip_prefix("soup:") {
        return made(World::Board(soup(description).context(text.into_owned())?), Form::Grid);
    }
    if let Some(builtin) = BUILTINS.iter().find(|builtin| builtin.name == name) {
        return made(builtin.world(), Form::Cells);
    }
    if text.contains(['[', '{', '$', '!', '\n']) || text.chars().all(|c| "01,; ".contains(c)) {
        return read(text.as_bytes(), "the argument");
    }
    if error.kind() != io::ErrorKind::NotFound {
        return Err(error).context(text.into_owned());
    }
    match words::closest(&name, BUILTINS.iter().map(|builtin| builtin.name)) {
        Some(guess) => bail!("{text}: no such file or built-in pattern; did you mean {guess}?"),
        None => bail!("{text}: no such file or built-in pattern; `life list` shows the patterns"),
    }
}

/// The cells that one generation can touch: a whole board, or a pattern with a dead cell all round.
pub fn reach(world: &World) -> life_formats::Rect {
    world.frame().grown(matches!(world, World::Pattern(_)).into())
}

fn read(source: impl Read, name: &str) -> Result<Opened> {
    let input = life_formats::read(source).map_err(|error| unreadable(name, &error))?;
    let warnings = input.warnings.iter().map(|warning| format!("{name}: {warning}")).collect();
    Ok(Opened { world: input.world, form: input.form, warnings })
}

/// Says what is wrong with the input called `name` and, for a limit, the way round it.
pub fn unreadable(name: &str, error: &ReadError) -> anyhow::Error {
    let (ReadError::Limit(limit) | ReadError::Invalid { cause: Cause::Limit(limit), .. }) = error
    else {
        return anyhow!("{name}: {error}");
    };
    let way_round = match limit {
        Limit::Board => SMALLER_BOARD,
        Limit::Plane => "move the pattern nearer to (0, 0)",
        Limit::Text => "macrocell (.mc) holds larger patterns, and `life stream` taller boards",
        _ => "macrocell (.mc) holds larger patterns",
    };
    anyhow!("{name}: {error}; {way_round}")
}

/// `WxH` or `WxH:SEED`.
fn soup(description: &str) -> Result<Board> {
    let (size, seed) = description.split_once(':').unwrap_or((description, "0"));
    let (width, height) = words::size(size).map_err(anyhow::Error::msg)?;
    let seed = seed.parse().map_err(|_| anyhow!("the seed must be a whole number below 2^64"))?;
    let side = |side| usize::try_from(side).unwrap_or(usize::MAX);
    Board::soup(side(width), side(height), seed)
        .map_err(|limit| anyhow!("{limit}; {SMALLER_BOARD}"))
}
