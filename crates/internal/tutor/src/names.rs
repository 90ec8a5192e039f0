//! From a name or a path that the reader types to a file. Files are read when the command runs, so
//! an edit shows.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use life_attempts::Attempt;
use life_harness::cargo::workspace;
use life_input::words::{canonical, closest};

/// The folder of the reader's attempts.
pub(crate) fn folder() -> PathBuf {
    life_attempts::folder(&workspace().join("crates").join("practice"))
}

/// The attempts with this name or path.
pub(crate) fn attempts(typed: &str) -> Result<Vec<Attempt>> {
    let all = life_attempts::find(&folder());
    let name = typed.strip_suffix(".rs").unwrap_or(typed);
    let path = PathBuf::from(format!("{name}.rs"));
    let real = fs::canonicalize(&path).ok();
    let is_meant = |attempt: &&Attempt| {
        canonical(&attempt.name) == canonical(name)
            || attempt.file.ends_with(&path)
            || (real.is_some() && fs::canonicalize(&attempt.file).ok() == real)
    };
    let chosen: Vec<Attempt> = all.iter().filter(is_meant).cloned().collect();
    if !chosen.is_empty() {
        return Ok(chosen);
    } else if path.is_file() {
        return Ok(vec![Attempt { name: typed.to_owned(), file: std::path::absolute(path)? }]);
    }
    ensure!(path.components().count() == 1, "there is no file {}", path.display());
    let guess = closest(name, all.iter().map(|attempt| attempt.name.as_str()));
    let guess = guess.map(|name| format!("did you mean {name}? ")).unwrap_or_default();
    bail!("there is no attempt `{name}`; {guess}`cargo practice --new {name}` starts it")
}

/// The approach with this name or, if there is none, the attempt.
pub(crate) fn solution(typed: &str) -> Result<Attempt> {
    let name = canonical(typed);
    let approach = Attempt { file: workspace().join(lesson(&name)), name };
    if approach.name == life_attempts::FIRST || !approach.mentions("pub fn game_of_life(") {
        return Ok(attempts(typed)?.remove(0));
    }
    ensure!(
        fs::read_dir(approach.file.parent().unwrap_or(Path::new(".")))?.flatten().all(|entry| {
            entry.file_name() == "lib.rs" || entry.path().extension().is_none_or(|it| it != "rs")
        }),
        "`{typed}` is more than one file; choose an attempt, or an approach such as `bitmask`"
    );
    Ok(approach)
}

/// Where an approach's lesson is, from the checkout's root.
pub(crate) fn lesson(name: &str) -> String {
    format!("crates/{name}/src/lib.rs")
}
