//! `life compare`.

use serde_json::{Value, json};

use crate::{life, out};

fn results(arguments: &str) -> Vec<Value> {
    let report: Value =
        serde_json::from_str(&out(&mut life(&format!("compare --json {arguments}")))).unwrap();
    report["results"].as_array().unwrap().clone()
}

#[test]
#[cfg_attr(feature = "practice", ignore = "the reader's attempt may disagree")]
fn leetcode_s_example_goes_through_every_approach() {
    let text = out(&mut life("compare"));
    assert!(text.starts_with("Generation 1, population 5\n000\n101\n011\n010\n"), "{text}");
    assert_eq!(text.matches("agrees").count(), life_catalog::APPROACHES.len());
    let places =
        ["25×25 boards", "against copy-buffer", "\nhash-set ", "Beyond the kata", "\nrow-buffer "];
    assert!(places.map(|words| text.find(words).expect(words)).is_sorted(), "{text}");
}

#[test]
fn json_has_a_result_for_each_approach_asked_for() {
    let results = results("o1000000000b3o! -a marker -a hashlife -a marker");
    let skipped = json!({"approach": "marker", "status": "skipped", "seconds": null, "population": null, "agrees": null, "call_seconds": null, "extra_bytes": null});
    assert_eq!((results.len(), &results[0]), (2, &skipped));
    let Value::Object(finished) = &results[1] else { panic!("not an object") };
    assert_eq!(
        [&finished["status"], &finished["population"], &finished["agrees"]],
        [&json!("ok"), &json!("3"), &json!(true)]
    );
    assert!(finished["seconds"].is_f64());
}

#[test]
fn an_approach_is_not_waited_for() {
    // No result depends on the machine's speed: `tiles` does six generations before it looks at the clock.
    let statuses = |arguments| -> Vec<_> {
        results(arguments).iter().map(|result| result["status"].clone()).collect()
    };
    assert_eq!(
        statuses("gosper-gun -n 1e12 --timeout 0.05 -a bitmask -a hash-set"),
        ["timeout"; 2]
    );
    assert_eq!(statuses("gosper-gun -n 6 --timeout 0 -a bitmask -a tiles"), ["timeout", "ok"]);
}

#[test]
fn one_generation_of_a_board_has_the_call_and_its_heap() {
    let [copy, in_place] = &results("soup:25x25 -a copy-buffer -a bitmask")[..] else { panic!() };
    // The copy is 25 rows, each a `Vec` and 25 cells.
    assert_eq!(copy["extra_bytes"], 25 * (size_of::<Vec<i32>>() + 25 * 4));
    assert_eq!(in_place["extra_bytes"], 0);
    assert!(copy["call_seconds"].is_f64());
    for other in ["soup:25x25 -n 2", "glider"] {
        let result = &results(&format!("{other} -a bitmask"))[0];
        assert!(result["call_seconds"].is_null() && result["extra_bytes"].is_null(), "{other}");
    }
}
