//! Finding the reader's attempts, and making a module of each, however it is written.
//!
//! An attempt is never parsed here. A copy of it gets one more line, an adapter, and rustc says
//! which adapter fits. Its own lines keep their numbers.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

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

/// `src/lib.rs`, and then the `.rs` files in `attempts` by name. Editors' hidden files are none.
pub fn find(folder: &Path) -> Vec<Attempt> {
    let named = |file: PathBuf| {
        let name = file.file_name()?.to_string_lossy().strip_suffix(".rs")?.to_owned();
        (!name.starts_with('.')).then_some(Attempt { name, file })
    };
    let files = fs::read_dir(folder.join("attempts")).into_iter().flatten().flatten();
    let mut attempts: Vec<_> = files.filter_map(|entry| named(entry.path())).collect();
    attempts.sort_by(|a, b| a.name.cmp(&b.name));
    attempts.insert(0, Attempt { name: FIRST.to_owned(), file: folder.join("src").join("lib.rs") });
    attempts.retain(|attempt| attempt.file.is_file());
    attempts
}

/// An attempt that compiles.
pub struct Module {
    /// The item `mod NAME`, for a crate's root. It has `NAME::GAME_OF_LIFE` and `NAME::STEP`, which
    /// are a [`GameOfLife`](crate::runner::GameOfLife) and maybe a [`Step`](crate::runner::Step).
    pub source: String,
    /// Whether `STEP` is there.
    pub has_step: bool,
    /// Whether it has some other function of that name.
    pub has_other_step: bool,
}

impl Attempt {
    /// The attempt as the module `name`, with its copy in the folder `work`. The inner error is
    /// rustc's message.
    ///
    /// # Errors
    ///
    /// If a file cannot be read or written, or rustc cannot be run.
    pub fn prepare(&self, name: &str, work: &Path) -> io::Result<Result<Module, String>> {
        let Ok(text) = String::from_utf8(fs::read(&self.file)?) else {
            return self.check(&self.file, work).map(|errors| Err(errors.unwrap_or_default()));
        };
        let copy = work.join("copy").join(self.file.file_name().unwrap_or_default());
        fs::create_dir_all(work.join("copy"))?;
        if self.file.ends_with("src/lib.rs") {
            // It may have modules of its own.
            copy_folder(&self.file.with_file_name(""), &work.join("copy"))?;
        }
        let source = format!(
            "#[allow(warnings, clippy::all)] pub mod {name} {{ pub struct Solution; \
             #[path = {copy:?}] pub mod own; pub use self::own::life_adapter::*; }}\n"
        );
        let root = work.join("check.rs");
        fs::write(&root, &source)?;
        let body = reroot(&text, name);
        let write = |board, step| fs::write(&copy, format!("{body}\n{}", adapter(board, step)));
        let errors_with = |board, step| write(board, step).and_then(|()| self.check(&root, work));

        let mut board = "Solution::game_of_life";
        if let Some(as_method) = errors_with(board, None)? {
            board = "game_of_life";
            if let Some(as_function) = errors_with(board, None)? {
                return self.explain([as_method, as_function], work).map(Err);
            }
        }
        let is_code = |line: &&str| !line.trim_start().starts_with("//");
        let has_other_step = text
            .lines()
            .filter(is_code)
            .any(|line| line.contains("fn step(") || line.contains("fn step<"));
        for step in ["step", "Solution::step"].into_iter().filter(|_| has_other_step) {
            if errors_with(board, Some(step))?.is_none() {
                return Ok(Ok(Module { source, has_step: true, has_other_step: false }));
            }
        }
        write(board, None)?;
        Ok(Ok(Module { source, has_step: false, has_other_step }))
    }

    /// rustc as LeetCode runs it, with messages and panics that name the reader's own file.
    pub fn rustc(&self, work: &Path) -> Command {
        let folder = self.file.parent().unwrap_or(&self.file);
        let mut remap = work.join("copy").into_os_string();
        remap.push("=");
        remap.push(nearby(folder));
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
        rustc.args(["--edition=2024", "--crate-name=attempt", "--color=never", "-Awarnings"]);
        rustc.arg("--remap-path-prefix").arg(remap).arg("--out-dir").arg(work);
        rustc
    }

    /// The errors in the crate at `root`, if it has any.
    fn check(&self, root: &Path, work: &Path) -> io::Result<Option<String>> {
        let done = self
            .rustc(work)
            .args(["--crate-type=lib", "--emit=metadata"])
            .arg(nearby(root))
            .output()?;
        Ok((!done.status.success()).then(|| String::from_utf8_lossy(&done.stderr).into_owned()))
    }

    /// Of the errors with each adapter, those that are the reader's.
    fn explain(&self, errors: [String; 2], work: &Path) -> io::Result<String> {
        if let Some(own) = errors.iter().find(|errors| !errors.contains("life_adapter")) {
            return Ok(own.clone());
        }
        // A bracket or a comment that is never closed swallows the adapter.
        if errors[0].contains("unclosed delimiter") || errors[0].contains("unterminated") {
            return Ok(self.check(&self.file, work)?.unwrap_or_default());
        }
        let is_own = |error: &&str| !error.contains("life_adapter") && error.contains("-->");
        let own: String = errors[0].split_inclusive("\n\n").filter(is_own).collect();
        Ok(own
            + "error: there is no `pub fn game_of_life(board: &mut Vec<Vec<i32>>)` with just this \
                  signature,\nin `impl Solution` or on its own\n")
    }
}

/// `path` from the current folder, if it is inside that.
pub fn nearby(path: &Path) -> &Path {
    env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path)
}

/// The glob brings in a `Solution`, and gives way to one of the attempt's own.
fn adapter(board: &str, step: Option<&str>) -> String {
    let set = "::std::collections::HashSet<(i64, i64)>";
    let step = step.map_or("None".to_owned(), |step| format!("Some(|live| super::{step}(live))"));
    format!(
        "use super::*; pub mod life_adapter {{\n\
         /* life_adapter */ pub const GAME_OF_LIFE: fn(&mut Vec<Vec<i32>>) = |board| super::{board}(board);\n\
         /* life_adapter */ pub const STEP: Option<fn(&{set}) -> {set}> = {step}; }}\n"
    )
}

/// An attempt is written as the root of a crate, so its `crate::` means its module.
fn reroot(text: &str, name: &str) -> String {
    let piece = |piece: &str| match piece.strip_suffix("crate::") {
        Some(before) if !before.ends_with(|c: char| c.is_alphanumeric() || c == '_') => {
            format!("{piece}{name}::own::")
        }
        _ => piece.to_owned(),
    };
    text.split_inclusive("crate::").map(piece).collect()
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if entry.file_type()?.is_dir() {
            copy_folder(&from, &to)?;
        } else if from.is_file() {
            fs::write(to, fs::read(from)?)?;
        }
    }
    Ok(())
}
