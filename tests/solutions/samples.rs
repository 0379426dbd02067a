//! The sample submissions, on all of Friends 4 Block's cases.

use crate::harness::{Workspace, can_run, needs, repository_files};

fn with_samples() -> Workspace {
    let workspace = Workspace::new();
    workspace
        .copy("judge.toml", "judge.toml")
        .copy("problems", "problems")
        .copy("submissions", "submissions");
    workspace
}

#[test]
fn the_readme_command_accepts_alice_in_a_few_lines() {
    let outcome = with_samples().judge(&["run", "submissions/alice.rs"]);
    outcome
        .exits(0)
        .says("AC")
        .says("submissions/alice.rs")
        .never_says("\x1b");
    assert!(outcome.stdout.lines().count() <= 6, "{outcome}");
}

#[test]
fn every_sample_is_accepted_on_every_case() {
    let mut files = repository_files("submissions");
    files.retain(|file| can_run(file));
    for result in with_samples().run(&files).is("AC").results() {
        assert_eq!(result["passed"], result["total"]);
        assert!(result["total"].as_u64().unwrap() >= 90);
    }
}

#[test]
fn the_first_posts_mistake_gives_16_on_both_examples() {
    if !needs("java") {
        return;
    }
    let workspace = Workspace::two_examples();
    workspace.copy("submissions/wrong/overlap-counted-twice.java", "post.java");
    let result = workspace.run(&["post.java"]).is("WA").result();
    assert_eq!(
        [&result["cases"][0]["actual"], &result["cases"][1]["actual"]],
        [16, 16]
    );
}

#[test]
fn every_wrong_sample_is_rejected() {
    let workspace = with_samples();
    let mut files = repository_files("submissions/wrong");
    // That one gets a JVM for each case, and the test above has it fail the first, which decides its verdict.
    files.retain(|file| can_run(file) && !file.ends_with("overlap-counted-twice.java"));
    for result in workspace.run(&files).exits(1).results() {
        assert!(
            result["verdict"] == "WA" || result["verdict"] == "RE",
            "{}: {}",
            result["path"],
            result["verdict"]
        );
    }
}

#[test]
fn a_failure_shows_both_answers_and_a_command_that_repeats_it() {
    let workspace = with_samples();
    let outcome = workspace.judge(&["run", "--no-explain", "submissions/wrong/falls-one-cell.rs"]);
    outcome
        .exits(1)
        .says("board = [")
        .says("Expected")
        .says("got");
    let command = outcome
        .stdout
        .lines()
        .find_map(|line| line.find("judge run").map(|at| &line[at..]))
        .unwrap();
    workspace
        .judge(&command.split(' ').skip(1).collect::<Vec<_>>())
        .exits(1)
        .says("0 of 1");
}
