//! The seeded inputs of the benchmarks.

use std::sync::OnceLock;
use std::{env, path::Path};

use anyhow::{Context, Result};
use life_formats::{BUILTINS, Board, World};
use life_input::{ReadOptions, open, reach, soups};
use life_judge::Rows;

use crate::kata;

/// An input, by description.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Input {
    /// A half-live board with this side.
    Soup(usize),
    /// A board of [`SPARSE_SIDE`] on which one cell in 2^this is live.
    Thin(u32),
    /// A board with this side, and four gliders.
    Gliders(usize),
    /// The boards with this name in `kata.rs`.
    Kata(&'static str),
    /// The reader's own board: see [`load_own`].
    Own,
    /// A half-live square with this side, on the plane.
    SoupOnPlane(usize),
    /// The Gosper gun, on the plane.
    Gun,
}

/// The side of the boards that differ in density.
pub(crate) const SPARSE_SIDE: usize = 1024;

static OWN: OnceLock<Board> = OnceLock::new();

/// Reads the `BOARD` in the variable `LIFE_BOARD`, as `life` would, and says whether it is set.
pub(crate) fn load_own() -> Result<bool> {
    let Some(argument) = env::var_os("LIFE_BOARD") else { return Ok(false) };
    // Cargo starts a benchmark in `benches`. Look in the shell's folder, and then in the checkout's.
    let folders = env::var_os("PWD").into_iter().chain(["..".into()]);
    let mut files = folders.map(|folder| Path::new(&folder).join(&argument));
    let file = files.find(|file| file.exists() && !argument.is_empty());
    let opened = open(
        file.as_ref().map_or(&argument, |file| file.as_os_str()),
        ReadOptions::within(life_catalog::DEFAULT_MEMORY),
    );
    let opened = opened.context("LIFE_BOARD")?;
    let board = opened.world.to_board(reach(&opened.world)).context("LIFE_BOARD")?;
    OWN.get_or_init(|| board);
    Ok(true)
}

/// The boards of the kata's race, by name: the reader's own, or else those of `kata.rs`.
pub(crate) fn kata() -> Vec<(String, Input)> {
    match OWN.get() {
        Some(board) => vec![(format!("own-{}x{}", board.width(), board.height()), Input::Own)],
        None => kata::inputs().map(|(name, _)| (name.to_owned(), Input::Kata(name))).to_vec(),
    }
}

impl Input {
    /// Makes it.
    pub(crate) fn world(self) -> World {
        let soup = |side, seed| Board::soup(side, side, seed).expect("within the limit");
        let builtin = |name| BUILTINS.iter().find(|b| b.name == name).expect("a built-in").world();
        match self {
            Self::Soup(side) => World::Board(soup(side, 0)),
            Self::Thin(halvings) => {
                let soups: Vec<_> = (0..halvings).map(|i| soup(SPARSE_SIDE, i.into())).collect();
                square(SPARSE_SIDE, |x, y| soups.iter().all(|soup| soup.is_live(x, y)))
            }
            Self::Gliders(side) => {
                let glider = builtin("glider");
                let glider = glider.to_board(glider.frame()).expect("within the limit");
                let in_quarter = |place: usize| (place + side / 4) % (side / 2);
                square(side, |x, y| glider.is_live(in_quarter(x), in_quarter(y)))
            }
            Self::Kata(_) => {
                World::Board(Board::from_rows(&self.boards()[0]).expect("a rectangle"))
            }
            Self::Own => World::Board(OWN.get().expect("it is loaded before it is named").clone()),
            Self::SoupOnPlane(side) => {
                World::Pattern(soup(side, 0).to_pattern(0, 0).expect("on the plane"))
            }
            Self::Gun => builtin("gosper-gun"),
        }
    }

    /// The boards to time it on, in turn.
    pub(crate) fn boards(self) -> Vec<Rows> {
        match self {
            Self::Soup(side) => soups(side),
            Self::Kata(name) => {
                kata::inputs().into_iter().find(|it| it.0 == name).expect("a name of it").1
            }
            _ => {
                let world = self.world();
                vec![world.to_board(world.frame()).expect("within the limit").to_rows()]
            }
        }
    }
}

fn square(side: usize, is_live: impl Fn(usize, usize) -> bool) -> World {
    let row = |y| (0..side).map(|x| i32::from(is_live(x, y))).collect();
    let rows: Rows = (0..side).map(row).collect();
    World::Board(Board::from_rows(&rows).expect("a rectangle of 0 and 1"))
}
