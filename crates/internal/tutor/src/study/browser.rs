//! Opening the page.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Result, ensure};

/// Opens `file` with the first command in `BROWSER` that works, or else as the system would.
pub(super) fn open(file: &Path) -> Result<()> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
    if let Some(list) = variable("BROWSER") {
        let opens = env::split_paths(&list).any(|command| start(&command, file).is_some());
        ensure!(opens, "no command in BROWSER ({}) works", list.to_string_lossy());
        return Ok(());
    }
    // Without a display, a browser for the terminal would take it over.
    let displays = ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"];
    let has_a_display = cfg!(any(windows, target_os = "macos"))
        || displays.into_iter().any(|it| variable(it).is_some());
    ensure!(has_a_display, "there is no display");
    Ok(open::that_detached(file)?)
}

/// `command` is a program, maybe with arguments, of which `%s` stands for the file.
fn start(command: &Path, file: &Path) -> Option<()> {
    let (text, file) = (command.to_str()?, file.to_str()?);
    let mut words = if command.is_file() { vec![text.to_owned()] } else { shlex::split(text)? };
    let program = (!words.is_empty()).then(|| words.remove(0))?;
    words.extend((!text.contains("%s")).then(|| "%s".to_owned()));
    let mut command = Command::new(program);
    command.args(words.iter().map(|word| word.replace("%s", file)));
    let mut child =
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
    // A browser may run for hours, but one that fails does so at once.
    let status = (0..25).find_map(|_| {
        thread::sleep(Duration::from_millis(20));
        child.try_wait().ok()?
    });
    status.is_none_or(|status| status.success()).then_some(())
}
