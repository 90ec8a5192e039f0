//! The shape that the lines of a picture make, whatever marks they have.

/// The shape of a picture's rows, in characters and lines.
pub(super) struct Outline<'a> {
    pub(super) width: usize,
    /// Up to the last row that is not blank.
    pub(super) height: usize,
    /// Whether the rows that are not blank differ in length.
    pub(super) is_ragged: bool,
    /// The first blank line between rows.
    pub(super) first_gap: Option<&'a str>,
    /// Whether a blank line follows every row. After the third, the last one may be missing.
    pub(super) is_double_spaced: bool,
}

impl<'a> Outline<'a> {
    pub(super) fn of(rows: impl Iterator<Item = &'a str>) -> Self {
        let (mut width, mut height, mut filled, mut lines) = (0, 0, 0, 0);
        let (mut is_ragged, mut alternates, mut blank, mut first_gap) = (false, true, None, None);
        for row in rows {
            lines += 1;
            if row.is_empty() {
                blank = blank.or(Some(row));
                continue;
            }
            is_ragged |= filled > 0 && row.len() != width;
            alternates &= lines == 2 * filled + 1;
            (width, height, filled, first_gap) = (width.max(row.len()), lines, filled + 1, blank);
        }
        let is_double_spaced = alternates && (filled > 2 || lines > height);
        Self { width, height, is_ragged, first_gap, is_double_spaced }
    }
}
