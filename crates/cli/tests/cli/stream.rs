//! `life stream`.

use crate::{assert_refused, done, fed, life, out};

#[test]
fn it_gives_what_run_gives() {
    let soup = out(&mut life("run soup:70x30 -n 0"));
    for generations in [0, 1, 45] {
        let expected = out(&mut life(&format!("run soup:70x30 -n {generations} -a copy-buffer")));
        assert_eq!(out(life(&format!("stream -n {generations}")).stdin(fed(&soup))), expected);
    }
}

#[test]
fn the_longest_chain_fits_its_stack() {
    assert_eq!(out(life("stream -n 100000").stdin(fed("000\n111\n000"))), "000\n111\n000\n");
    assert_refused(&mut life("stream -n 100001"), 1, "limit");
}

#[test]
fn a_bad_row_stops_it_before_any_wrong_row() {
    let done = done(life("stream").stdin(fed("010\n010\n010\n020\n010\n")));
    assert_eq!((done.status, done.out.as_str()), (1, "000\n111\n"));
    assert!(done.err.contains("line 4, column 2"), "{done:?}");
}

#[test]
fn no_rows_is_an_error() {
    assert_refused(&mut life("stream"), 1, "empty");
}
