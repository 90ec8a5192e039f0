//! From `BOARD`, `--infinite` and `--size` to a world.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use life_formats::{BUILTINS, Board, Cause, Form, Limit, ReadError, Rect, World};

use crate::args::Source;
use crate::{messages, values};

pub(crate) const LEETCODE_EXAMPLE: &str = "[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]";

const SMALLER_BOARD: &str = "use a smaller one, or `life stream` for rows of any number";

/// The world that `source` names, or else `default` does, and the form that is most like it.
pub(crate) fn load(source: &Source, default: &str) -> Result<(World, Form)> {
    let (world, form) = open(source.board.as_deref().unwrap_or(default.as_ref()))?;
    let world = match (world, source.size) {
        (world, Some(size)) => World::Board(centered(&world, size)?),
        (World::Board(board), _) if source.infinite => World::Pattern(board.to_pattern(0, 0)?),
        (world, _) => world,
    };
    Ok((world, form))
}

fn open(argument: &OsStr) -> Result<(World, Form)> {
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
    let name = values::canonical(&text);
    if let Some(description) = name.strip_prefix("soup:") {
        return Ok((World::Board(soup(description).context(text.into_owned())?), Form::Grid));
    }
    if let Some(builtin) = BUILTINS.iter().find(|builtin| builtin.name == name) {
        return Ok((builtin.world(), Form::Cells));
    }
    if text.contains(['[', '{', '$', '!', '\n']) || text.chars().all(|c| "01,; ".contains(c)) {
        return read(text.as_bytes(), "the argument");
    }
    if error.kind() != io::ErrorKind::NotFound {
        return Err(error).context(text.into_owned());
    }
    match values::closest(&name, BUILTINS.iter().map(|builtin| builtin.name)) {
        Some(guess) => bail!("{text}: no such file or built-in pattern; did you mean {guess}?"),
        None => bail!("{text}: no such file or built-in pattern; `life list` shows the patterns"),
    }
}

fn read(source: impl Read, name: &str) -> Result<(World, Form)> {
    let input = life_formats::read(source).map_err(|error| unreadable(name, &error))?;
    for warning in input.warnings {
        messages::say("warning", format_args!("{name}: {warning}"));
    }
    Ok((input.world, input.form))
}

/// Says what is wrong with the input called `name` and, for a limit, the way round it.
pub(crate) fn unreadable(name: &str, error: &ReadError) -> anyhow::Error {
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
    let (width, height) = values::size(size).map_err(anyhow::Error::msg)?;
    let seed = seed.parse().map_err(|_| anyhow!("the seed must be a whole number below 2^64"))?;
    let side = |side| usize::try_from(side).unwrap_or(usize::MAX);
    Board::soup(side(width), side(height), seed)
        .map_err(|limit| anyhow!("{limit}; {SMALLER_BOARD}"))
}

fn centered(world: &World, (width, height): (u64, u64)) -> Result<Board> {
    let (inner, width, height) = (world.frame(), i128::from(width), i128::from(height));
    if inner.width > width || inner.height > height {
        bail!(
            "the input is {}x{}, which does not fit in --size {width}x{height}",
            inner.width,
            inner.height
        );
    }
    let left = inner.left - (width - inner.width) / 2;
    let top = inner.top - (height - inner.height) / 2;
    let board = world.to_board(Rect { left, top, width, height });
    board.map_err(|limit| {
        anyhow!("--size {width}x{height} is {limit}; use a smaller one, or the plane")
    })
}
