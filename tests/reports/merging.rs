//! `judge report`: merging, refusing and the exit code.

use serde_json::{Value, json};

use crate::harness::{Outcome, Workspace};
use crate::saved::{self, attempt, render, render_in, report, with};

fn shard(index: u64, count: u64) -> Value {
    let results = [attempt(&format!("member-{index}"), "p", "AC")];
    with(
        report(results),
        json!({ "shard": { "index": index, "count": count }, "selection": "one" }),
    )
}

fn merge(reports: &[Value], options: &[&str]) -> Outcome {
    render_in(&Workspace::new(), reports, options)
}

#[test]
fn shards_in_any_order_merge_to_the_whole_run_in_every_format() {
    let whole = with(saved::small_group(), json!({ "sandbox": "partial" }));
    let part = |index: usize, sandbox| {
        let share = |key| {
            Vec::from_iter(
                whole[key]
                    .as_array()
                    .unwrap()
                    .iter()
                    .skip(index - 1)
                    .step_by(3),
            )
        };
        let fields = json!({ "sandbox": sandbox, "results": share("results"), "ungraded": share("ungraded") });
        with(shard(index as u64, 3), fields)
    };
    let parts = [part(3, "full"), part(1, "partial"), part(2, "full")];
    for options in [
        &[][..],
        &["--json", "-"],
        &["--junit", "-"],
        &["--markdown", "-"],
        &["--html", "-"],
    ] {
        assert_eq!(
            merge(&parts, options).exits(3).stdout,
            render(whole.clone(), options).stdout
        );
    }
    let merged = merge(&parts, &["--json", "-"]).json();
    assert_eq!([&merged["shard"], &merged["selection"]], [&Value::Null; 2]);
}

#[test]
fn one_whole_run_keeps_its_order_and_several_are_sorted_by_bytes() {
    let run = |members: &[&str]| report(members.iter().map(|member| attempt(member, "p", "AC")));
    let members = |reports: &[Value]| {
        Vec::from_iter(
            merge(reports, &["--json", "-"])
                .results()
                .iter()
                .map(|result| result["member"].clone()),
        )
    };
    assert_eq!(members(&[run(&["bob", "alice"])]), ["bob", "alice"]);
    assert_eq!(
        members(&[run(&["bob", "alice"]), run(&["alice-2", "Z"])]),
        ["Z", "alice-2", "alice", "bob"]
    );
}

#[test]
fn parts_that_are_not_one_run_are_refused() {
    let whole = || report([attempt("alice", "p", "AC")]);
    let refusals = [
        (
            vec![shard(1, 3), shard(3, 3)],
            "shard 2/3 is missing Add the report that `judge grade --shard 2/3",
        ),
        (vec![shard(1, u64::MAX)], "others"),
        (
            vec![shard(1, 2), shard(1, 2), shard(2, 2)],
            "shard 1/2 is repeated, in 1.json and 2.json",
        ),
        (
            vec![shard(1, 2), shard(2, 3)],
            "1.json is one of 2 shards, but 2.json is one of 3 shards",
        ),
        (vec![whole(), shard(1, 1)], "1.json is a whole run"),
        (vec![shard(0, 0)], "cannot exist"),
        (vec![shard(1, 2), shard(3, 2)], "cannot exist"),
        (
            vec![
                shard(1, 2),
                with(shard(2, 2), json!({ "selection": "other" })),
            ],
            "different runs",
        ),
        (
            vec![shard(1, 2), with(shard(2, 2), json!({ "changed": true }))],
            "--changed",
        ),
        (
            vec![whole(), whole()],
            "alice/p.AC.py is in both 1.json and 2.json",
        ),
        (
            vec![json!({ "format": 2, "results": 0 })],
            "reads up to format 1 Install a newer judge",
        ),
        (vec![report([])], "no files"),
    ];
    for (reports, words) in refusals {
        assert_eq!(
            merge(&reports, &["--json", "-"])
                .exits(2)
                .says(words)
                .stdout,
            ""
        );
    }
}

#[test]
fn a_file_that_is_no_report_is_refused() {
    let workspace = Workspace::new();
    let deep = format!(
        r#"{{"format":1,"sandbox":"full","results":[{{"cases":[{{"actual":{}"#,
        "[".repeat(100_000)
    );
    for contents in [
        "",
        "{",
        "null",
        "[1]",
        "{}",
        r#"{"format":0}"#,
        r#"{"format":1}"#,
        &deep,
    ] {
        workspace.write("r.json", contents);
        workspace
            .judge(&["report", "r.json"])
            .exits(2)
            .says("r.json is not a report")
            .says("--json PATH");
    }
    workspace
        .judge(&["report", "absent.json"])
        .exits(2)
        .says("does not exist");
}

#[test]
fn unknown_fields_and_values_are_read_but_never_as_a_pass() {
    let explanation = json!({ "finding": "later", "boards": "later", "later": 1 });
    let result = with(
        attempt("alice", "p", "LATER"),
        json!({ "later": {}, "explanation": explanation }),
    );
    let merged = render(
        with(report([result]), json!({ "later": [], "sandbox": "later" })),
        &["--json", "-"],
    );
    assert_eq!(merged.is("JE").json()["sandbox"], "limits-only");
}

#[test]
fn best_attempts_and_judge_errors_decide_the_exit_code() {
    let exits = |verdicts: &[(&str, &str)], changed: bool, code| {
        let results = verdicts
            .iter()
            .map(|(member, verdict)| attempt(member, "p", verdict));
        render(with(report(results), json!({ "changed": changed })), &[]).exits(code);
    };
    exits(&[("alice", "WA"), ("alice", "AC")], false, 0);
    exits(&[("alice", "WA"), ("alice", "AC")], true, 1);
    exits(&[("alice", "AC"), ("bob", "WA")], false, 1);
    exits(&[("alice", "AC"), ("alice", "JE"), ("bob", "WA")], false, 3);
    exits(&[], true, 0);
}
