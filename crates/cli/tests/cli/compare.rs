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
    assert!(text.contains("Speed-ups are over copy-buffer"));
}

#[test]
fn json_has_a_result_for_each_approach_asked_for() {
    let results = results("o1000000000b3o! -a marker -a hashlife -a marker");
    let skipped = json!({"approach": "marker", "status": "skipped", "seconds": null, "population": null, "agrees": null});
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
    let results = results("gosper-gun -n 1e12 --timeout 0.05 -a bitmask -a hash-set -a hashlife");
    let statuses: Vec<_> = results.iter().map(|result| &result["status"]).collect();
    assert_eq!(statuses, ["timeout", "timeout", "ok"]);
}
