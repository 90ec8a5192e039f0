//! The two tables as lists, for the judge.

use life_judge::{Case, Cells};

use crate::picture;

#[doc(hidden)]
#[macro_export]
macro_rules! as_board_list {
    (#[rstest] $(#[case $(::$name:ident)? ($before:expr, $after:expr $(,)?)])* fn $($test:tt)*) => {
        [$(([$(stringify!($name),)? "an unnamed case"][0], $before, $after)),*]
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! as_pattern_list {
    (
        #[rstest] $(#[case $(::$_a:ident)? ($mover:expr, $period:expr, $_shift:expr $(,)?)])*
        fn returns $_parameters:tt $_body:tt
        #[rstest] $(#[case $(::$_b:ident)? ($grower:expr, $facts:expr $(,)?)])*
        fn $($test:tt)*
    ) => {
        [$(($mover, $period),)* $(($grower, $facts[$facts.len() - 1].0),)*]
    };
}

/// The table of boards.
pub fn boards() -> Vec<Case> {
    let case = |(name, before, after)| Case {
        name,
        before: picture::board(before),
        after: picture::board(after),
    };
    crate::board_table!(as_board_list).map(case).to_vec()
}

/// Each pattern of the plane's table, with the last generation that the table says anything about.
pub fn patterns() -> Vec<(Cells, u64)> {
    let pictures = crate::plane_table!(as_pattern_list);
    pictures.map(|(picture, generations)| (picture::cells(picture), generations)).to_vec()
}

#[test]
fn a_case_needs_no_name() {
    let list = as_board_list!(
        #[rstest]
        #[case::one("#", ".")]
        #[case("##", "..")]
        fn table() {}
    );
    assert_eq!(list, [("one", "#", "."), ("an unnamed case", "##", "..")]);
}
