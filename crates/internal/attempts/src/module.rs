//! Making a module of an attempt, however it is written.
//!
//! An attempt is never parsed here. A copy of it gets one more line, an adapter, and rustc says
//! which adapter fits. Its own lines keep their numbers.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use crate::reroot::{as_written, reroot};
use crate::{Attempt, nearby, prints_only_if};

/// An attempt that compiles.
#[derive(Default)]
pub struct Module {
    /// The item `mod NAME`, for a crate's root. It has `NAME::GAME_OF_LIFE`, a function on a
    /// `Vec` of rows, and `NAME::STEP`, which may hold a function on a set of cells.
    pub source: String,
    /// The reader's text that is in it.
    pub text: String,
    /// Whether it has a `game_of_life`. If it has only a `step`, `GAME_OF_LIFE` is a `todo!()`.
    pub has_board: bool,
    /// Whether `STEP` holds one.
    pub has_step: bool,
    /// Whether it has some other function of that name.
    pub has_other_step: bool,
    /// rustc's arguments for it. With them, messages and panics name the reader's own file.
    pub arguments: Vec<OsString>,
    name: String,
    adapter: String,
    copy: PathBuf,
    work: PathBuf,
}

/// rustc as LeetCode runs it.
pub fn rustc() -> Command {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    rustc.args(["--edition=2024", "--color=never", "-Awarnings"]);
    rustc
}

impl Attempt {
    /// The attempt as the module `name`, which has been built with `flags` into the library `name`
    /// in `work`. `libraries` are more arguments for rustc. The inner error is rustc's message.
    ///
    /// # Errors
    ///
    /// If a file cannot be read or written, or rustc cannot be run.
    pub fn prepare(
        &self,
        name: &str,
        work: &Path,
        libraries: &[String],
        flags: &[&str],
    ) -> io::Result<Result<Module, String>> {
        let (folder, copies) = (self.file.with_file_name(""), work.join(name).join("copy"));
        let copy_of = |file: &Path| copies.join(file.strip_prefix(&folder).unwrap_or(file));
        for file in self.files() {
            fs::create_dir_all(copy_of(&file).with_file_name(""))?;
            fs::write(copy_of(&file), fs::read(&file)?)?;
        }
        let (copy, mut remap) = (copy_of(&self.file), OsString::from("--remap-path-prefix="));
        remap.extend([copies.as_os_str(), "=".as_ref(), nearby(&folder).as_os_str()]);
        let mut module = Module {
            source: format!(
                "#[allow(warnings, clippy::all)] pub mod {name} {{ pub struct Solution; \
                 #[path = {copy:?}] pub mod own; pub use self::own::life_adapter::*; }}\n"
            ),
            arguments: libraries.iter().map(OsString::from).chain([remap]).collect(),
            name: name.to_owned(),
            copy,
            work: work.to_owned(),
            ..Module::default()
        };
        let Ok(text) = String::from_utf8(fs::read(&self.file)?) else {
            return module.compile(nearby(&self.file), name, &[]).map(|(_, errors)| Err(errors));
        };
        let mut errors = module.fit(&text, flags)?;
        if let Some(solution) = between_marks(&text).filter(|_| !errors.is_empty()) {
            errors = module.fit(&solution, flags)?;
        }
        match &errors[..] {
            [.., as_method, as_function] => {
                module.own_errors(&self.file, [as_method, as_function]).map(Err)
            }
            _ => Ok(Ok(module)),
        }
    }
}

impl Module {
    /// Builds it again as the library `name`, beside the first. Says whether that worked, and gives
    /// rustc's messages. The library prints only while its `MAY_PRINT` is set.
    ///
    /// # Errors
    ///
    /// If rustc cannot be run.
    pub fn library(&self, name: &str, flags: &[&str]) -> io::Result<(bool, String)> {
        let root = self.work.join(name).with_extension("rs");
        let prints =
            prints_only_if("$crate::MAY_PRINT.load(::std::sync::atomic::Ordering::Relaxed)");
        let flag = "std::sync::atomic::AtomicBool";
        let (source, module) = (&self.source, &self.name);
        let rest = format!(
            "pub use self::{module}::*; pub static MAY_PRINT: {flag} = {flag}::new(false);"
        );
        fs::write(&root, prints + source + &rest)?;
        self.compile(&root, name, flags)
    }

