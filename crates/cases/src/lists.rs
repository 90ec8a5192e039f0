//! The two tables as lists, for the judge.

use life_judge::{Case, Cells, Trial, oracle};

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

/// The table of boards, each with its name.
pub fn boards() -> Vec<(&'static str, Case)> {
    let named = |(name, before, after)| {
        (name, Case { before: picture::board(before), after: picture::board(after) })
    };
    crate::board_table!(as_board_list).map(named).to_vec()
}

/// The table without its mistyped cases, for which no solution should be blamed.
pub fn sound_boards() -> Vec<Case> {
    boards().into_iter().map(|(_, case)| case).filter(|case| fault_of(case).is_none()).collect()
}

/// What is wrong with a case itself, according to the oracle.
pub fn fault_of(case: &Case) -> Option<String> {
    let (rows, cols) = case.shape();
    if case.after.len() != rows
        || case.before.iter().chain(&case.after).any(|row| row.len() != cols)
    {
        return Some("its two pictures must be rectangles of the same size".to_owned());
    }
    let trial = Trial { case: case.clone(), outcome: Ok(oracle(&case.before)) };
    let (row, col) = trial.first_wrong_cell()?;
    let [has, needs] = if case.after[row][col] == 1 { ['#', '.'] } else { ['.', '#'] };
    Some(format!(
        "at row {row}, column {col} (counting from 0), its second picture has `{has}`, but the rules give `{needs}`"
    ))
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
