//! Proof that a solution can be submitted to LeetCode as the README says.

use std::process::Command;
use std::{env, fs};

/// Tests that a `lib.rs`, given as text, works when pasted into LeetCode.
#[macro_export]
macro_rules! paste_test {
    ($source:expr) => {
        #[test]
        fn pastes_into_leetcode() {
            $crate::internal::check_paste($source);
        }
    };
}

const BEFORE: &str = "struct Solution;";

const ADAPTER: &str = "
impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) { game_of_life(board) }
}";

const AFTER: &str = r#"
fn main() {
    let first = vec![vec![0, 1, 0], vec![0, 0, 1], vec![1, 1, 1], vec![0, 0, 0]];
    for mut board in [first, vec![vec![1, 1], vec![1, 0]]] {
        Solution::game_of_life(&mut board);
        println!("{board:?}");
    }
}"#;

/// Builds everything below the module doc of `source` with plain `rustc`, between other code,
/// and panics unless it solves LeetCode's two examples.
#[track_caller]
pub fn check_paste(source: &str) {
    let code = source.lines().skip_while(|line| line.starts_with("//!"));
    let code = code.collect::<Vec<_>>().join("\n");
    let folder = tempfile::tempdir().expect("a temporary folder");
    let program = [BEFORE, &code, ADAPTER, AFTER].join("\n");
    fs::write(folder.path().join("judge.rs"), program).expect("a temporary file");

    let built = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
        .args(["--edition", "2024", "judge.rs"])
        .current_dir(&folder)
        .output()
        .expect("rustc runs");
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));

    let ran = Command::new(folder.path().join("judge")).output();
    assert_eq!(
        String::from_utf8_lossy(&ran.expect("the program runs").stdout),
        "[[0, 0, 0], [1, 0, 1], [0, 1, 1], [0, 1, 0]]\n[[1, 1], [1, 1]]\n"
    );
}
