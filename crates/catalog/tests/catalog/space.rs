//! The claims about extra space.

use life_formats::Board;

use crate::{approaches, named};

fn heap(name: &str, width: usize, height: usize) -> allocation_counter::AllocationInfo {
    let mut board = Board::soup(width, height, 0).unwrap().to_rows();
    allocation_counter::measure(|| (named(name).game_of_life)(&mut board))
}

#[test]
fn constant_space_means_no_allocation() {
    for name in ["bitmask", "marker"] {
        assert_eq!(heap(name, 100, 100).count_total, 0, "{name}");
    }
    for approach in approaches() {
        let allocates = heap(approach.name, 100, 100).count_total > 0;
        assert_eq!(allocates, approach.space != "O(1)", "{}", approach.name);
    }
}

#[test]
fn row_buffer_needs_no_more_for_a_taller_board() {
    assert_eq!(heap("row-buffer", 100, 1000).bytes_max, heap("row-buffer", 100, 3).bytes_max);
}
