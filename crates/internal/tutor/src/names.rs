//! From a name or a path that the reader types to a file. Files are read when the command runs, so
//! an edit shows.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use life_attempts::cargo::workspace;
use life_attempts::{Attempt, nearby};
use life_input::words::{canonical, closest};

/// The folder of the reader's attempts.
pub(crate) fn folder() -> PathBuf {
    life_attempts::folder(&workspace().join("crates").join("practice"))
}

/// Whether it is one of the reader's attempts, and not a file from somewhere else.
pub(crate) fn is_in_the_folder(attempt: &Attempt) -> bool {
    life_attempts::find(&folder()).contains(attempt)
}

/// The attempts with this name or path.
pub(crate) fn attempts(typed: &str) -> Result<Vec<Attempt>> {
    attempts_or_guess(typed, &[])
}

/// [`attempts`]. If there is none, the error may suggest one of these `approaches` too.
fn attempts_or_guess(typed: &str, approaches: &[Attempt]) -> Result<Vec<Attempt>> {
    let all = life_attempts::find(&folder());
    let name = typed.strip_suffix(".rs").unwrap_or(typed);
    let path = PathBuf::from(format!("{name}.rs"));
    let is_named = |attempt: &&Attempt| canonical(&attempt.name) == canonical(name);
    let named: Vec<Attempt> = all.iter().filter(is_named).cloned().collect();
    // `mine.rs` is a name too, unless there is such a file right here.
    if !named.is_empty() && (name == typed || !path.is_file()) {
        return Ok(named);
    }
    if let Some(file) = places(&path).find(|file| file.is_file()) {
        let real = fs::canonicalize(&file)?;
        let is_it = |attempt: &Attempt| fs::canonicalize(&attempt.file).is_ok_and(|it| it == real);
        let other = Attempt { name: typed.to_owned(), file: std::path::absolute(file)? };
        return Ok(vec![all.into_iter().find(is_it).unwrap_or(other)]);
    }
    ensure!(path.components().count() == 1, "there is no file {}", path.display());
    let guess = closest(name, all.iter().chain(approaches).map(|attempt| attempt.name.as_str()));
    let guess = guess.map(|name| format!("; did you mean {name}?"));
    // Where an approach would do as well, a new and empty attempt is not what is wanted.
    ensure!(
        approaches.is_empty(),
        "there is no attempt or approach `{name}`{}",
        guess.unwrap_or_default()
    );
    let guess = guess.as_deref().unwrap_or(";");
    bail!("there is no attempt `{name}`{guess} `cargo practice --new {name}` starts it")
}

/// The attempts with these names or paths, and those in these folders, each once.
pub(crate) fn several(typed: &[&str]) -> Result<Vec<Attempt>> {
    let mut all: Vec<Attempt> = Vec::new();
    for typed in typed {
        let folder = places(Path::new(typed)).find(|place| place.is_dir() && !typed.is_empty());
        let found = match (attempts(typed), folder) {
            (Err(_), Some(folder)) => in_folder(&folder)?,
            (found, _) => found?,
        };
        let real = |attempt: &Attempt| fs::canonicalize(&attempt.file).ok();
        for attempt in found {
            all.extend(all.iter().all(|other| real(other) != real(&attempt)).then_some(attempt));
        }
    }
    Ok(all)
}

/// The `.rs` files in `folder` or, if it is laid out as `crates/practice` is, its attempts.
fn in_folder(folder: &Path) -> Result<Vec<Attempt>> {
    let mut found = life_attempts::find(folder);
    if found.is_empty() {
        found = life_attempts::files_in(folder);
    }
    ensure!(!found.is_empty(), "there is no .rs file in the folder {}", folder.display());
    let by_its_path =
        |attempt: &Attempt| Ok(attempts(&nearby(&attempt.file).to_string_lossy())?.remove(0));
    found.iter().map(by_its_path).collect()
}

/// Where a relative `path` is looked for.
fn places(path: &Path) -> impl Iterator<Item = PathBuf> {
    let above = folder().with_file_name("");
    let starts = [PathBuf::new(), folder().join("src"), folder(), above, workspace()];
    starts.into_iter().map(move |start| start.join(path))
}

/// The approach with this name or, if there is none, the attempt.
pub(crate) fn solution(typed: &str) -> Result<Attempt> {
    let approaches = approaches();
    let Some(approach) = approaches.iter().find(|it| it.name == canonical(typed)).cloned() else {
        return Ok(attempts_or_guess(typed, &approaches)?.remove(0));
    };
    ensure!(
        approach
            .files()
            .iter()
            .filter(|file| file.extension().is_some_and(|it| it == "rs"))
            .count()
            == 1,
        "`{typed}` is more than one file; choose an attempt, or an approach such as `bitmask`"
    );
    Ok(approach)
}

/// Each crate of the checkout that has a `game_of_life`, with its lesson as its file.
fn approaches() -> Vec<Attempt> {
    let crates = fs::read_dir(workspace().join("crates")).into_iter().flatten().flatten();
    let names = crates.map(|folder| folder.file_name().to_string_lossy().into_owned());
    let all = names.map(|name| Attempt { file: workspace().join(lesson(&name)), name });
    let has_a_solution = |it: &Attempt| {
        fs::read_to_string(&it.file).is_ok_and(|text| text.contains("\npub fn game_of_life("))
    };
    all.filter(|it| it.name != life_attempts::FIRST && has_a_solution(it)).collect()
}

/// Where an approach's lesson is, from the checkout's root.
pub(crate) fn lesson(name: &str) -> String {
    format!("crates/{name}/src/lib.rs")
}
