//! An attempt as a program of its own, and the judge's findings on it.
//!
//! Each solution in the program is a library that links nothing of ours. Otherwise rustc could give
//! it a copy of a generic function from one of our unoptimized crates, and that would be timed.

use std::{env, fs, thread};

use anyhow::{Context, Result, bail};
use life_attempts::{Attempt, Module, cargo, missing_crate, own_messages, rustc};
use life_harness::program::{self, Program};
use life_judge::{Failure, Findings, Mistake, PlaneFindings, Rows, judge, judge_plane};

use crate::tokens;
use crate::work::Work;

/// The index in the program of the attempt as LeetCode builds it. This is the one that counts.
pub(crate) const ATTEMPT: usize = 0;
/// That of the attempt with overflow checks.
const CHECKED: usize = 1;
/// That of the solution that it is timed against.
pub(crate) const YARDSTICK: usize = 2;

/// Each function also starts a cache line, so that its place in the program matters less.
const AS_ON_LEETCODE: [&str; 2] = ["-Copt-level=3", "-Cllvm-args=-align-all-functions=6"];

/// The warnings that mean "this code does not do what it says", and not "this is untidy".
const SIGNS_OF_BUGS: &str = "unused_comparisons unused_must_use unused_assignments \
    unused_variables unreachable_code unreachable_patterns path_statements unconditional_recursion";

/// Words of rustc's suggestions that only silence one of those warnings, and leave the bug.
const WAYS_TO_SILENCE: [&str; 5] = [
    "if this is intentional",
    "`let _ =",
    "consider using `_",
    "try ignoring the field",
    "use `drop`",
];

pub(crate) struct Built {
    pub(crate) program: Program,
    pub(crate) module: Module,
    /// The yardstick, if it compiled, and so is in the program.
    pub(crate) yardstick: Option<Module>,
    /// Each of rustc's warnings that points at a bug.
    pub(crate) warnings: Vec<String>,
    pub(crate) linker: Linker,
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
        let mut libraries = Vec::new();
        if [attempt].into_iter().chain(yardstick).any(|it| it.mentions("itertools")) {
            libraries = cargo::itertools()?;
        }
        let work = Work::new().context("cannot make a folder to build in")?;
        let prepare = |attempt: &Attempt, name| {
            attempt.prepare(name, &work.path, &libraries, &AS_ON_LEETCODE)
        };
        let (module, (harness, yardstick)) = both(
            || prepare(attempt, "attempt"),
            || {
                let harness = cargo::libraries(&["--package=life-harness"], &["life_harness"]);
                (harness, yardstick.and_then(|it| prepare(it, "yardstick").ok()?.ok()))
            },
        );
        let module = match module.context("cannot compile it")? {
            Ok(module) => module,
            Err(errors) => {
                return Ok(Err(
                    missing_crate(&errors).map_or(Unbuilt::Errors(errors), Unbuilt::Lacks)
                ));
            }
        };
        let lints = SIGNS_OF_BUGS.split(' ').flat_map(|lint| ["--force-warn", lint]);
        let flags = Vec::from_iter(lints.chain(["-Coverflow-checks=yes", "-Cdebug-assertions=no"]));
        let (has_checks, warnings) = module.library("checked", &flags)?;
        let warnings = own_messages(&warnings)
            .filter(|it| !is_about_a_parameter(it))
            .map(without_noise)
            .collect();

