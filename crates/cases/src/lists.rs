//! The two tables as lists, for the judge.

use life_judge::{Case, Cells, Trial, oracle};

use crate::picture;

#[doc(hidden)]
#[macro_export]
macro_rules! as_board_list {
    (#[rstest] $(#[case $(::$name:ident)? ($before:expr, $after:expr $(,)?)])* fn $($test:tt)*) => {
        [$((stringify!($($name)?), $before, $after)),*]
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

/// The table of boards, each with the words that a reader finds it by.
pub fn boards() -> Vec<(String, Case)> {
    labeled(&crate::board_table!(as_board_list))
}

/// A case with no name is known by its number, as in rstest, and by its first picture.
fn labeled(table: &[(&str, &str, &str)]) -> Vec<(String, Case)> {
    let with_label = |(&(name, before, after), number): (&(&str, &str, &str), usize)| {
        let label = match name {
            "" => {
                let rows = Vec::from_iter(before.split_whitespace()).join("` / `");
                format!("case {number} of {} (its first picture is `{rows}`)", table.len())
            }
            _ => format!("the case `{name}`"),
        };
        (label, Case { before: picture::board(before), after: picture::board(after) })
    };
    table.iter().zip(1..).map(with_label).collect()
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
        #[case("##\n  .#", "##\n  ##")]
        fn table() {}
    );
    let labels = Vec::from_iter(labeled(&list).into_iter().map(|(label, _)| label));
    assert_eq!(labels, ["the case `one`", "case 2 of 2 (its first picture is `##` / `.#`)"]);
}
