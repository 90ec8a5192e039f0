//! `cargo study`: one HTML file that steps through two solutions at a time.

mod browser;
mod code;
mod data;
mod lesson;
mod solutions;
mod steps;
mod verdict;

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use life_input::words::printable;
use life_judge::{LEETCODE_SIDE, Rows};

use crate::names;
pub(crate) use solutions::serve;

/// The limit on memory for reading a board. It is far more than any that the page can show needs.
const MEMORY: usize = 1 << 30;

const TEMPLATE: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/page.css");
/// They share one scope, and the last starts the page.
const SCRIPTS: &[&str] = &[
    include_str!("page/dom.js"),
    include_str!("page/address.js"),
    include_str!("page/walk.js"),
    include_str!("page/scenes.js"),
    include_str!("page/trace.js"),
    include_str!("page/boards.js"),
    include_str!("page/code.js"),
    include_str!("page/pane.js"),
    include_str!("page/dialogs.js"),
    include_str!("page/repeats.js"),
    include_str!("page/editor.js"),
    include_str!("page/main.js"),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The board to start on, in any form that `life` reads [default: LeetCode's first example]
    board: Option<OsString>,
    /// Step through this attempt, or an approach that is one file. With no BOARD, a wrong one opens on its smallest failing board
    #[arg(long, value_name = "NAME")]
    attempt: Option<String>,
    /// Write the page to this file, and do not open it
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(crate) fn study(args: &Args) -> Result<()> {
    let given = args.board.as_deref().map(board).transpose()?;
    let find = |name| {
        names::attempts(name).map(|mut all| all.remove(0)).or_else(|_| names::solution(name))
    };
    let attempt = args.attempt.as_deref().map(find).transpose()?;
    let page = page(&data::json(given, attempt.as_ref())?);
    let file = match &args.output {
        Some(file) => file.clone(),
        None => {
            let target = life_attempts::cargo::target_folder()?;
            fs::create_dir_all(&target)?;
            target.join("study.html")
        }
    };
    fs::write(&file, page).with_context(|| format!("cannot write {}", file.display()))?;
    writeln!(io::stdout(), "{}", printable(&file.to_string_lossy()))?;
    if let Some(Err(why)) = args.output.is_none().then(|| browser::open(&file)) {
        let note = format!("note: open that file in a browser; it was not opened, because {why:#}");
        writeln!(io::stderr(), "{}", printable(&note))?;
    }
    Ok(())
}

fn board(argument: &OsStr) -> Result<Rows> {
    let opened = life_input::open(argument, life_input::ReadOptions::within(MEMORY))?;
    let frame = life_input::reach(&opened.world);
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

#[test]
fn text_in_the_data_cannot_become_markup() {
    let page = page(&serde_json::json!(["</script><!-- /* style */"]));
    assert!(page.contains(r#"["\u003c/script>\u003c!-- /* style */"]"#));
}
