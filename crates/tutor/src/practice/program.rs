//! An attempt as a program of its own, and asking it questions.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use life_cases::internal::Failure;
use life_catalog::figures;
use life_harness::attempts::{Attempt, Module};
use life_harness::runner::{self, Reply, Rows};
use life_harness::watchdog::Ending;
use serde_json::Value;

use crate::checkout;

/// The time for one call. A right solution needs a thousandth of it.
const PATIENCE: Duration = Duration::from_secs(2);
const SHOWN_LINES: usize = 20;
const SHOWN_COLUMNS: usize = 100;

/// The arguments with which rustc finds `life-harness`.
pub(super) struct Harness(Vec<OsString>);

impl Harness {
    /// Has cargo say where it is. Attempts are then built by rustc alone, which is quicker, and
    /// keeps one's errors from another.
    pub(super) fn build() -> Result<Self> {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        cargo.args(["build", "--quiet", "--package=life-harness", "--message-format=json"]);
        cargo.arg("--target-dir").arg(checkout::target()?).current_dir(checkout::root());
        let built = cargo.output().context("cannot run cargo")?;
        ensure!(
            built.status.success(),
            "life-harness does not build: {}",
            String::from_utf8_lossy(&built.stderr)
        );

        let (mut arguments, mut folders) = (Vec::new(), BTreeSet::new());
        for message in serde_json::Deserializer::from_slice(&built.stdout).into_iter::<Value>() {
            let message = message?;
            for file in
                message["filenames"].as_array().into_iter().flatten().filter_map(Value::as_str)
            {
                if message["target"]["name"] == "life_harness" && file.ends_with(".rlib") {
                    arguments.push(format!("--extern=life_harness={file}").into());
                }
                folders.extend(
                    Path::new(file)
                        .parent()
                        .map(|folder| format!("-Ldependency={}", folder.display())),
                );
            }
        }
        arguments.extend(folders.into_iter().map(OsString::from));
        Ok(Self(arguments))
    }
}

/// Which function a question is for.
#[derive(Clone, Copy)]
pub(super) enum Function {
    GameOfLife,
    Step,
}

/// A call's result and its peak extra heap, or why there is none.
pub(super) type Outcome = Result<(Rows, u64), Failure>;

pub(super) struct Program(PathBuf);

impl Program {
    /// Builds `module`, which is called `attempt`, in `work`. The inner error is rustc's message.
    pub(super) fn build(
        harness: &Harness,
        (attempt, module): (&Attempt, &Module),
        work: &Path,
        overflow_checks: bool,
    ) -> Result<Result<Self, String>> {
        let name = format!("checks-{overflow_checks}");
        let root = work.join(format!("{name}.rs"));
        let main =
            "fn main() { life_harness::runner::serve(attempt::GAME_OF_LIFE, attempt::STEP) }";
        fs::write(&root, format!("{}{main}", module.source))?;
        let mut rustc = attempt.rustc(work);
        rustc
            .args(["-Copt-level=1", "-Cdebug-assertions=no", "-Cstrip=debuginfo"])
            .args(&harness.0);
        rustc
            .arg(format!("-Coverflow-checks={overflow_checks}"))
            .arg(format!("-Cextra-filename=-{name}"));
        let built = rustc.arg(root).output().context("cannot run rustc")?;
        Ok(match built.status.success() {
            true => Ok(Self(work.join(format!("attempt-{name}{}", env::consts::EXE_SUFFIX)))),
            false => Err(String::from_utf8_lossy(&built.stderr).into_owned()),
        })
    }

