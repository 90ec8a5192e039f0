//! `cargo practice`.

mod advice;
mod grade;
mod growth;
mod in_place;
mod speed;
mod start;
mod tally;
mod verdict;
mod why;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;
use std::{fs, path, thread};

use anyhow::{Result, ensure};
use life_attempts::{Attempt, nearby};
use life_input::words::printable;

use crate::names;
use grade::Grade;
use verdict::{Verdict, verdict};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// `practice` for crates/practice/src/lib.rs, NAME for crates/practice/attempts/NAME.rs, a file, or a folder of files [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Start the attempt NAME from LeetCode's starter code
    #[arg(long, value_name = "NAME", conflicts_with = "names")]
    new: Option<String>,
    /// Start it as a copy of this attempt or approach instead
    #[arg(long, value_name = "OTHER", requires = "new", conflicts_with = "names")]
    from: Option<String>,
    /// Measure the speed against this attempt or approach [default: copy-buffer]
    #[arg(long, value_name = "OTHER")]
    against: Option<String>,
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
    let yardstick = names::solution(args.against.as_deref().unwrap_or("copy-buffer"))?;
    let new = args.new.as_deref().map(|name| name.strip_suffix(".rs").unwrap_or(name));
    if let Some(name) = new {
        let file = start::start(name, args.from.as_deref())?;
        let against = args.against.as_ref().or(args.from.as_ref());
        let against = against.map(|other| format!(" --against {other}")).unwrap_or_default();
        let advice = format!(
            "Write your solution in {}, then run `cargo practice {name}{against}`.",
            nearby(&file).display()
        );
        writeln!(io::stdout(), "{}", printable(&advice))?;
        if !args.watch {
            return Ok(ExitCode::SUCCESS);
        }
    }
    let typed = Vec::from_iter(new.into_iter().chain(args.names.iter().map(String::as_str)));
    let choose = || match typed.is_empty() {
        true => Ok(life_attempts::find(&names::folder())),
        false => names::several(&typed),
    };
    let judge = Judge { yardstick, is_an_experiment: args.against.is_some() };
    let chosen = choose()?;
    ensure!(
        !chosen.is_empty(),
        "there is nothing to judge; start with `cargo practice --new NAME`"
    );
    if args.watch {
        return watch(&choose, &judge);
    }
    let verdicts = judge.all(&chosen)?;
    let some_has = |grade| verdicts.iter().any(|(_, verdict)| verdict.has(grade));
    Ok(ExitCode::from(u8::from(some_has(Grade::Wrong) || !some_has(Grade::Right))))
}

struct Judge {
    yardstick: Attempt,
    /// Whether the reader has chosen that.
    is_an_experiment: bool,
}

impl Judge {
    /// Prints each verdict as soon as it is there, and then a table if there are several.
    fn all<'a>(&self, attempts: &'a [Attempt]) -> Result<Vec<(&'a Attempt, Verdict)>> {
        let mut verdicts = Vec::new();
        for attempt in attempts {
            let verdict = verdict(attempt, &self.yardstick, self.is_an_experiment)
                .unwrap_or_else(|error| Verdict::only(Grade::Wrong, format!("error: {error:#}")));
            let gap = if verdicts.is_empty() { "" } else { "\n" };
            let title = printable(&title(attempt));
            // Messages, panics and prints all hold the reader's text.
            let lines: Vec<String> = verdict.text.trim_end().lines().map(printable).collect();
            writeln!(io::stdout(), "{gap}── {title}\n{}", lines.join("\n"))?;
            verdicts.push((attempt, verdict));
        }
        if verdicts.len() > 1 {
            write!(io::stdout(), "\n{}", tally::table(&verdicts, &self.yardstick.name))?;
        }
        Ok(verdicts)
    }
}

/// Its name, and its path unless that is its name.
fn title(Attempt { name, file }: &Attempt) -> String {
    match path::absolute(name).is_ok_and(|it| it == *file) {
        true => name.clone(),
        false => format!("{name} ({})", nearby(file).display()),
    }
}

/// Judges whichever attempts have changed. It compares their texts, which works with every
/// editor's way of saving.
fn watch(choose: &dyn Fn() -> Result<Vec<Attempt>>, judge: &Judge) -> Result<ExitCode> {
    let mut seen = Vec::new();
    loop {
        // For a moment during a save, the file may be gone.
        let with_text = |attempt: Attempt| {
            let files = attempt.files().into_iter().chain(judge.yardstick.files());
            // An editor's hidden files and backups change without a save.
            let sources = files.filter(|file| file.extension().is_some_and(|it| it == "rs"));
            let texts = sources.map(|file| fs::read(file).ok()).collect::<Option<Vec<_>>>()?;
            Some((texts, fs::metadata(&attempt.file).ok()?.modified().ok(), attempt))
        };
        let now: Vec<_> = choose().unwrap_or_default().into_iter().filter_map(with_text).collect();
        let changed: Vec<_> =
            now.iter().filter(|now| !seen.contains(*now)).map(|now| now.2.clone()).collect();
        if !changed.is_empty() {
            let clear = if io::stdout().is_terminal() { "\x1b[2J\x1b[H" } else { "" };
            writeln!(io::stdout(), "{clear}Watching for saves; Ctrl-C ends it.\n")?;
            judge.all(&changed)?;
        }
        seen = now;
        thread::sleep(Duration::from_millis(150));
    }
}
