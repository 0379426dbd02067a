//! Competitive Companion's JSON.

use serde_json::json;

use crate::harness::{Outcome, Workspace};
use crate::value;

fn import(changes: serde_json::Value) -> (Workspace, Outcome) {
    let mut task = json!({
        "name": "도토리 합", "url": "https://www.acmicpc.net/problem/990002", "interactive": false,
        "memoryLimit": 128, "timeLimit": 1500, "input": { "type": "stdin" }, "output": { "type": "stdout" },
        "tests": [{ "input": "1 2\r\n", "output": "3" }, { "input": "5 5\n", "output": "" }],
    });
    task.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let workspace = Workspace::new();
    let outcome = workspace.write("task.json", task.to_string()).judge(&["new", "p", "--from", "task.json"]);
    (workspace, outcome)
}

#[test]
fn a_task_gives_its_names_limits_and_tests() {
    let (workspace, outcome) = import(json!({}));
    outcome.exits(0).says("Sample 2 has no output");
    let manifest = workspace.manifest();
    assert_eq!([&manifest["title"], &manifest["aliases"]], [&value("'도토리 합'"), &value("['baekjoon:990002']")]);
    assert_eq!([&manifest["limits"]["time"], &manifest["limits"]["memory"]], [&value("1.5"), &value("128")]);
    assert_eq!(manifest["limits"]["python"], value("{ time = 19.5, memory = 384 }"));
    let cases = value(r#"[{ name = "example-1", input = "1 2\n", expected = "3\n" }]"#);
    assert_eq!(workspace.toml("cases/examples.toml")["case"], cases);
}

#[test]
fn decimals_get_a_tolerance_and_odd_limits_a_usable_value() {
    let tests = json!([{ "input": "1 3\n", "output": "0.333333\n" }]);
    let (workspace, outcome) = import(json!({ "tests": tests, "timeLimit": null, "memoryLimit": 1e30 }));
    outcome.exits(0);
    assert_eq!(workspace.manifest()["checker"], value("{ kind = 'float', tolerance = 1e-4 }"));
    assert_eq!(workspace.manifest()["limits"]["time"], value("2.0"));
}

#[test]
fn what_cannot_be_judged_is_refused_by_name() {
    for (changes, words) in [
        (json!({ "interactive": true }), "`도토리 합` is interactive"),
        (json!({ "output": { "type": "file", "fileName": "a.out" } }), "`도토리 합` reads or writes files"),
        (json!({ "tests": 3 }), "not a problem as Competitive Companion saves it"),
    ] {
        let (workspace, outcome) = import(changes);
        outcome.exits(2).says(words);
        assert!(!workspace.path("problems").exists());
    }
}
