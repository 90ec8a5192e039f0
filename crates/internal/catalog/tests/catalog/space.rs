//! The claims about extra space.

use life_formats::Board;

use crate::{approaches, named};

fn heap(name: &str, width: usize, height: usize) -> u64 {
    let board = Board::soup(width, height, 0).unwrap().to_rows();
    let game_of_life = named(name).game_of_life;
    life_measure::heap::heap_of_call(|board| game_of_life(board), &board).peak
}

#[test]
fn constant_space_means_no_allocation() {
    for approach in approaches() {
        let (name, space, bytes) = (approach.name, approach.space, heap(approach.name, 100, 100));
        assert!(
            (bytes == 0) == (space == "O(1)"),
            "the space claim of {name} is wrong: crates/internal/catalog/src/approaches.rs says {space}, but \
             it takes {bytes} bytes of extra heap on a 100×100 board. O(1) is for exactly those \
             approaches that allocate nothing"
        );
    }
    assert_eq!(["bitmask", "marker"].map(|name| named(name).space), ["O(1)"; 2]);
}

#[test]
fn row_buffer_needs_no_more_for_a_taller_board() {
    assert_eq!(heap("row-buffer", 100, 1000), heap("row-buffer", 100, 3));
}
