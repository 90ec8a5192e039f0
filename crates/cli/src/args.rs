//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser};
use life_catalog::Approach;
use life_formats::Form;

use crate::values;

/// Conway's Game of Life (LeetCode 289), computed in several ways
#[derive(Parser)]
#[command(name = "life", version)]
pub(crate) enum Command {
    /// Print generation N of a board or pattern
    Run(RunArgs),
    /// Run every approach, check that they agree, and time them [default BOARD: LeetCode's first example]
    Compare(CompareArgs),
    /// Show one generation from the inside [default BOARD: LeetCode's first example]
    Explain(ExplainArgs),
    /// Animate a board or pattern in the terminal
    #[command(mut_arg("board", |board| board.required(true)))]
    Play(PlayArgs),
    /// Advance rows of 0 and 1 from standard input, in memory that does not depend on the height
    Stream(Generations),
    /// List the approaches and the built-in patterns
    List,
}

#[derive(Args)]
pub(crate) struct RunArgs {
    #[command(flatten)]
    pub(crate) source: Source,
    #[command(flatten)]
    pub(crate) count: Generations,
    /// The approach [default: bit-parallel for a board, or tiles if it is mostly empty, or else one that has room; for a pattern, the faster of tiles and hashlife]
    #[arg(short, long, value_name = "NAME", value_parser = values::approach)]
    pub(crate) approach: Option<&'static Approach>,
    /// json, grid, csv, cells, rle, life106, mc or population [default: by FILE's extension, else like the input]
    #[arg(long, value_name = "FORM", value_parser = values::form)]
    pub(crate) to: Option<Form>,
    /// Write to this file, replacing it only once the result is whole
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) memory: Memory,
}

#[derive(Args)]
pub(crate) struct CompareArgs {
    #[command(flatten)]
    pub(crate) source: Source,
    #[command(flatten)]
    pub(crate) count: Generations,
    #[command(flatten)]
    pub(crate) choice: Approaches,
    /// Print the results as JSON
    #[arg(long)]
    pub(crate) json: bool,
    /// Give up on an approach after this long; checked between generations, and for an attempt at any time
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = values::seconds)]
    pub(crate) timeout: Duration,
    #[command(flatten)]
    pub(crate) memory: Memory,
}

#[derive(Args)]
pub(crate) struct ExplainArgs {
    #[command(flatten)]
    pub(crate) source: Source,
    #[command(flatten)]
    pub(crate) choice: Approaches,
}

#[derive(Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    pub(crate) source: Source,
    /// The approach [default: for a board, as in `run`; hashlife for a pattern]
    #[arg(short, long, value_name = "NAME", value_parser = values::approach)]
    pub(crate) approach: Option<&'static Approach>,
    /// Start paused, at generation 0
    #[arg(long)]
    pub(crate) paused: bool,
    #[command(flatten)]
    pub(crate) memory: Memory,
}

#[derive(Args)]
pub(crate) struct Source {
    #[arg(help = "A file, - for standard input, a literal such as '[[0,1],[1,1]]', a built-in \
                  name, or soup:WxH[:SEED]")]
    pub(crate) board: Option<OsString>,
    /// Put a board on the infinite plane, with its top-left at (0, 0)
    #[arg(long, conflicts_with = "size")]
    pub(crate) infinite: bool,
    /// Make a pattern the board that it draws: a picture's rows and columns, an RLE header's size, or else its bounding box
    #[arg(long, conflicts_with_all = ["infinite", "size"])]
    pub(crate) bounded: bool,
    /// Center the input on a board of this size
    #[arg(long, value_name = "WxH", value_parser = life_input::words::size)]
    pub(crate) size: Option<(u64, u64)>,
}

#[derive(Args)]
pub(crate) struct Generations {
    /// How many generations: 1000, 1_000_000, 1,000,000, 1e6 or 2^40
    #[arg(short = 'n', long, value_name = "N", default_value = "1")]
    #[arg(value_parser = values::generations, allow_negative_numbers = true)]
    pub(crate) generations: u64,
}

#[derive(Args)]
pub(crate) struct Approaches {
    /// Only this approach; may be repeated
    #[arg(short, long, value_name = "NAME", value_parser = values::approach)]
    approach: Vec<&'static Approach>,
}

impl Approaches {
    /// Those named, each once, or else all that pass `default`.
    pub(crate) fn or_all(&self, default: fn(&Approach) -> bool) -> Vec<&'static Approach> {
        if self.approach.is_empty() {
            return life_catalog::APPROACHES.iter().filter(|approach| default(approach)).collect();
        }
        let mut seen = std::collections::HashSet::new();
        self.approach.iter().copied().filter(|approach| seen.insert(approach.name)).collect()
    }
}

#[derive(Args)]
pub(crate) struct Memory {
    /// About the most memory that a run may take, such as 64M
    #[arg(long, value_name = "SIZE", default_value = "2G", value_parser = values::bytes)]
    pub(crate) max_memory: usize,
}
