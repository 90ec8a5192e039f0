//! `cargo study`, as far as it can be tested without a browser. The rest is in `browser/`.

use std::fs;

use rstest::rstest;
use serde_json::{Value, json};

use crate::{done, folder, tutor};

#[test]
fn the_page_has_the_board_and_the_checkout_s_own_source() {
    let edited = "//! A <b>bold</b> idea.\n\n// </script>\npub fn edited() {}\n";
    let lessons = ["copy-buffer", "marker", "bitmask", "hash-set"]
        .map(|name| format!("crates/{name}/src/lib.rs"));
    let checkout = folder(&lessons.each_ref().map(|file| (file.as_str(), edited)));
    let mut study = tutor(&checkout, "study blinker -o page.html");
    let done = done(study.env("CARGO_MANIFEST_DIR", checkout.path().join("crates/tutor")));
    assert_eq!((done.status, done.out.as_str()), (0, "page.html\n"), "{done:?}");

    let page = fs::read_to_string(checkout.path().join("page.html")).unwrap();
    let data = page.split_once("application/json\">").unwrap().1.split_once("</script>").unwrap().0;
    let data: Value = serde_json::from_str(data).unwrap();
    assert_eq!(data["start"], json!([[0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 0, 0]]));
    assert_eq!(data["solutions"][2]["items"][0]["function"], "edited");
    assert_eq!(data["solutions"][2]["lesson"], "<p>A &lt;b&gt;bold&lt;/b&gt; idea.</p>\n");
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
