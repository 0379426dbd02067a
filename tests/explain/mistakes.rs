use serde_json::{Value, json};

use crate::harness::{Workspace, needs};

const MISTAKE: &str = "problems/orchard/mistakes/picks-too-soon.py";

fn orchard() -> Workspace {
    let workspace = Workspace::with_file(MISTAKE);
    workspace.copy("problems/orchard", "problems/orchard");
    workspace
}

fn named(workspace: &Workspace, options: &[&str]) -> Value {
    workspace
        .explain(&[&["picks-too-soon.py"], options].concat())
        .is("WA")
        .explanation()["mistakes"]
        .take()
}

#[test]
fn every_mistake_with_the_same_answers_is_named() {
    if needs("javascript") {
        let explanation = Workspace::with_file("submissions/wrong/one-round.js")
            .explain(&["one-round.js"])
            .explanation();
        let mut named: Vec<_> = explanation["mistakes"]
            .as_array()
            .unwrap()
            .iter()
            .map(Value::as_str)
            .collect();
        named.sort();
        assert_eq!(named, [Some("no-gravity"), Some("one-round-only")]);
    }
}

#[test]
fn none_is_named_on_too_few_cases_or_a_stale_record() {
    if !needs("python") {
        return;
    }
    let workspace = orchard();
    assert_eq!(named(&workspace, &[]), json!(["picks-too-soon"]));
    assert_eq!(named(&workspace, &["--case", "example-1"]), json!([]));
    workspace.write(MISTAKE, "def solution(orchard): return 0");
    assert_eq!(named(&workspace, &[]), json!([]));
}
