//! `cargo test -p life-practice`: the `#[test]`s in the attempts.
//!
//! Each attempt is a test program of its own, so that one that is broken stops no other.

use std::error::Error;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use life_attempts::{Attempt, cargo, nearby, rustc};

pub(crate) fn run() -> Result<ExitCode, Box<dyn Error>> {
    let attempts =
        life_attempts::find(&life_attempts::folder(Path::new(env!("CARGO_MANIFEST_DIR"))));
    // Messages then name a file as cargo's own do.
    env::set_current_dir(cargo::workspace())?;
    let mut all_pass = true;
    for attempt in
        attempts.iter().filter(|attempt| attempt.mentions("test") || attempt.mentions("mod "))
    {
        let file = nearby(&attempt.file).display().to_string();
        eprintln!("     Running the tests in {}", file.escape_debug());
        let work = Path::new(env!("OUT_DIR")).join(format!("tests-{}", std::process::id()));
        match build(attempt, &work)? {
            Ok(mut tests) => all_pass &= tests.args(env::args_os().skip(1)).status()?.success(),
            // Only a test that fails is a failure: an attempt may be half written.
            Err(errors) => {
                eprintln!("{errors}warning: it does not compile, so its tests did not run\n")
            }
        }
        // Windows may still hold the program that has just ended. `cargo clean` removes what is left.
        let _ = fs::remove_dir_all(work);
    }
    Ok(if all_pass { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The command that runs its tests. The inner error is rustc's message.
fn build(attempt: &Attempt, work: &Path) -> std::io::Result<Result<Command, String>> {
    let mut libraries = Vec::new();
    if attempt.mentions("itertools") {
        libraries.extend(cargo::itertools()?);
    }
    if attempt.mentions("life_cases") {
        libraries.extend(cargo::libraries(&["--package=life-cases"], &["life_cases"])?);
    }
    let module = match attempt.prepare("attempt", work, &libraries, &[])? {
        Ok(module) => module,
        Err(errors) => return Ok(Err(errors)),
    };
    let program = work.join("tests").with_extension(env::consts::EXE_EXTENSION);
    let root = work.join("tests.rs");
    fs::write(&root, &module.source)?;
    let built = rustc()
        .args(&module.arguments)
        .args(["--test", "-g", "-o"])
        .arg(&program)
        .arg(root)
        .output()?;
    Ok(match built.status.success() {
        true => Ok(Command::new(program)),
        false => Err(String::from_utf8_lossy(&built.stderr).into_owned()),
    })
}
