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
    task.as_object_mut()
        .unwrap()
        .extend(changes.as_object().unwrap().clone());
    let workspace = Workspace::new();
    let outcome =
        workspace
            .write("task.json", task.to_string())
            .judge(&["new", "p", "--from", "task.json"]);
    (workspace, outcome)
}

#[test]
fn a_task_gives_its_names_limits_and_tests() {
    let (workspace, outcome) = import(json!({}));
    outcome.exits(0).says("Sample 2 has no output");
    let manifest = workspace.manifest();
    assert_eq!(
        [&manifest["title"], &manifest["aliases"]],
        [&value("'도토리 합'"), &value("['baekjoon:990002']")]
    );
    assert_eq!(manifest["limits"], value("{ time = 1.5, memory = 128 }"));
    let cases = value(r#"[{ name = "example-1", input = "1 2\n", expected = "3\n" }]"#);
    assert_eq!(workspace.toml("cases/examples.toml")["case"], cases);
}

#[test]
fn a_task_on_no_known_site_gets_usable_limits_and_a_link_without_secrets() {
    let url = "https://me:s3cret@example.org/1?token=s3cret";
    let (workspace, outcome) =
        import(json!({ "url": url, "timeLimit": null, "memoryLimit": 1e30 }));
    outcome.exits(0).never_says("s3cret");
    let manifest = workspace.manifest();
    assert_eq!(manifest["url"], value("'https://example.org/1'"));
    assert_eq!(
        [
            &manifest["limits"]["time"],
            &manifest["limits"]["kotlin"]["time"]
        ],
        [&value("2.0"), &value("5.0")]
    );
}

#[test]
fn what_cannot_be_judged_is_refused_by_name() {
    for (changes, words) in [
        (json!({ "interactive": true }), "`도토리 합` is interactive"),
        (
            json!({ "output": { "type": "file", "fileName": "a.out" } }),
            "`도토리 합` reads or writes files",
        ),
        (
            json!({ "tests": [{ "input": "1 3", "output": "0.333" }] }),
            "their tolerance is not saved",
        ),
        (
            json!({ "tests": 3 }),
            "not a problem as Competitive Companion saves it",
        ),
    ] {
        let (workspace, outcome) = import(changes);
        outcome.exits(2).says(words);
        assert!(!workspace.path("problems").exists());
    }
}
