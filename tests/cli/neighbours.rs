//! A broken problem fails alone, and two writers do not spoil each other's work.

use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::harness::{JUDGE, PATIENCE, Workspace, needs};

fn beside_a_broken_problem() -> Workspace {
    let workspace = Workspace::text("", "1", "1");
    workspace
        .add_cat()
        .problem("faulty", "aliases = ['baekjoon:1000']\ntime = = 1", "");
    workspace
        .write("submissions/alice/text.cat", "-")
        .write("submissions/alice/BOJ_1000.cat", "-");
    workspace
}

#[test]
fn only_the_broken_problem_fails() {
    let workspace = beside_a_broken_problem();
    for command in [
        "run submissions/alice/text.cat",
        "gen text",
        "check text",
        "show text",
        "start text --lang cat",
        "new other",
    ] {
        workspace
            .judge(&command.split(' ').collect::<Vec<_>>())
            .exits(0);
    }
    workspace.write(
        "judge.toml",
        format!("default_problem = 'text'\n{}", workspace.read("judge.toml")),
    );
    for command in [
        "run submissions/alice/BOJ_1000.cat",
        "gen faulty",
        "show faulty",
    ] {
        workspace
            .judge(&command.split(' ').collect::<Vec<_>>())
            .exits(2)
            .says("faulty/problem.toml:3");
    }
    workspace
        .judge(&["gen"])
        .exits(2)
        .says("faulty/problem.toml:3")
        .says("text: 1 case");
}

#[test]
fn a_saved_report_exits_as_its_run_did() {
    let workspace = beside_a_broken_problem();
    workspace.judge(&["grade", "--json", "whole.json"]).exits(2);
    workspace
        .judge(&["report", "whole.json"])
        .exits(2)
        .says("faulty/problem.toml:3");
    ["1", "2"].iter().for_each(|part| {
        _ = workspace
            .judge(&["grade", "--shard", &format!("{part}/2"), "--json", part])
            .exits(2)
    });
    assert_eq!(
        workspace
            .judge(&["report", "1", "2", "--json", "-"])
            .exits(2)
            .json()["errors"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}

fn wait_until(is_so: impl Fn() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !is_so() {
        assert!(Instant::now() < deadline);
        std::thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn a_case_that_is_edited_during_gen_gets_no_stale_answer() {
    if !needs("python") {
        return;
    }
    let workspace = Workspace::with_problem("p", "reference = 'echo.py'", "")
        .env("JUDGE_SANDBOX", "limits-only");
    let [begun, edited] = ["begun", "edited"].map(|name| workspace.beside(name));
    let waits = format!(
        "import os, time\nos.makedirs({begun:?}, exist_ok=True)\nwhile not os.path.exists({edited:?}): time.sleep(0.01)\nprint(input())"
    );
    workspace
        .write("problems/p/echo.py", waits)
        .write("problems/p/cases/1.in", "old");
    std::thread::scope(|scope| {
        scope.spawn(|| _ = workspace.judge(&["gen"]).exits(2).says("changed while"));
        wait_until(|| begun.exists());
        workspace
            .write("problems/p/cases/1.in", "new")
            .write("../edited", "");
    });
    assert!(!workspace.path("problems/p/cases/1.out").exists());
    workspace.judge(&["gen"]).exits(0);
    assert_eq!(workspace.read("problems/p/cases/1.out"), "new\n");
}

#[test]
fn stress_runs_that_save_at_once_keep_every_case() {
    if !needs("python") {
        return;
    }
    let workspace = Workspace::twice("reference = 'right.py'", &[0]);
    workspace.write("problems/twice/right.py", "def solution(n): return 2 * n");
    std::thread::scope(|scope| {
        for remainder in [1, 2, 3] {
            let (workspace, file) = (&workspace, format!("wrong-{remainder}.py"));
            workspace.write(
                &file,
                format!("def solution(n): return 2 * n + (n % 7 == {remainder} and n > 9)"),
            );
            scope.spawn(move || {
                _ = workspace
                    .judge(&["stress", &file, "--save", "--seed", "1"])
                    .exits(1)
            });
        }
    });
    workspace.judge(&["show", "twice"]).exits(0).says("4 cases");
}

#[test]
fn an_interrupted_import_leaves_nothing_half_made() {
    let workspace = Workspace::new();
    for number in 0..3000 {
        workspace
            .write(&format!("source/{number}.in"), "1")
            .write(&format!("source/{number}.out"), "1");
    }
    let mut judge = workspace
        .command(JUDGE)
        .args(["new", "p", "--from", "source"])
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let names = || {
        let entries = workspace
            .path("problems")
            .read_dir()
            .into_iter()
            .flatten()
            .flatten();
        entries.map(|entry| entry.file_name()).collect::<Vec<_>>()
    };
    wait_until(|| !names().is_empty());
    workspace
        .command("kill")
        .args(["-INT", &judge.id().to_string()])
        .status()
        .unwrap();
    judge.wait().unwrap();
    assert!(names().iter().all(|name| name == "p"), "{:?}", names());
}
