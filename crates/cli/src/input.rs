//! From `BOARD`, `--infinite` and `--size` to a world.

use anyhow::{Result, anyhow, bail};
use life_catalog::input::{Opened, open};
use life_formats::{Board, Form, Rect, World};

use crate::args::Source;
use crate::messages;

/// The world that `source` names, or else `default` does, and the form that is most like it.
pub(crate) fn load(source: &Source, default: &str) -> Result<(World, Form)> {
    let Opened { world, form, warnings } =
        open(source.board.as_deref().unwrap_or(default.as_ref()))?;
    warnings.iter().for_each(|warning| messages::say("warning", warning));
    let world = match (world, source.size) {
        (world, Some(size)) => World::Board(centered(&world, size)?),
        (World::Board(board), _) if source.infinite => World::Pattern(board.to_pattern(0, 0)?),
        (world, _) => world,
    };
    Ok((world, form))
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
