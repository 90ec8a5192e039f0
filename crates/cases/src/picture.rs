//! Boards written as pictures.

use life_judge::Rows;

/// Reads rows of `#` and `.`, separated by white space. `_` is a row of no cells.
pub(crate) fn board(picture: &str) -> Rows {
    let cell = |symbol| match symbol {
        '#' => Some(1),
        '.' => Some(0),
        '_' => None,
        _ => panic!("a case in crates/cases/src has {symbol:?} in this picture:\n{picture}"),
    };
    let row = |row: &str| row.chars().filter_map(cell).collect();
    picture.split_whitespace().map(row).collect()
}

/// The `(x, y)` of a picture's live cells.
pub(crate) fn cells(picture: &str) -> Vec<(i64, i64)> {
    let mut cells = Vec::new();
    for (y, row) in (0..).zip(board(picture)) {
        let live = (0..).zip(row).filter(|&(_, cell)| cell == 1);
        cells.extend(live.map(|(x, _)| (x, y)));
    }
    cells
}
