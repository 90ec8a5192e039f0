//! Makes a module of every attempt that compiles, so that none has to be registered.

#![forbid(unsafe_code)]

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, error::Error, fs};

use life_harness::attempts;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = attempts::folder(Path::new(&env::var("CARGO_MANIFEST_DIR")?));
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-env-changed=LIFE_PRACTICE");
    println!("cargo::rerun-if-changed={}", folder.display());

    let (mut modules, mut list) = (String::new(), String::new());
    for (index, attempt) in attempts::find(&folder).iter().enumerate() {
        let (module, name, file) = (format!("attempt_{index}"), &attempt.name, &attempt.file);
        // An editor has to see the reader's file, not the copy, and most of all while it is broken.
        writeln!(
            modules,
            "#[cfg(rust_analyzer)] mod seen_{index} {{ struct Solution; \
             mod own {{ use super::*; include!({file:?}); }} }}"
        )?;
        let function = match attempt.prepare(&module, &out.join(&module)) {
            Ok(Ok(prepared)) => {
                writeln!(modules, "#[doc(hidden)] {}", prepared.source)?;
                if index == 0 {
                    writeln!(modules, "#[allow(unused_imports)] pub use {module}::own::*;")?;
                }
                format!("|board| on_slice({module}::GAME_OF_LIFE, board)")
            }
            _ => {
                println!("cargo::warning={name:?} does not compile; `cargo practice` says why");
                r#"|_| panic!("it does not compile; see `cargo practice`")"#.to_owned()
            }
        };
        writeln!(list, "({name:?}, {function}),")?;
    }
    fs::write(out.join("modules.rs"), modules)?;
    Ok(fs::write(out.join("list.rs"), format!("&[{list}]"))?)
}