    /// The name of the reader's file, as a panic's place has it.
    pub fn file_name(&self) -> String {
        self.copy.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The line of a panic's `place`, which is `FILE:LINE:COLUMN`, if that is in the reader's file.
    pub fn line_of(&self, place: &str) -> Option<usize> {
        match Vec::from_iter(place.rsplitn(3, ':'))[..] {
            [_, line, file] if file.ends_with(&self.file_name()) => line.parse().ok(),
            _ => None,
        }
    }

    /// Puts other `text` in place of the reader's, for the next build.
    ///
    /// # Errors
    ///
    /// If the copy cannot be written.
    pub fn write(&self, text: &str) -> io::Result<()> {
        fs::write(&self.copy, format!("{}\n{}", reroot(text, &self.name), self.adapter))
    }

    /// Builds `text` with each adapter until one fits. If none does, it gives the errors of each.
    fn fit(&mut self, text: &str, flags: &[&str]) -> io::Result<Vec<String>> {
        let code = || text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let names_a_step = code().any(|it| it.contains("fn step(") || it.contains("fn step<"));
        let has_only_a_step = names_a_step && !code().any(|it| it.contains("fn game_of_life"));
        let steps = ["step", "Solution::step"].into_iter().filter(|_| names_a_step).map(Some);
        let mut all_errors = Vec::new();
        for step in steps.chain([None]) {
            let none = (has_only_a_step && step.is_some()).then_some(None);
            for board in
                [Some("Solution::game_of_life"), Some("game_of_life")].into_iter().chain(none)
            {
                self.has_board = board.is_some();
                (self.text, self.adapter) = (text.to_owned(), adapter(board, step));
                (self.has_step, self.has_other_step) =
                    (step.is_some(), names_a_step && step.is_none());
                self.write(text)?;
                match self.library(&self.name, flags)? {
                    (true, _) => return Ok(Vec::new()),
                    (false, errors) => all_errors.push(errors),
                }
            }
        }
        Ok(all_errors)
    }

    /// It generates code, because rustc finds some errors only then, such as `1 / 0`.
    fn compile(&self, root: &Path, name: &str, flags: &[&str]) -> io::Result<(bool, String)> {
        let mut rustc = rustc();
        rustc.args(&self.arguments).args(["--crate-type=lib", "--crate-name", name]).args(flags);
        let done = rustc.arg("--out-dir").arg(&self.work).arg(root).output()?;
        Ok((done.status.success(), as_written(&String::from_utf8_lossy(&done.stderr), &self.name)))
    }

    /// Of the errors with each adapter, those that are the reader's.
    fn own_errors(&self, file: &Path, errors: [&String; 2]) -> io::Result<String> {
        if let Some(own) = errors.into_iter().find(|errors| !errors.contains("life_adapter")) {
            return Ok(own.clone());
        }
        // A bracket or a comment that is never closed swallows the adapter.
        if errors[0].contains("unclosed delimiter") || errors[0].contains("unterminated") {
            return Ok(self.compile(nearby(file), &self.name, &[])?.1);
        }
        Ok(own_messages(errors[0]).collect::<String>()
            + "error: there is no `pub fn game_of_life(board: &mut Vec<Vec<i32>>)` with just this \
                  signature,\nin `impl Solution` or on its own\n")
    }
}

/// Those of rustc's messages that point into the reader's own lines.
pub fn own_messages(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive("\n\n").filter(|it| !it.contains("life_adapter") && it.contains("-->"))
}

/// Editors' LeetCode tools mark the solution inside a runner. This blanks all the other lines.
fn between_marks(text: &str) -> Option<String> {
    let find = |marks: &[&str]| {
        let is_mark = |line: &str| marks.contains(&line.trim_matches(['/', ' ', '\t', '\u{feff}']));
        text.lines().position(is_mark)
    };
    let inside = find(&["@lc code=begin", "@lc code=start"])?..find(&["@lc code=end"])?;
    let kept = |(index, line)| if inside.contains(&index) { line } else { "" };
    Some(Vec::from_iter(text.lines().enumerate().map(kept)).join("\n"))
}

/// The glob brings in a `Solution`, and gives way to one of the attempt's own. The items are statics,
/// so that their code is generated in this crate, and not in the one that calls them.
fn adapter(board: Option<&str>, step: Option<&str>) -> String {
    let board =
        board.map_or("|_| todo!()".to_owned(), |board| format!("|board| super::{board}(board)"));
    let set = "::std::collections::HashSet<(i64, i64)>";
    let step = step.map_or("None".to_owned(), |step| format!("Some(|live| super::{step}(live))"));
    format!(
        "use super::*; pub mod life_adapter {{\n\
         /* life_adapter */ pub static GAME_OF_LIFE: fn(&mut Vec<Vec<i32>>) = {board};\n\
         /* life_adapter */ pub static STEP: Option<fn(&{set}) -> {set}> = {step}; }}\n"
    )
}
