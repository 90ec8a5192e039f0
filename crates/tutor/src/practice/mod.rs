//! `cargo practice`.

mod board;
mod heap;
mod plane;
mod program;
mod verdict;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};
use life_catalog::words::{canonical, closest, printable};
use life_harness::attempts::{self, Attempt, nearby};

use crate::checkout;
use program::Harness;
use verdict::{Grade, judge};

const STARTER: &str = include_str!("starter.txt");

#[derive(clap::Args)]
pub(crate) struct Args {
    /// `practice` for crates/practice/src/lib.rs, or NAME for crates/practice/attempts/NAME.rs [default: all]
    name: Option<String>,
    /// Start the attempt NAME from LeetCode's starter code
    #[arg(long, value_name = "NAME", conflicts_with = "name")]
    new: Option<String>,
    /// Judge again on every save
    #[arg(long)]
    watch: bool,
    /// Cargo's flags, which change nothing here
    #[arg(long, short, hide = true)]
    release: bool,
    #[arg(long, short, hide = true)]
    quiet: bool,
}

pub(crate) fn practice(args: &Args) -> Result<ExitCode> {
    let folder = attempts::folder(&checkout::root().join("crates").join("practice"));
    let name = args.new.as_deref().or(args.name.as_deref());
    let name = name.map(|name| name.strip_suffix(".rs").unwrap_or(name));
    if let Some(name) = name.filter(|_| args.new.is_some()) {
        let file = start(&folder, name)?;
        let file = printable(&nearby(&file).to_string_lossy());
        writeln!(io::stdout(), "Write your solution in {file}, then run `cargo practice {name}`.")?;
        if !args.watch {
            return Ok(ExitCode::SUCCESS);
        }
    }
    let chosen = choose(&folder, name)?;
    let harness = Harness::build()?;
    if args.watch {
        return watch(&harness, &folder, name);
    }
    let grades = judge_all(&harness, &chosen)?;
    let is_good = grades.contains(&Grade::Right) && !grades.contains(&Grade::Wrong);
    Ok(ExitCode::from(u8::from(!is_good)))
}

fn start(folder: &Path, name: &str) -> Result<PathBuf> {
    let is_plain = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    ensure!(
        name.starts_with(char::is_alphanumeric) && name.chars().all(is_plain),
        "`{name}` cannot be a name; use letters, digits, `-` and `_`"
    );
    let same =
        attempts::find(folder).into_iter().find(|other| canonical(&other.name) == canonical(name));
    if let Some(other) = same {
        bail!(
            "{} exists already, and stays as it is; choose another name",
            nearby(&other.file).display()
        );
    }
    let file = match name {
        attempts::FIRST => folder.join("src").join("lib.rs"),
        _ => folder.join("attempts").join(format!("{name}.rs")),
    };
    fs::create_dir_all(file.with_file_name(""))
        .and_then(|()| fs::File::create_new(&file)?.write_all(STARTER.as_bytes()))
        .with_context(|| format!("cannot write {}", file.display()))?;
    Ok(file)
}

fn choose(folder: &Path, name: Option<&str>) -> Result<Vec<Attempt>> {
    let all = attempts::find(folder);
    ensure!(!all.is_empty(), "there is nothing to judge; start with `cargo practice --new NAME`");
    let Some(name) = name else { return Ok(all) };
    let is_named = |attempt: &&Attempt| {
        canonical(&attempt.name) == canonical(name)
            || attempt.file.with_extension("").ends_with(name)
    };
    let chosen: Vec<Attempt> = all.iter().filter(is_named).cloned().collect();
    if chosen.is_empty() {
        let guess = closest(name, all.iter().map(|attempt| attempt.name.as_str()));
        let guess = guess.map(|name| format!("did you mean {name}? ")).unwrap_or_default();
        bail!("there is no attempt `{name}`; {guess}`cargo practice --new {name}` starts it");
    }
    Ok(chosen)
}

fn judge_all(harness: &Harness, attempts: &[Attempt]) -> Result<Vec<Grade>> {
    let mut grades = Vec::new();
    for attempt in attempts {
        let verdict = judge(harness, attempt);
        let (grade, text) =
            verdict.unwrap_or_else(|error| (Grade::Wrong, format!("error: {error:#}")));
        let gap = if grades.is_empty() { "" } else { "\n" };
        let title = printable(&format!("{} ({})", attempt.name, nearby(&attempt.file).display()));
        // Messages, panics and prints all hold the reader's text.
        let lines: Vec<String> = text.trim_end().lines().map(printable).collect();
        writeln!(io::stdout(), "{gap}── {title}\n{}", lines.join("\n"))?;
        grades.push(grade);
    }
    Ok(grades)
}

/// Judges whichever attempts have changed. It compares their texts, which works with every
/// editor's way of saving.
fn watch(harness: &Harness, folder: &Path, name: Option<&str>) -> Result<ExitCode> {
    let mut seen = Vec::new();
    loop {
        // For a moment during a save, the file may be gone.
        let with_text = |attempt: Attempt| {
            Some((
                fs::read(&attempt.file).ok()?,
                fs::metadata(&attempt.file).ok()?.modified().ok(),
                attempt,
            ))
        };
        let now: Vec<_> =
            choose(folder, name).unwrap_or_default().into_iter().filter_map(with_text).collect();
        let changed: Vec<_> =
            now.iter().filter(|now| !seen.contains(*now)).map(|now| now.2.clone()).collect();
        if !changed.is_empty() {
            let clear = if io::stdout().is_terminal() { "\x1b[2J\x1b[H" } else { "" };
            writeln!(io::stdout(), "{clear}Watching for saves; Ctrl-C ends it.\n")?;
            judge_all(harness, &changed)?;
        }
        seen = now;
        thread::sleep(Duration::from_millis(150));
    }
}
