//! `--new` and `--from`.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use life_attempts::nearby;
use life_input::words::canonical;

use crate::names;

const STARTER: &str = include_str!("starter.txt");

const FOR_LEETCODE: &str = "impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        game_of_life(board)
    }
}
";

/// Makes the file of the attempt `name`, from the starter code or as a copy. It never overwrites.
pub(super) fn start(name: &str, from: Option<&str>) -> Result<PathBuf> {
    let is_plain = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    ensure!(
        name.starts_with(char::is_alphanumeric) && name.chars().all(is_plain),
        "`{name}` cannot be a name; use letters, digits, `-` and `_`"
    );
    let folder = names::folder();
    let mut others = life_attempts::find(&folder).into_iter();
    if let Some(other) = others.find(|other| canonical(&other.name) == canonical(name)) {
        bail!(
            "{} exists already, and stays as it is; choose another name",
            nearby(&other.file).display()
        );
    }
    let text = from.map_or(Ok(STARTER.to_owned()), copy_of)?;
    let file = match name {
        life_attempts::FIRST => folder.join("src").join("lib.rs"),
        _ => folder.join("attempts").join(format!("{name}.rs")),
    };
    fs::create_dir_all(file.with_file_name(""))
        .and_then(|()| fs::File::create_new(&file)?.write_all(text.as_bytes()))
        .with_context(|| format!("cannot write {}", file.display()))?;
    Ok(file)
}

/// An attempt is copied as it is. An approach loses its lesson, and gets what LeetCode needs.
fn copy_of(other: &str) -> Result<String> {
    let other = names::solution(other)?;
    let text = fs::read_to_string(&other.file)
        .with_context(|| format!("cannot read {}", other.file.display()))?;
    let lesson = names::lesson(&other.name);
    if other.name == life_attempts::FIRST || !other.file.ends_with(&lesson) {
        return Ok(text);
    }
    let code: String =
        text.split_inclusive('\n').skip_while(|line| line.starts_with("//!")).collect();
    Ok(format!("// This began as a copy of {lesson}.\n\n{FOR_LEETCODE}{code}"))
}
