//! Measured space. The counting allocator is global, which is why it lives in this untimed program.

use bytesize::ByteSize;
use life_benches::docs;
use life_benches::inputs::Input;

use crate::tables::approaches;

/// Each approach's peak extra heap during one `game_of_life`, beside its claim.
pub(crate) fn table() -> String {
    let header = [
        "Approach",
        "Claim",
        "25×25 soup",
        "256×256 soup",
        "1024×1024 soup",
        "1024×1024, 4 gliders",
    ];
    let inputs = [Input::Soup(25), Input::Soup(256), Input::Soup(1024), Input::Gliders];
    let mut rows = vec![header.map(String::from).to_vec()];
    for approach in approaches() {
        let peak = |input: Input| {
            let mut board = input.boards().swap_remove(0);
            let heap = allocation_counter::measure(|| (approach.game_of_life)(&mut board));
            ByteSize(heap.bytes_max).to_string()
        };
        let labels = [format!("`{}`", approach.name), approach.space.to_owned()];
        rows.push(labels.into_iter().chain(inputs.map(peak)).collect());
    }
    docs::table(&rows, 2)
}
