//! The approaches that `life` and the further benchmarks can run.

use std::sync::LazyLock;

use life_input::words;

use crate::engines;
use crate::{Approach, Native, Role, Solution};

/// The approach that speed-ups are measured against.
pub const BASELINE: &str = "copy-buffer";

/// Every approach in reading order, and then the reader's attempts.
pub static APPROACHES: LazyLock<Vec<Approach>> = LazyLock::new(|| {
    #[cfg(feature = "practice")]
    let attempts = life_practice::ATTEMPTS;
    #[cfg(not(feature = "practice"))]
    let attempts = &[];
    with_attempts(attempts)
});

/// Costs are for m rows of n cells, p of them live, in t tiles of which a are active, or in d
/// distinct squares. The colors are Okabe and Ito's color-blind-safe ones, with gray and violet for
/// black and yellow, which do not show on both light and dark pages.
static OURS: &[Approach] = &[
    Approach {
        name: BASELINE,
        role: Role::Kata,
        idea: "Read a copy, write the original",
        time: "O(mn)",
        space: "O(mn)",
        color: 0x8c8c8c,
        game_of_life: life_copy_buffer::game_of_life,
        native: Native::Rows { copies: 2, spare_rows: 0 },
    },
    Approach {
        name: "marker",
        role: Role::Kata,
        idea: "In place: -1 is dying, 2 is being born",
        time: "O(mn)",
        space: "O(1)",
        color: 0xe69f00,
        game_of_life: life_marker::game_of_life,
        native: Native::Rows { copies: 1, spare_rows: 0 },
    },
    Approach {
        name: "bitmask",
        role: Role::Kata,
        idea: "In place: bit 0 is now, bit 1 is next",
        time: "O(mn)",
        space: "O(1)",
        color: 0x0072b2,
        game_of_life: life_bitmask::game_of_life,
        native: Native::Rows { copies: 1, spare_rows: 0 },
    },
    Approach {
        name: "hash-set",
        role: Role::Kata,
        idea: "Only the live cells of an infinite board",
        time: "O(p)",
        space: "O(p)",
        color: 0xd55e00,
        game_of_life: life_hash_set::game_of_life,
        native: engines::set::NATIVE,
    },
    Approach {
        name: "row-buffer",
        role: Role::Further,
        idea: "Three rows at a time, by column sums",
        time: "O(mn)",
        space: "O(n)",
        color: 0x009e73,
        game_of_life: life_row_buffer::game_of_life,
        native: Native::Rows { copies: 1, spare_rows: 2 },
    },
    Approach {
        name: "bit-parallel",
        role: Role::Further,
        idea: "64 cells a word, in vectors and threads",
        time: "O(mn/64)",
        space: "O(mn/64)",
        color: 0x56b4e9,
        game_of_life: life_bit_parallel::game_of_life,
        native: Native::Packed,
    },
    Approach {
        name: "tiles",
        role: Role::Further,
        idea: "Packed tiles that sleep once settled",
        time: "O(a)",
        space: "O(t)",
        color: 0x8a63d2,
        game_of_life: life_tiles::game_of_life,
        native: engines::tiles::NATIVE,
    },
    Approach {
        name: "hashlife",
        role: Role::Further,
        idea: "A quadtree that remembers its futures",
        time: "O(d)",
        space: "O(d)",
        color: 0xcc79a7,
        game_of_life: life_hashlife::game_of_life,
        native: engines::tree::NATIVE,
    },
];

fn with_attempts(attempts: &[(&str, Solution)]) -> Vec<Approach> {
    let mut all = OURS.to_vec();
    for &(name, game_of_life) in attempts {
        // A reader may well call an attempt `bitmask`.
        let mut name = words::printable(name);
        while all.iter().any(|other| words::canonical(other.name) == words::canonical(&name)) {
            name.insert_str(0, "my-");
        }
        all.push(Approach {
            name: name.leak(),
            role: Role::Practice,
            idea: "Your own attempt",
            time: "?",
            space: "?",
            color: 0xa89f1c,
            game_of_life,
            native: Native::Rows { copies: 2, spare_rows: 0 },
        });
    }
    all
}
