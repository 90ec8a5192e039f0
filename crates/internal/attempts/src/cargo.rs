//! Asking cargo where things are, since its settings and its version can put them anywhere.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use serde_json::Value;

/// The root of the checkout that this crate was built in.
pub fn workspace() -> PathBuf {
    // Cargo sets this variable for each program that it runs, so a moved checkout is still found.
    let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let root =
        Path::new(&package).ancestors().find(|folder| folder.join("crates/practice").is_dir());
    root.unwrap_or(Path::new(".")).to_owned()
}

/// The `target` folder, as an absolute path.
///
/// # Errors
///
/// If cargo cannot say.
pub fn target_folder() -> io::Result<PathBuf> {
    let metadata = ask(&["metadata", "--no-deps", "--format-version=1"])?;
    let folder = metadata.first().and_then(|metadata| metadata["target_directory"].as_str());
    folder.map(PathBuf::from).ok_or_else(|| io::Error::other("cargo names no target folder"))
}

/// Builds `selection`, such as `--package=life-harness`, and gives the arguments with which rustc
/// finds the crates of these `names`.
///
/// # Errors
///
/// With cargo's message, if it cannot build them.
pub fn libraries(selection: &[&str], names: &[&str]) -> io::Result<Vec<String>> {
    // Whatever the reader's profiles say, an attempt's panic has to be caught. And with LTO, a library
    // would hold no machine code, which GNU ld needs.
    let build = [
        "build",
        "--message-format=json-render-diagnostics",
        "--config=profile.dev.panic='unwind'",
        "--config=profile.release.panic='unwind'",
        "--config=profile.dev.lto='off'",
        "--config=profile.release.lto=false",
    ];
    let mut arguments = BTreeSet::new();
    for message in ask(&[&build, selection].concat())? {
        let name = message["target"]["name"].as_str().filter(|name| names.contains(name));
        for file in message["filenames"].as_array().into_iter().flatten().filter_map(Value::as_str)
        {
            // A newer rustc leaves the metadata out of the `.rlib`.
            if let Some(name) = name.filter(|_| file.ends_with(".rlib") || file.ends_with(".rmeta"))
            {
                arguments.insert(format!("--extern={name}={file}"));
            }
            let folder = Path::new(file).parent().unwrap_or(Path::new("."));
            arguments.insert(format!("-Ldependency={}", folder.display()));
        }
    }
    Ok(Vec::from_iter(arguments))
}

/// The same for itertools, which is built only for an attempt that uses it. It is optimized, because
/// the attempt may be given its copy of a generic function.
///
/// # Errors
///
/// If cargo cannot build it.
pub fn itertools() -> io::Result<Vec<String>> {
    libraries(&["--package=life-attempts", "--features=itertools", "--release"], &["itertools"])
}

/// The messages that cargo prints for these arguments.
fn ask(arguments: &[&str]) -> io::Result<Vec<Value>> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(arguments).arg("--quiet").current_dir(workspace());
    // A relative `CARGO_TARGET_DIR` starts from the shell's folder, which may not be our current one.
    if let Some((shell, target)) = env::var_os("PWD").zip(env::var_os("CARGO_TARGET_DIR")) {
        cargo.env("CARGO_TARGET_DIR", Path::new(&shell).join(target));
    }
    let done =
        cargo.output().map_err(|error| io::Error::other(format!("cannot run cargo: {error}")))?;
    if !done.status.success() {
        let errors = String::from_utf8_lossy(&done.stderr);
        return Err(io::Error::other(format!(
            "`cargo {}` failed: {}",
            arguments[0],
            errors.trim_end()
        )));
    }
    Ok(serde_json::Deserializer::from_slice(&done.stdout).into_iter().collect::<Result<_, _>>()?)
}
