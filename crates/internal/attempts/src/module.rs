//! Making a module of an attempt, however it is written.
//!
//! An attempt is never parsed here. A copy of it gets one more line, an adapter, and rustc says
//! which adapter fits. Its own lines keep their numbers.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use crate::{Attempt, nearby};

/// The warnings that mean "this code does not do what it says", and not "this is untidy".
const SIGNS_OF_BUGS: &str = "unused_comparisons unused_must_use unused_assignments \
    unreachable_code unreachable_patterns path_statements unconditional_recursion";

/// An attempt that compiles.
pub struct Module {
    /// The item `mod NAME`, for a crate's root. It has `NAME::GAME_OF_LIFE`, a function on a
    /// `Vec` of rows, and `NAME::STEP`, which may hold a function on a set of cells.
    pub source: String,
    /// Whether `STEP` holds one.
    pub has_step: bool,
    /// Whether it has some other function of that name.
    pub has_other_step: bool,
    /// rustc's arguments for it. With them, messages and panics name the reader's own file.
    pub arguments: Vec<OsString>,
    work: PathBuf,
}

/// rustc as LeetCode runs it.
pub fn rustc() -> Command {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    rustc.args(["--edition=2024", "--crate-name=attempt", "--color=never", "-Awarnings"]);
    rustc
}

impl Attempt {
    /// The attempt as the module `name`, with its copy in a folder of that name inside `work`.
    /// `libraries` are more arguments for rustc. The inner error is rustc's message.
    ///
    /// # Errors
    ///
    /// If a file cannot be read or written, or rustc cannot be run.
    pub fn prepare(
        &self,
        name: &str,
        work: &Path,
        libraries: &[String],
    ) -> io::Result<Result<Module, String>> {
        let (work, folder) = (work.join(name), self.file.with_file_name(""));
        let copies = work.join("copy");
        let copy = copies.join(self.file.file_name().unwrap_or_default());
        fs::create_dir_all(&copies)?;
        let mut remap = OsString::from("--remap-path-prefix=");
        remap.extend([copies.as_os_str(), "=".as_ref(), nearby(&folder).as_os_str()]);
        let mut module = Module {
            source: format!(
                "#[allow(warnings, clippy::all)] pub mod {name} {{ pub struct Solution; \
                 #[path = {copy:?}] pub mod own; pub use self::own::life_adapter::*; }}\n"
            ),
            has_step: false,
            has_other_step: false,
            arguments: libraries.iter().map(OsString::from).chain([remap]).collect(),
            work,
        };
        let Ok(text) = String::from_utf8(fs::read(&self.file)?) else {
            return module.check(nearby(&self.file), &[]).map(|(_, errors)| Err(errors));
        };
        if self.file.ends_with("src/lib.rs") {
            // It may have modules of its own.
            copy_folder(&folder, &copies)?;
        }
        fs::write(module.root(), &module.source)?;
        let body = reroot(&text, name);
        let write = |board, step| fs::write(&copy, format!("{body}\n{}", adapter(board, step)));
        let errors_with = |board, step| {
            write(board, step)?;
            module
                .check(&module.root(), &[])
                .map(|(compiles, errors)| (!compiles).then_some(errors))
        };

        let mut board = "Solution::game_of_life";
        if let Some(as_method) = errors_with(board, None)? {
            board = "game_of_life";
            if let Some(as_function) = errors_with(board, None)? {
                return module.own_errors(&self.file, [as_method, as_function]).map(Err);
            }
        }
        let names_a_step = self.mentions("fn step(") || self.mentions("fn step<");
        let mut fitting = None;
        for step in ["step", "Solution::step"] {
            if names_a_step && fitting.is_none() && errors_with(board, Some(step))?.is_none() {
                fitting = Some(step);
            }
        }
        write(board, fitting)?;
        (module.has_step, module.has_other_step) =
            (fitting.is_some(), names_a_step && fitting.is_none());
        Ok(Ok(module))
    }
}

impl Module {
    /// A file that holds only its [`source`](Self::source).
    pub fn root(&self) -> PathBuf {
        self.work.join("root.rs")
    }

    /// Each of rustc's warnings that points at a bug.
    ///
    /// # Errors
    ///
    /// If rustc cannot be run.
    pub fn warnings(&self) -> io::Result<Vec<String>> {
        let lints: Vec<_> =
            SIGNS_OF_BUGS.split(' ').flat_map(|lint| ["--force-warn", lint]).collect();
        let (_, warnings) = self.check(&self.root(), &lints)?;
        let without_flags = |warning: &str| {
            let lines =
                warning.lines().filter(|line| !line.contains("requested on the command line"));
            lines.collect::<Vec<_>>().join("\n").trim_end_matches(['|', ' ', '\n']).to_owned()
        };
        Ok(own_messages(&warnings).map(without_flags).collect())
    }

    /// Whether the crate at `root` compiles, and rustc's messages.
    fn check(&self, root: &Path, more: &[&str]) -> io::Result<(bool, String)> {
        let mut rustc = rustc();
        rustc.args(&self.arguments).args(["--crate-type=lib", "--emit=metadata"]).args(more);
        let done = rustc.arg("--out-dir").arg(&self.work).arg(root).output()?;
        Ok((done.status.success(), String::from_utf8_lossy(&done.stderr).into_owned()))
    }

    /// Of the errors with each adapter, those that are the reader's.
    fn own_errors(&self, file: &Path, errors: [String; 2]) -> io::Result<String> {
        if let Some(own) = errors.iter().find(|errors| !errors.contains("life_adapter")) {
            return Ok(own.clone());
        }
        // A bracket or a comment that is never closed swallows the adapter.
        if errors[0].contains("unclosed delimiter") || errors[0].contains("unterminated") {
            return Ok(self.check(nearby(file), &[])?.1);
        }
        Ok(own_messages(&errors[0]).collect::<String>()
            + "error: there is no `pub fn game_of_life(board: &mut Vec<Vec<i32>>)` with just this \
                  signature,\nin `impl Solution` or on its own\n")
    }
}

/// The messages that point into the reader's own lines.
fn own_messages(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive("\n\n").filter(|it| !it.contains("life_adapter") && it.contains("-->"))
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
