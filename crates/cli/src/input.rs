//! From `BOARD`, `--infinite`, `--bounded` and `--size` to a world.

use anyhow::{Result, anyhow, bail, ensure};
use life_catalog::Approach;
use life_catalog::choice::{self, Known};
use life_catalog::memory::{SLACK, Size, check_conversion};
use life_formats::{Board, Pattern, ReadOptions, Rect, World};
use life_input::{MORE_MEMORY, Opened, soup_size};

use crate::args::Source;
use crate::messages;

/// For a soup of more bytes than this, the limit on memory is checked before the soup is made.
const LARGE_SOUP: u128 = 128 << 20;

/// What an input is for.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// To be written out as it is.
    Convert,
    /// To be run, by this approach or by any.
    Run(Option<&'static Approach>),
}

/// The input that `source` names, or else `default` does.
pub(crate) fn load(
    source: &Source,
    default: &str,
    purpose: Purpose,
    options: ReadOptions,
) -> Result<Opened> {
    let max_memory = options.max_memory;
    let argument = source.board.as_deref().unwrap_or(default.as_ref());
    let soup = soup_size(argument).map(|(width, height)| Size::of_soup(width, height));
    match (soup.filter(|size| size.bytes > LARGE_SOUP), purpose) {
        (Some(size), Purpose::Convert) if source.infinite => {
            check_plane(size, size.bytes, max_memory)?
        }
        // The board is freed before a run, but the approach then makes its own copy of the pattern.
        (Some(size), _) if source.infinite => {
            check_plane(size, size.bytes.max(size.pattern_bytes()), max_memory)?
        }
        (Some(size), Purpose::Run(approach)) => check_run(size, approach, max_memory)?,
        _ => {}
    }
    let options = ReadOptions { max_memory: max_memory.saturating_add(SLACK), ..options };
    let Opened { world, form, drawn, notes } = life_input::open(argument, options)?;
    let world = match (world, source.size) {
        (world, Some(size)) => World::Board(centered(&world, size)?),
        (World::Board(board), _) if source.infinite => {
            let size = Size::of(&board);
            check_plane(size, size.bytes, max_memory)?;
            World::Pattern(board.to_pattern(0, 0)?)
        }
        (World::Pattern(pattern), _) if source.bounded => World::Board(bounded(&pattern, drawn)?),
        (world, _) => world,
    };
    Ok(Opened { world, form, drawn, notes })
}

/// Checks that a board fits as a pattern, with so many bytes `besides`.
fn check_plane(size: Size, besides: u128, max_memory: usize) -> Result<()> {
    let fits = check_conversion(&[besides, size.pattern_bytes()], max_memory);
    fits.map(drop).map_err(|error| anyhow!("`--infinite` {error}; {MORE_MEMORY}"))
}

fn check_run(size: Size, approach: Option<&'static Approach>, max_memory: usize) -> Result<()> {
    let approach = approach.unwrap_or_else(|| choice::for_a_crowded_board(size, max_memory));
    let known = Known { size: Some(size), world: None, generations: 1, max_memory };
    approach
        .check(size, max_memory)
        .map_err(|error| messages::failure(&[approach.name], &error, &known))
}

fn bounded(pattern: &Pattern, drawn: Option<Rect>) -> Result<Board> {
    let frame = drawn.unwrap_or_else(|| pattern.bounds());
    let Rect { width, height, .. } = frame;
    let board = pattern.to_board(frame);
    let board = board.map_err(|limit| {
        anyhow!("--bounded makes it {width}x{height}, {limit}; leave it on the plane")
    })?;
    ensure!(
        board.population() == pattern.population(),
        "some live cells lie outside the {width}x{height} of the header; fix that, or use `--size`"
    );
    Ok(board)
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
