//! Prints, as JSON, what the four crates and no-trick make of the table's boards. The browser test
//! holds the study page against it.

use std::collections::HashSet;

use serde_json::{Value, json};

#[allow(unreachable_pub, reason = "the page shows it as it would be written")]
#[path = "../src/study/no_trick.rs"]
mod no_trick;

fn main() {
    let table = life_cases::internal::sound_boards().into_iter().filter(|case| case.shape().1 > 0);
    println!("{}", table.map(|case| states(&case.before)).collect::<Value>());
}

fn states(board: &[Vec<i32>]) -> Value {
    let after = |pass: life_cases::Solution| {
        let mut board = board.to_vec();
        pass(&mut board);
        board.concat()
    };
    let (width, height) = (board[0].len() as i64, board.len() as i64);
    let with_margin = || (-1..=height).flat_map(move |y| (-1..=width).map(move |x| (x, y)));
    let live_among = |first: i64| -> HashSet<_> {
        let cells = (0..first).zip(board.concat()).filter(|&(_, cell)| cell == 1);
        cells.map(|(index, _)| (index % width, index / width)).collect()
    };
    let counts = |first| {
        let counts = life_hash_set::neighbor_counts(&live_among(first));
        with_margin().map(|cell| counts.get(&cell).copied().unwrap_or(0)).collect::<Vec<_>>()
    };
    let next = life_hash_set::step(&live_among(width * height));
    json!({
        "board": board,
        "encoded": { "marker": after(life_marker::encode), "bitmask": after(life_bitmask::encode) },
        "counts": (0..=width * height).map(counts).collect::<Vec<_>>(),
        "nextSet": with_margin().map(|cell| next.contains(&cell)).collect::<Vec<_>>(),
        "result": {
            "no-trick": after(no_trick::game_of_life),
            "copy-buffer": after(life_copy_buffer::game_of_life),
            "marker": after(life_marker::game_of_life),
            "bitmask": after(life_bitmask::game_of_life),
            "hash-set": after(life_hash_set::game_of_life),
        },
    })
}
