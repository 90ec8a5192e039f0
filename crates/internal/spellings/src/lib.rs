//! The kata's strategies in other spellings, so that the race can tell strategy from spelling.

pub mod always_write;
pub mod branch_free;
pub mod nested_ifs;
pub mod tuned_set;

/// Every spelling must give the same board, and the suite then checks that board.
#[cfg(test)]
fn all(board: &mut [Vec<i32>]) {
    use branch_free::{bitmask, copy_buffer, marker};
    let before = board.to_vec();
    nested_ifs::game_of_life(board);
    let spellings = [
        copy_buffer,
        marker,
        bitmask,
        always_write::marker::game_of_life,
        always_write::bitmask::game_of_life,
    ];
    for (index, spelling) in spellings.into_iter().enumerate() {
        let mut other = before.clone();
        spelling(&mut other);
        assert_eq!(other, board, "spelling {index}");
    }
}

#[cfg(test)]
life_cases::board_suite!(all);

#[cfg(test)]
life_cases::plane_suite!(|cells, generations| {
    let start = cells.iter().copied().collect();
    Vec::from_iter((0..generations).fold(start, |live, _| tuned_set::step(&live)))
});
