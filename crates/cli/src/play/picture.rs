//! Cells as characters.

use life_formats::Board;

/// Two rows of cells to a line, which makes them about square. Beyond a board's edge is shaded.
pub(super) fn half_blocks(
    window: &Board,
    is_outside: impl Fn(usize, usize) -> bool,
) -> Vec<String> {
    let symbol = |x, y| match (window.is_live(x, y), window.is_live(x, y + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        _ if is_outside(x, y) && is_outside(x, y + 1) => '·',
        _ => ' ',
    };
    let line = |y| (0..window.width()).map(|x| symbol(x, y)).collect();
    (0..window.height()).step_by(2).map(line).collect()
}

#[test]
fn two_rows_make_a_line() {
    let window = Board::from_rows(&[vec![1, 1, 0, 0, 0], vec![1, 0, 1, 0, 0]]).unwrap();
    assert_eq!(half_blocks(&window, |x, _| x == 4), ["█▀▄ ·"]);
}
