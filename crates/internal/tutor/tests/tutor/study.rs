//! `cargo study`, as far as it can be tested without a browser. The rest is in `browser/`.

use std::fs;
use std::process::Command;

use rstest::rstest;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::attempts::{STEP, first, with};
use crate::{done, folder, tutor};

/// The data of the page that `command` writes.
pub(crate) fn data(folder: &TempDir, command: &mut Command) -> Value {
    let done = done(command.args(["-o", "page.html"]));
    assert_eq!((done.status, done.out.as_str()), (0, "page.html\n"), "{done:?}");
    let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
    let data = page.split_once("application/json\">").unwrap().1.split_once("</script>").unwrap().0;
    serde_json::from_str(data).unwrap()
}

#[test]
fn the_page_has_the_board_and_the_checkout_s_own_source() {
    let edited = "//! A <b>bold</b> idea.\n\n// </script>\npub fn edited() {}\n";
    let files = ["copy-buffer", "marker", "bitmask", "hash-set", "practice"]
        .map(|name| format!("crates/{name}/src/lib.rs"));
    let checkout = folder(&files.each_ref().map(|file| (file.as_str(), edited)));
    let data = data(
        &checkout,
        tutor(&checkout, "study blinker").env("CARGO_MANIFEST_DIR", checkout.path()),
    );
    assert_eq!(data["start"], json!([[0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 0, 0]]));
    let marker = &data["solutions"][2];
    assert_eq!(marker["lines"][0], json!([["comment", "// </script>"]]));
    assert_eq!(marker["running"], json!({}), "no line that is gone may be narrated");
    assert_eq!(marker["lesson"], "<p>A &lt;b&gt;bold&lt;/b&gt; idea.</p>\n");
}

#[test]
#[ignore = "builds a program; .ci/run runs it"]
fn a_wrong_attempt_opens_on_its_smallest_failing_board_beside_its_lesson() {
    let folder = folder(&[(
        "attempts/mine.rs",
        &(first("board[0][0] = 1; return;") + &with(STEP, "3 => true", "3 => false")),
    )]);
    let data = data(&folder, &mut tutor(&folder, "study --attempt mine"));
    assert_eq!(data["pair"], json!(["attempt", "copy-buffer"]));
    assert_eq!(data["solutions"][5]["verdict"]["results"][0]["result"], json!([[1]]));
    let report = data["solutions"][5]["verdict"]["results"][0]["report"].as_str().unwrap();
    assert!(report.starts_with("The first wrong cell is at row 0, column 0"), "{report}");
    assert!(data["solutions"][5]["verdict"]["onPlane"] == "wrong");
    assert_eq!(data["start"][0].as_array().unwrap().len(), 1);
}

/// It uses the commands `cp` and `false`.
#[cfg(unix)]
#[rstest]
#[case::a_list_with_arguments("no-such-browser:cp %s 'the copy'", true)]
#[ignore = "long; .ci/run runs it"]
#[case::none_works("no-such-browser:false", false)]
fn the_browser_opens_or_the_reader_is_told(#[case] browser: &str, #[case] opens: bool) {
    let folder = folder(&[]);
    let mut study = tutor(&folder, "study");
    let done = done(study.env("BROWSER", browser).env("CARGO_TARGET_DIR", folder.path()));
    assert_eq!(folder.path().join("the copy").exists(), opens, "{done:?}");
    assert_eq!(done.err.contains("no command in BROWSER"), !opens, "{done:?}");
}

#[rstest]
#[case::bad("[[1,2]]", "error: the argument: line 1, column 5: expected 0 or 1, found `2`")]
#[case::large("soup:26x3", "a 26x3 board is too large")]
#[case::empty("[]", "no cells")]
#[case::unknown("glidr", "did you mean glider?")]
fn a_board_is_refused_and_nothing_is_written(#[case] board: &str, #[case] words: &str) {
    let folder = folder(&[]);
    let done = done(&mut tutor(&folder, &format!("study {board} -o page.html")));
    assert!(done.status == 1 && done.err.contains(words), "{done:?}");
    assert!(!folder.path().join("page.html").exists());
}
