//! `--features practice`. It builds the command and the benchmarks anew, so `.ci/run` runs it, with
//! `cargo test -- --include-ignored`.

use crate::attempts::{IN_PLACE, first, with};
use crate::{assert_in_order, cargo, done, folder};

#[test]
#[ignore = "builds the workspace with --features practice"]
fn every_attempt_races_or_is_shown_as_it_is() {
    let folder = folder(&[
        ("src/lib.rs", &first("println!(\"chatter\");")),
        ("attempts/bitmask.rs", IN_PLACE),
        ("attempts/broken.rs", "fn"),
        ("attempts/endless.rs", &first("loop {}")),
        ("attempts/exits.rs", &first("std::process::exit(0);")),
        ("attempts/starter.rs", &first("todo!();")),
        ("attempts/wrong.rs", &with(IN_PLACE, "cell % 2", "cell")),
    ]);
    let results = tempfile::tempdir().unwrap();
    let cargo = |line: &str| done(cargo(&folder, line).env("CRITERION_HOME", results.path()));
    let row = |out: &str, name: &str| {
        let (_, attempts) = out.split_once("our attempts").expect(out);
        attempts.lines().find(|line| line.trim_start().starts_with(name)).expect(out).to_owned()
    };

    let compare = cargo("run --release --features practice -- compare --timeout 1");
    assert!(compare.status == 3 && !compare.out.contains("chatter"), "{compare:?}");
    assert!(compare.out.contains("Your attempt wrong is WRONG."), "{compare:?}");
    let bench =
        cargo("bench --features practice -- kata/.*/soup-25x25 --measurement-time 0.1 --noplot");
    assert_eq!(bench.status, 0, "{bench:?}");
    // What criterion's filter let through is ranked, and nothing else.
    assert_in_order(&bench.out, &["second measurement", "\nsoup-25x25", "\n  marker "]);
    assert!(!bench.out.contains("256x256") && !bench.out.contains("branch-free"), "{bench:?}");
    for (name, in_compare, in_bench) in [
        ("practice", "0 B  agrees", "0 B"),
        ("my-bitmask", "0 B  agrees", "0 B"),
        ("broken", "does not compile", "panicked"),
        ("endless", "timeout", "timeout"),
        ("exits", "`exit(0)`", "`exit(0)`"),
        ("starter", "not written yet", "not written yet"),
        ("wrong", "DIFFERS", "wrong answer"),
    ] {
        assert_in_order(&row(&compare.out, name), &[in_compare]);
        assert_in_order(&row(&bench.out, name), &[in_bench]);
    }
}