    /// An outcome for each question, up to the first that ends the program.
    pub(super) fn ask(&self, function: Function, questions: &[Rows]) -> Result<Vec<Outcome>> {
        let mut command = self.command(function, questions, PATIENCE)?;
        let ending = Ending::from(command.stdout(Stdio::null()).stderr(Stdio::null()).status()?);
        let replies =
            fs::read(self.0.with_extension("replies")).context("the attempt did not start")?;
        let outcome = |reply| match reply {
            Reply::Answer(rows, bytes) => Ok((rows, bytes)),
            Reply::Panic(place, message) => {
                Err(Failure::Panic { message: format!("  {message}"), place })
            }
        };
        let mut outcomes: Vec<Outcome> =
            runner::replies(&String::from_utf8_lossy(&replies)).into_iter().map(outcome).collect();
        if let Some(question) = questions.get(outcomes.len()) {
            outcomes.push(Err(Failure::Fatal(self.explain(ending, function, question)?)));
        }
        Ok(outcomes)
    }

    fn explain(&self, ending: Ending, function: Function, question: &Rows) -> Result<String> {
        Ok(match ending {
            Ending::OutOfTime => format!(
                "It ran out of time on this input, and was stopped: the limit is {} s. Look for an \
                 endless loop.",
                PATIENCE.as_secs()
            ),
            Ending::OutOfMemory => format!(
                "It ran out of memory on this input, and was stopped: the limit is {}. Look for an \
                 endless loop that allocates.",
                figures::bytes(runner::MEMORY as u64)
            ),
            Ending::Exit(status) => {
                format!("It called `exit({status})` on this input, instead of returning.")
            }
            Ending::Done => "It called `exit` on this input, instead of returning.".to_owned(),
            Ending::Crash(status) => {
                let [_, last_words] = self.listen(function, question, PATIENCE)?;
                if last_words.contains("overflowed its stack") {
                    "It overflowed its stack on this input. Look for a recursion with no end."
                        .to_owned()
                } else if last_words.contains("memory allocation of") {
                    "It ran out of memory on this input: it asked for more than there is."
                        .to_owned()
                } else {
                    format!("It aborted or crashed on this input ({status}).")
                }
            }
        })
    }

    /// A paragraph with the start of what it prints for one question, if it prints anything.
    pub(super) fn prints(&self, function: Function, question: &Rows) -> Result<String> {
        let [printed, _] = self.listen(function, question, PATIENCE / 8)?;
        let line = |line: &str| {
            let shown: String = line.replace('\t', "    ").chars().take(SHOWN_COLUMNS).collect();
            format!("  | {shown}{}\n", if line.chars().count() > SHOWN_COLUMNS { "…" } else { "" })
        };
        let shown: String = printed.lines().take(SHOWN_LINES).map(line).collect();
        let more = if printed.lines().count() > SHOWN_LINES { "  … and more\n" } else { "" };
        Ok(if shown.is_empty() {
            shown
        } else {
            format!("\nOn this input it printed:\n{shown}{more}")
        })
    }

    /// The start and the end of all that it prints for one question.
    fn listen(
        &self,
        function: Function,
        question: &Rows,
        patience: Duration,
    ) -> Result<[String; 2]> {
        const KEPT: usize = 8 << 10;
        let (mut reader, writer) = io::pipe()?;
        let mut command = self.command(function, std::slice::from_ref(question), patience)?;
        let mut child = command.stdout(writer.try_clone()?).stderr(writer).spawn()?;
        // It holds this side's copies of the pipe's other end.
        drop(command);
        let (mut start, mut end) = (Vec::new(), Vec::new());
        reader.by_ref().take(KEPT as u64).read_to_end(&mut start)?;
        end.clone_from(&start);
        while reader.by_ref().take(KEPT as u64).read_to_end(&mut end)? > 0 {
            end.drain(..end.len().saturating_sub(KEPT));
        }
        child.wait()?;
        Ok([start, end].map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
    }

    fn command(
        &self,
        function: Function,
        questions: &[Rows],
        patience: Duration,
    ) -> Result<Command> {
        let files = ["questions", "replies"].map(|name| self.0.with_extension(name));
        fs::write(&files[0], runner::questions(questions))?;
        let mut command = Command::new(&self.0);
        command.arg(match function {
            Function::GameOfLife => "board",
            Function::Step => "plane",
        });
        command.args(files).arg(patience.as_millis().to_string());
        command.stdin(Stdio::null()).current_dir(self.0.with_file_name(""));
        Ok(command)
    }
}
