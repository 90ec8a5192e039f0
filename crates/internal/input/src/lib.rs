//! From a `BOARD`, as the command, the benchmarks and the study page take one, to a world.
//!
//! This crate is internal. It offers no stable interface, and any release may change it.

#[cfg(test)]
mod tests;
pub mod words;

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use life_formats::read_with;
use life_formats::{BUILTINS, Board, Cause, Form, Input, Limit, Notes, ReadError, Rect, World};

pub use life_formats::ReadOptions;

/// LeetCode's first example, as a `BOARD`.
pub const LEETCODE_EXAMPLE: &str = "[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]";

/// The workaround for a limit on memory.
pub const MORE_MEMORY: &str = "raise `--max-memory`";
const SMALLER_BOARD: &str = "use a smaller one, or `life stream` for rows of any number";

/// What a `BOARD` stands for.
pub struct Opened {
    /// The cells.
    pub world: World,
    /// The output form that is most like it.
    pub form: Form,
    /// As in [`life_formats::Input`].
    pub drawn: Option<Rect>,
    /// As in [`life_formats::Input`].
    pub notes: Notes,
}

/// Opens a file, `-`, a literal, a built-in name or a soup.
///
/// # Errors
///
/// In words for the user, if it is none of those or cannot be read.
pub fn open(argument: &OsStr, options: ReadOptions) -> Result<Opened> {
    let read = |source: &mut dyn Read, name: &str| {
        let Input { world, form, drawn, notes, .. } =
            read_with(source, options).map_err(|error| unreadable(name, &error))?;
        Ok(Opened { world, form, drawn, notes })
    };
    let (path, text) = (Path::new(argument), argument.to_string_lossy());
    if text == "-" {
        return read(&mut io::stdin().lock(), "standard input");
    }
    let file =
        if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    let error = match file {
        Ok(mut file) => return read(&mut file, &text),
        Err(error) if path.is_file() => return Err(error).context(text.into_owned()),
        Err(error) => error,
    };
    let name = words::canonical(&text);
    let made = |world, form| Ok(Opened { world, form, drawn: None, notes: Notes::default() });
    if let Some(description) = name.strip_prefix("soup:") {
        let board = soup(description, options.max_memory).context(text.into_owned())?;
        return made(World::Board(board), Form::Grid);
    }
    if let Some(builtin) = BUILTINS.iter().find(|builtin| builtin.name == name) {
        return made(builtin.world(), Form::Cells);
    }
    if text.contains(['[', '{', '$', '!', '\n']) || text.chars().all(|c| "01,; ".contains(c)) {
        let literal = read(&mut text.as_bytes(), "the argument");
        if literal.is_ok() || !is_like_a_path(&text) {
            return literal;
        }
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
pub fn reach(world: &World) -> Rect {
    world.frame().grown(matches!(world, World::Pattern(_)).into())
}

/// The width and the height of the soup that [`open`] would make of `argument`, if it would make one.
pub fn soup_size(argument: &OsStr) -> Option<(u64, u64)> {
    let name = words::canonical(argument.to_str().filter(|text| !Path::new(text).is_file())?);
    let (width, height) = words::size(name.strip_prefix("soup:")?.split(':').next()?).ok()?;
    let frame = Rect { width: width.into(), height: height.into(), ..Rect::default() };
    Board::check_frame(frame).ok().map(|()| (width, height))
}

/// The seeded soups with this side that races are run on. A processor can learn the branches of one
/// small board by heart, so a small side gets many.
///
/// # Panics
///
/// If the side is 0, or past the limit of a board.
pub fn soups(side: usize) -> Vec<Vec<Vec<i32>>> {
    let count = (1_usize << 16).div_ceil(side * side) as u64;
    let soup = |seed| Board::soup(side, side, seed).expect("within the limit").to_rows();
    (0..count).map(soup).collect()
}

/// `glider[1].rle` and `old/a$b` are, although they hold a literal's marks.
fn is_like_a_path(text: &str) -> bool {
    let is_extension = |end: &str| {
        (2..=5).contains(&end.len())
            && end.starts_with(char::is_alphabetic)
            && end.chars().all(char::is_alphanumeric)
    };
    let is_indexed_name =
        text.starts_with(char::is_alphabetic) && text.matches(['[', '{']).count() == 1;
    !text.contains(['\n', '='])
        && !text.contains("]]")
        && (text.rsplit_once('.').is_some_and(|(_, end)| is_extension(end))
            || text.contains('/')
            || is_indexed_name)
}

/// Says what is wrong with the input called `name` and, for a limit, the workaround.
pub fn unreadable(name: &str, error: &ReadError) -> anyhow::Error {
    let (ReadError::Limit(limit) | ReadError::Invalid { cause: Cause::Limit(limit), .. }) = error
    else {
        return anyhow!("{name}: {error}");
    };
    let workaround = match limit {
        Limit::Board => SMALLER_BOARD,
        Limit::Plane => "move the pattern nearer to (0, 0)",
        Limit::Memory => MORE_MEMORY,
        Limit::Text => "macrocell (.mc) holds larger patterns, and `life stream` taller boards",
        _ => "macrocell (.mc) holds larger patterns",
    };
    anyhow!("{name}: {error}; {workaround}")
}

/// `WxH` or `WxH:SEED`.
fn soup(description: &str, room: usize) -> Result<Board> {
    let (size, seed) = description.split_once(':').unwrap_or((description, "0"));
    let (width, height) = words::size(size).map_err(anyhow::Error::msg)?;
    let seed = seed.parse().map_err(|_| anyhow!("the seed must be a whole number below 2^64"))?;
    let frame = Rect { width: width.into(), height: height.into(), ..Rect::default() };
    Board::check_frame(frame).map_err(|limit| anyhow!("{limit}; {SMALLER_BOARD}"))?;
    ensure!(8 * width.div_ceil(64) * height <= room as u64, "{}; {MORE_MEMORY}", Limit::Memory);
    Ok(Board::soup(width as usize, height as usize, seed)?)
}
