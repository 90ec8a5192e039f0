//! Finding the reader's attempts, and building them with rustc alone.
//!
//! This crate is internal. It offers no stable interface, and any release may change it.

#[cfg(feature = "cargo")]
pub mod cargo;
mod module;
mod reroot;

use std::path::{Path, PathBuf};
use std::{env, fs};

pub use module::{Module, own_messages, rustc};

/// The name of the attempt in `src/lib.rs`.
pub const FIRST: &str = "practice";

/// The folder of the `practice` crate, which is `usual` unless `LIFE_PRACTICE` names another.
pub fn folder(usual: &Path) -> PathBuf {
    env::var_os("LIFE_PRACTICE").map_or_else(|| usual.to_owned(), PathBuf::from)
}

/// A file of the reader's.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// Its file's name without `.rs`, or [`FIRST`].
    pub name: String,
    /// Where it is.
    pub file: PathBuf,
}

/// `src/lib.rs`, and then the files in `attempts`.
pub fn find(folder: &Path) -> Vec<Attempt> {
    let first = Attempt { name: FIRST.to_owned(), file: folder.join("src").join("lib.rs") };
    let first = Some(first).filter(|first| first.file.is_file());
    first.into_iter().chain(files_in(&folder.join("attempts"))).collect()
}

/// The `.rs` files in `folder`, by name. Editors' hidden files are none.
pub fn files_in(folder: &Path) -> Vec<Attempt> {
    let named = |file: PathBuf| {
        let name = file.file_name()?.to_string_lossy().strip_suffix(".rs")?.to_owned();
        (!name.starts_with('.') && file.is_file()).then_some(Attempt { name, file })
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut attempts: Vec<_> = files.filter_map(|entry| named(entry.path())).collect();
    attempts.sort_by(|a, b| a.name.cmp(&b.name));
    attempts
}

impl Attempt {
    /// Its file and, for a `src/lib.rs`, all the others in that folder, which may be its modules.
    pub fn files(&self) -> Vec<PathBuf> {
        fn inside(folder: &Path) -> Vec<PathBuf> {
            let files = |entry: fs::DirEntry| match entry.file_type() {
                Ok(kind) if kind.is_dir() => inside(&entry.path()),
                _ => Vec::from_iter(Some(entry.path()).filter(|path| path.is_file())),
            };
            fs::read_dir(folder).into_iter().flatten().flatten().flat_map(files).collect()
        }
        match self.file.ends_with("src/lib.rs") {
            true => inside(&self.file.with_file_name("")),
            false => vec![self.file.clone()],
        }
    }

    /// Whether its text has these `words`, outside the lines that are comments.
    pub fn mentions(&self, words: &str) -> bool {
        let text = fs::read_to_string(&self.file).unwrap_or_default();
        text.lines().any(|line| !line.trim_start().starts_with("//") && line.contains(words))
    }
}

/// The crate that LeetCode has and that rustc's `errors` say is missing, if there is one.
pub fn missing_crate(errors: &str) -> Option<&'static str> {
    let is_missing = |name: &&str| {
        let phrases = [
            format!("crate `{name}`"),
            format!("crate for `{name}`"),
            format!("module `{name}`"),
            format!("import `{name}`"),
        ];
        phrases.iter().any(|phrase| errors.contains(phrase))
    };
    ["itertools", "rand", "regex"].into_iter().find(is_missing)
}

/// Source that makes the modules after it print only if `condition` holds. The arguments of a print
/// are always evaluated, since they can panic or change something, but they are not formatted.
pub fn prints_only_if(condition: &str) -> String {
    let macros = include_str!("prints.txt").replace("CONDITION", condition);
    format!("#[allow(unused_macros)] #[macro_use] mod prints {{ {macros} }}\n")
}

/// `path` from the current folder, if it is inside that.
pub fn nearby(path: &Path) -> &Path {
    env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path)
}
