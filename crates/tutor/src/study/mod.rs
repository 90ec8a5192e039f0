//! `cargo study`: one HTML file with the four solutions side by side.

mod code;
mod data;
mod lesson;

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use life_catalog::input::{self, LEETCODE_EXAMPLE};
use life_catalog::race::{LEETCODE_SIDE, Rows};
use life_catalog::words::printable;

use crate::checkout;

const TEMPLATE: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/page.css");
/// They share one scope, and the last starts the page.
const SCRIPTS: [&str; 7] = [
    include_str!("page/dom.js"),
    include_str!("page/address.js"),
    include_str!("page/walk.js"),
    include_str!("page/panels.js"),
    include_str!("page/code.js"),
    include_str!("page/editor.js"),
    include_str!("page/main.js"),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The board to start on, in any form that `life` reads [default: LeetCode's first example]
    board: Option<OsString>,
    /// Write the page to this file, and do not open it
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(crate) fn study(args: &Args) -> Result<()> {
    let start = board(args.board.as_deref().unwrap_or(LEETCODE_EXAMPLE.as_ref()))?;
    let page = page(&data::json(&start)?);
    let file = args.output.clone().unwrap_or(checkout::target()?.join("study.html"));
    fs::write(&file, page).with_context(|| format!("cannot write {}", file.display()))?;
    writeln!(io::stdout(), "{}", printable(&file.to_string_lossy()))?;
    if args.output.is_none() && has_a_browser() {
        // The path is printed, so it is no loss if this fails.
        let _ = opener::open_browser(&file);
    }
    Ok(())
}

fn board(argument: &OsStr) -> Result<Rows> {
    let opened = input::open(argument, life_catalog::DEFAULT_MEMORY)?;
    for warning in &opened.warnings {
        writeln!(io::stderr(), "warning: {}", printable(warning))?;
    }
    let frame = input::reach(&opened.world);
    let (width, height, most) = (frame.width, frame.height, LEETCODE_SIDE as i128);
    ensure!(
        width.max(height) <= most,
        "a {width}x{height} board is too large to show; up to {most}x{most} fits, and `life play` shows any size"
    );
    ensure!(width.min(height) > 0, "a board of no cells has nothing to show; give it at least one");
    Ok(opened.world.to_board(frame)?.to_rows())
}

fn page(data: &serde_json::Value) -> String {
    // With no `<`, nothing in the data can end its element. It goes in last, so that it is not
    // searched for the other marks.
    let data = data.to_string().replace('<', "\\u003c");
    let page = TEMPLATE.replace("/* style */", STYLE).replace("/* scripts */", &SCRIPTS.join("\n"));
    page.replacen("/* data */", &data, 1)
}

/// Without a display, a browser for the terminal would take it over.
fn has_a_browser() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["BROWSER", "DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"].into_iter().any(is_set)
}

#[test]
fn text_in_the_data_cannot_become_markup() {
    let page = page(&serde_json::json!(["</script><!-- /* style */"]));
    assert!(page.contains(r#"["\u003c/script>\u003c!-- /* style */"]"#));
}
