//! What the judge has found of one of an attempt's two functions.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grade {
    Right,
    Wrong,
    /// It is unwritten, or it cannot be judged here.
    Ungraded,
}
