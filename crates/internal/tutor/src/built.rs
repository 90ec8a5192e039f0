//! An attempt as a program of its own, and the judge's findings on it.

use std::path::Path;
use std::{env, fs, thread};

use anyhow::{Context, Result, bail};
use life_attempts::{Attempt, Module, missing_crate, prints_only_if, rustc};
use life_harness::cargo;
use life_harness::program::{self, Program};
use life_judge::{Failure, Findings, LEETCODE_SIDE, Mistake, Rows, judge};
use tempfile::TempDir;

/// The attempt's index in its program.
pub(crate) const ATTEMPT: usize = 0;
/// That of the solution that it is timed against.
pub(crate) const YARDSTICK: usize = 1;

pub(crate) struct Built {
    /// Optimized and without overflow checks, as on LeetCode. This is the one that counts.
    pub(crate) program: Program,
    /// With overflow checks.
    checked: Option<Program>,
    pub(crate) module: Module,
    /// Whether the yardstick compiled, and so is in the program.
    pub(crate) has_yardstick: bool,
    _work: TempDir,
}

/// Why an attempt has no program.
pub(crate) enum Unbuilt {
    /// rustc's messages.
    Errors(String),
    /// It uses a crate that LeetCode has and that we do not.
    Lacks(&'static str),
}

impl Built {
    /// Attempts are built by rustc alone, which is quick, and keeps one's errors from another.
    pub(crate) fn new(
        attempt: &Attempt,
        yardstick: Option<&Attempt>,
    ) -> Result<Result<Self, Unbuilt>> {
        let mut libraries = cargo::libraries(&["--package=life-harness"], &["life_harness"])?;
        if [attempt].into_iter().chain(yardstick).any(|it| it.mentions("itertools")) {
            libraries.extend(cargo::itertools()?);
        }
        // Some systems run no program from their temporary folder.
        let beside_us = env::current_exe()?.with_file_name("");
        let work = tempfile::Builder::new().prefix("practice-").tempdir_in(beside_us)?;
        let prepare = |attempt: &Attempt, name| attempt.prepare(name, work.path(), &libraries);
        let (module, yardstick) = both(
            || prepare(attempt, "attempt"),
            || yardstick.and_then(|yardstick| prepare(yardstick, "yardstick").ok()?.ok()),
        );
        let module = match module.context("cannot compile it")? {
            Ok(module) => module,
            Err(errors) => {
                return Ok(Err(
                    missing_crate(&errors).map_or(Unbuilt::Errors(errors), Unbuilt::Lacks)
                ));
            }
        };

        let modules: Vec<_> = [&module].into_iter().chain(&yardstick).collect();
        // Each function starts a cache line, so that equal code runs equally fast.
        let as_on_leetcode = ["-Copt-level=3", "-Cllvm-args=-align-all-functions=6"];
        let (program, checked) = both(
            || link(&work.path().join("plain"), &modules, &as_on_leetcode),
            || link(&work.path().join("checked"), &modules[..1], &["-Coverflow-checks=yes"]),
        );
        match program? {
            Ok(program) => {
                let (checked, has_yardstick) = (checked?.ok(), yardstick.is_some());
                Ok(Ok(Self { program, checked, module, has_yardstick, _work: work }))
            }
            Err(errors) => {
                let libraries: Vec<_> = libraries.iter().map(String::as_str).collect();
                if let Err(ours) = link(&work.path().join("empty"), &[], &libraries)? {
                    bail!(
                        "the judge cannot build its own program, so your attempt was not judged:\n{ours}"
                    );
                }
                Ok(Err(Unbuilt::Errors(errors)))
            }
        }
    }

    pub(crate) fn findings(&self) -> Result<Findings> {
        let mut findings =
            judge(life_cases::internal::boards(), &|boards| self.program.boards(ATTEMPT, boards))?;
        let smallest = findings.failed.first().filter(|_| !findings.was_ended());
        if let Some(panic) =
            smallest.map(|trial| self.checked_failure(&[&trial.case.before])).transpose()?.flatten()
        {
            findings.mistake = Mistake::after_overflow(&panic, findings.mistake);
        }
        Ok(findings)
    }

    /// Its first failure on these boards with overflow checks on.
    pub(crate) fn checked_failure(&self, boards: &[&Rows]) -> Result<Option<Failure>> {
        let outcomes =
            self.checked.as_ref().map(|checked| checked.boards(ATTEMPT, boards)).transpose()?;
        Ok(outcomes.into_iter().flatten().find_map(Result::err))
    }

    /// The lesson whose strategy is nearest to that of the `attempt`'s `game_of_life`.
    pub(crate) fn nearest_lesson(&self, attempt: &Attempt) -> Result<&'static str> {
        let heap = self.program.heaps(ATTEMPT, &life_input::soups(LEETCODE_SIDE)[..1])?;
        // One that panics leaves only its text to go by.
        let copies =
            || ["clone()", "to_vec()", "vec!["].iter().any(|words| attempt.mentions(words));
        Ok(match heap.first().map_or_else(copies, |heap| heap.peak > 0) {
            true if attempt.mentions("HashSet::")
                || attempt.mentions("= step(")
                || attempt.mentions("in step(") =>
            {
                "hash-set"
            }
            true => "copy-buffer",
            false
                if [">>=", ">> 1", "& 1", "|=", "% 2"]
                    .iter()
                    .any(|words| attempt.mentions(words)) =>
            {
                "bitmask"
            }
            false => "marker",
        })
    }
}

/// Builds the program `path` of these modules. The inner error is rustc's message.
fn link(path: &Path, modules: &[&Module], flags: &[&str]) -> Result<Result<Program, String>> {
    let root = path.with_extension("rs");
    let sources: String = modules.iter().map(|module| module.source.as_str()).collect();
    let main = program::source(&["attempt", "yardstick"][..modules.len()]);
    fs::write(&root, prints_only_if("::life_harness::program::may_print()") + &sources + &main)?;
    let program = path.with_extension(env::consts::EXE_EXTENSION);
    let mut rustc = rustc();
    rustc.args(["-Cdebug-assertions=no", "-Cstrip=debuginfo"]).args(flags);
    rustc.args(modules.iter().flat_map(|module| &module.arguments));
    let built = rustc.arg("-o").arg(&program).arg(root).output().context("cannot run rustc")?;
    Ok(match built.status.success() {
        true => Ok(Program(program)),
        false => Err(String::from_utf8_lossy(&built.stderr).into_owned()),
    })
}

/// Runs the two at the same time.
pub(crate) fn both<A, B: Send>(
    first: impl FnOnce() -> A,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    thread::scope(|scope| {
        let second = scope.spawn(second);
        (first(), second.join().expect("the judge does not panic"))
    })
}