        let linker = Linker { arguments: [harness?, libraries].concat(), work };
        let names = ["attempt", if has_checks { "checked" } else { "attempt" }, "yardstick"];
        // Our allocator is compiled here, and it is timed with the solutions, so it is optimized.
        match linker.link("plain", &names[..2 + usize::from(yardstick.is_some())], "-O")? {
            Ok(program) => Ok(Ok(Self { program, module, yardstick, warnings, linker })),
            Err(errors) => match linker.link("empty", &[], "-O")? {
                Ok(_) => Ok(Err(Unbuilt::Errors(errors))),
                Err(ours) => bail!(
                    "the judge cannot build its own program, so your attempt was not judged:\n{ours}"
                ),
            },
        }
    }

    /// The findings on the boards that LeetCode sends, and on larger ones.
    pub(crate) fn findings(&self) -> Result<Findings> {
        let table = life_cases::internal::sound_boards();
        let mut findings = judge(table, &|boards| self.program.boards(ATTEMPT, boards))?;
        let smallest = findings.failed.first().filter(|_| !findings.was_ended());
        if let Some(panic) =
            smallest.map(|trial| self.checked_failure(&[&trial.case.before])).transpose()?.flatten()
        {
            findings.mistake = Mistake::after_overflow(&panic, findings.mistake);
        }
        Ok(findings)
    }

    /// The findings on its `step`.
    pub(crate) fn on_plane(&self) -> Result<PlaneFindings> {
        if !self.module.has_step {
            return Ok(PlaneFindings::Unwritten);
        }
        Ok(judge_plane(life_cases::internal::patterns(), &|cells| self.program.steps(cells))?)
    }

    /// Its first failure on these boards with overflow checks on.
    pub(crate) fn checked_failure(&self, boards: &[&Rows]) -> Result<Option<Failure>> {
        Ok(self.program.boards(CHECKED, boards)?.into_iter().find_map(Result::err))
    }

    /// What is still to do, if its `game_of_life` has not been written.
    pub(crate) fn unwritten(&self, findings: &Findings) -> Option<&'static str> {
        if !self.module.has_board {
            return Some("it has no `game_of_life`");
        } else if findings.is_unwritten() {
            return Some("replace the `todo!()` in `game_of_life`");
        }
        let is_empty = !findings.failed.is_empty() && has_empty_body(&self.module.text);
        is_empty.then_some("the body of `game_of_life` is empty")
    }
}

/// Makes programs of the libraries in a folder.
pub(crate) struct Linker {
    /// With these, rustc finds `life_harness`, and whatever the attempts use.
    pub(crate) arguments: Vec<String>,
    work: Work,
}

impl Linker {
    /// The program `name`. The inner error is rustc's message.
    pub(crate) fn link(
        &self,
        name: &str,
        libraries: &[&str],
        flag: &str,
    ) -> Result<Result<Program, String>> {
        let root = self.work.path.join(name).with_extension("rs");
        fs::write(&root, program::source(libraries))?;
        let program = root.with_extension(env::consts::EXE_EXTENSION);
        let mut rustc = rustc();
        rustc.args([flag, "-Cstrip=debuginfo", "-L"]).arg(&self.work.path).args(&self.arguments);
        rustc.args(libraries.iter().flat_map(|name| ["--extern", name]));
        let built = rustc.arg("-o").arg(&program).arg(root).output().context("cannot run rustc")?;
        Ok(match built.status.success() {
            true => Ok(Program(program)),
            false => Err(String::from_utf8_lossy(&built.stderr).into_owned()),
        })
    }
}

/// An unused parameter is usual in a function that is yet to be written.
fn is_about_a_parameter(warning: &str) -> bool {
    warning.starts_with("warning: unused variable") && warning.contains(" fn ")
}

/// A warning without our own flags, and without the advice on how to silence it.
fn without_noise(warning: &str) -> String {
    let silences = |line: &str| WAYS_TO_SILENCE.iter().any(|words| line.contains(words));
    let is_noise = |line: &str| {
        line.contains("requested on the command line")
            || (line.trim_start().starts_with("= ") && silences(line))
    };
    // A `help:` is a paragraph at the end, a line that begins with `=`, or a label beside the code.
    let lines = warning.lines().filter(|line| !is_noise(line));
    let lines = lines.take_while(|line| !(line.starts_with("help: ") && silences(line)));
    let lines = lines.map(|line| match line.split_once(" help: ") {
        Some((code, help)) if silences(help) => code,
        _ => line,
    });
    Vec::from_iter(lines).join("\n").trim_end_matches(['|', ' ', '\n']).to_owned()
}

/// Whether a `fn game_of_life` has nothing but comments between its braces.
pub(crate) fn has_empty_body(text: &str) -> bool {
    let code = tokens::of(text).concat();
    let mut bodies = code.split("fngame_of_life(").skip(1).filter_map(|rest| rest.split_once('{'));
    bodies.any(|(_, body)| body.starts_with('}'))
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
