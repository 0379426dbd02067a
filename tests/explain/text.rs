//! The text report of each finding.

use crate::harness::{JUDGE, Outcome, Workspace, can_run, needs};
use crate::{friends4block, name_of};

/// The Korean report comes from the cache.
fn snapshot(name: &str, workspace: &Workspace, file: &str, case: &str) {
    for (locale, name) in [("en", name.to_owned()), ("ko", format!("{name}-ko"))]
        .into_iter()
        .filter(|_| can_run(file))
    {
        let mut command = workspace.command(JUDGE);
        command
            .args(["run", file, "--case", case])
            .env("JUDGE_LOCALE", locale);
        let filters = [
            (r"\d+ (ms|MiB)", "[N] $1"),
            (r"(Sandbox|샌드박스): .*", "$1: [KIND]."),
        ];
        insta::with_settings!({ filters => filters, omit_expression => true }, {
            insta::assert_snapshot!(name, Outcome::of(command).stdout);
        });
    }
}

fn of_file(name: &str, path: &str, case: &str) {
    snapshot(name, &Workspace::with_file(path), name_of(path), case);
}

fn of_source(name: &str, source: &str) {
    snapshot(
        name,
        Workspace::new().write("a.py", source),
        "a.py",
        "probe-6",
    );
}

#[test]
fn findings() {
    for (finding, mistake, case) in [
        ("diverged", "falls-one-cell", "probe-6"),
        ("stopped-early", "one-round-only", "probe-6"),
        ("answer-only", "overlap-counted-twice", "probe-3"),
    ] {
        of_file(
            finding,
            &format!("problems/friends4block/mistakes/{mistake}.py"),
            case,
        );
    }
    of_file(
        "extra-round",
        "tests/fixtures/corpus/rows-three-make-a-square.py",
        "probe-2",
    );
    let endless = "rows-empty-cells-match.js";
    let workspace = friends4block(&[("time = 2.0", "time = 0.5")]);
    workspace.copy(&format!("tests/fixtures/corpus/{endless}"), endless);
    snapshot("never-stops", &workspace, endless, "probe-1");
    of_source(
        "unknown",
        "def solution(m, n, board):\n    return len(set(board))\n",
    );
}

#[test]
fn other_verdicts() {
    of_source("crash", "def solution(m, n, board):\n    return board[m]\n");
    of_source("compile-error", "def solve(m, n, board):\n    return 8\n");
    of_source("accepted", "def solution(m, n, board):\n    return 8\n");
}

#[test]
fn show_replays_a_case() {
    if needs("python") {
        insta::assert_snapshot!(
            Workspace::new()
                .judge(&["show", "friends4block", "--case", "probe-6"])
                .exits(0)
                .stdout
        );
    }
}
