//! The representations that approaches keep between generations.

pub(crate) mod packed;
pub(crate) mod rows;
pub(crate) mod set;
pub(crate) mod tiles;
pub(crate) mod tree;

use std::ops::Range;

use life_formats::Rect;

/// The columns and the rows of `frame` that are on a board of this size.
fn clip(frame: Rect, width: usize, height: usize) -> [Range<usize>; 2] {
    let axis = |start: i128, length: i128, most: usize| {
        let clamp = |at: i128| at.clamp(0, most as i128) as usize;
        clamp(start)..clamp(start + length)
    };
    [axis(frame.left, frame.width, width), axis(frame.top, frame.height, height)]
}

/// `frame`, as seen from the cell `(left, top)`.
pub(crate) fn seen_from(frame: Rect, (left, top): (i128, i128)) -> Rect {
    Rect { left: frame.left - left, top: frame.top - top, ..frame }
}

fn whole(width: usize, height: usize) -> Rect {
    Rect { left: 0, top: 0, width: width as i128, height: height as i128 }
}
