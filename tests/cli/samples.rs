//! The sample submissions, on all of Friends 4 Block's cases.

use crate::harness::{Workspace, can_run, needs, repository_files};

fn with_samples() -> Workspace {
    let workspace = Workspace::new();
    workspace.copy("judge.toml", "judge.toml").copy("problems", "problems").copy("submissions", "submissions");
    workspace
}

#[test]
fn the_readme_command_accepts_alice_in_a_few_lines() {
    let outcome = with_samples().judge(&["run", "submissions/alice.rs"]);
    outcome.exits(0).says("AC").says("submissions/alice.rs").never_says("\x1b");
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
    assert_eq!([&result["cases"][0]["actual"], &result["cases"][1]["actual"]], [16, 16]);
}
