//! Makes a module of every attempt that compiles, so that none has to be registered.

#![forbid(unsafe_code)]

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = life_attempts::folder(Path::new(&env::var("CARGO_MANIFEST_DIR")?));
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-env-changed=LIFE_PRACTICE");
    println!("cargo::rerun-if-changed={}", folder.display());

    // Messages then name a file as cargo's own do.
    env::set_current_dir("../..")?;

    let mut modules = "#[cfg(not(test))] ".to_owned() + &life_attempts::prints_only_if("false");
    let mut list = String::new();
    for (index, attempt) in life_attempts::find(&folder).iter().enumerate() {
        let (module, name, file) = (format!("attempt_{index}"), &attempt.name, &attempt.file);
        // An editor has to see the reader's file, not the copy, and most of all while it is broken.
        writeln!(
            modules,
            "#[cfg(rust_analyzer)] mod seen_{index} {{ struct Solution; \
             mod own {{ use super::*; include!({file:?}); }} }}"
        )?;
        let function = match attempt.prepare(&module, &out, &[], &[]) {
            Ok(Ok(prepared)) => {
                writeln!(modules, "#[cfg(not(test))] #[doc(hidden)] {}", prepared.source)?;
                format!("|board| on_slice({module}::GAME_OF_LIFE, board)")
            }
            Ok(Err(errors)) => left_out(name, &errors),
            Err(error) => left_out(name, &error.to_string()),
        };
        writeln!(list, "#[cfg(not(test))] ({name:?}, {function}),")?;
    }
    fs::write(out.join("modules.rs"), modules)?;
    Ok(fs::write(out.join("list.rs"), format!("&[{list}]"))?)
}

/// Shows why an attempt is left out, as a warning, and gives the function that stands in for it.
fn left_out(name: &str, errors: &str) -> String {
    if let Some(missing) = life_attempts::missing_crate(errors) {
        let why = format!("uses `{missing}`, which a race does not have; see `cargo practice`");
        println!("cargo::warning={name:?} {why}");
        return format!("|_| panic!({:?})", format!("it {why}"));
    }
    println!("cargo::warning={name:?} does not compile; `cargo practice` shows all its errors");
    for line in errors.lines().take_while(|line| !line.is_empty()).take(30) {
        println!("cargo::warning={}", line.replace(char::is_control, " "));
    }
    r#"|_| panic!("it does not compile; see `cargo practice`")"#.to_owned()
}
