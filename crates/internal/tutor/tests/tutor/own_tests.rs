//! Cargo's own tools, on the reader's attempts.

use crate::attempts::{IN_PLACE, first};
use crate::{assert_in_order, cargo, done, folder};

#[test]
#[ignore = "builds the practice crate; .ci/run runs it"]
fn cargo_runs_each_attempt_s_tests_and_shows_its_errors() {
    let with_test = |body: &str| format!("{IN_PLACE}#[test]\nfn mine() {{ {body} }}\n");
    let folder = folder(&[
        ("attempts/a-broken-test.rs", &with_test("nothing();")),
        ("attempts/b-syntax.rs", &first("let = ;")),
        ("attempts/b-zero.rs", &first("1 / 0;")),
        (
            "attempts/c-passes.rs",
            &with_test("Solution::game_of_life(&mut life_cases::oracle(&[vec![1]]));"),
        ),
    ]);
    let passed = done(&mut cargo(&folder, "test -p life-practice"));
    assert!(passed.status == 0 && passed.out.contains("1 passed"), "{passed:?}");
    assert_in_order(&passed.err, &["a-broken-test.rs:20:", "c-passes.rs"]);

    let checked = done(&mut cargo(&folder, "build -p life-practice"));
    assert!(checked.status == 0 && checked.err.contains("b-syntax.rs:3:"), "{checked:?}");

    std::fs::write(folder.path().join("attempts/d-fails.rs"), with_test("panic!();")).unwrap();
    let failed = done(&mut cargo(&folder, "test -p life-practice"));
    assert!(failed.status != 0 && failed.out.contains("attempts/d-fails.rs:20:"), "{failed:?}");
}
