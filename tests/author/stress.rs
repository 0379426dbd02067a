//! `judge stress`.

use crate::check::{CAPPED, RIGHT, twice};
use crate::harness::Workspace;

#[test]
fn a_difference_is_found_and_reduced_alike_from_one_seed() {
    let workspace = twice("", &[1]);
    let before = workspace.write("alice.sh", CAPPED).contents();
    let [first, second] =
        ["1", "4"].map(|jobs| workspace.judge(&["stress", "alice.sh", "--seed=7", "--jobs", jobs]));
    first
        .exits(1)
        .says("n = 100")
        .says("Expected 200, got 0")
        .says("--seed 7")
        .says("--save");
    assert_eq!(first.stdout, second.stdout);
    assert_eq!(workspace.contents(), before);
}

#[test]
fn a_saved_input_tests_everyone_and_is_saved_once() {
    let workspace = twice("", &[1]);
    workspace.submit("alice.sh", CAPPED).is("AC");
    for _ in 0..2 {
        workspace
            .judge(&["stress", "alice.sh", "--seed=7", "--save"])
            .exits(1)
            .says("`stress-1`");
    }
    assert_eq!(
        workspace.submit("bob.sh", CAPPED).case_verdicts(),
        ["AC", "WA"]
    );
    workspace.submit("bob.sh", RIGHT).is("AC");
}

#[test]
fn a_right_file_passes_within_the_budget() {
    let workspace = twice("", &[1]);
    workspace
        .write("alice.sh", RIGHT)
        .judge(&["stress", "alice.sh", "--inputs=30", "--save"])
        .exits(0)
        .says("30 inputs");
    assert!(!workspace.path("problems/twice/cases/stress.toml").exists());
}

#[test]
fn a_broken_reference_blames_nobody_and_saves_nothing() {
    let workspace = twice("", &[1]);
    let before = workspace
        .write("problems/twice/a.sh", "exit 1")
        .write("alice.sh", RIGHT)
        .contents();
    workspace
        .judge(&["stress", "alice.sh", "--seed=7", "--save"])
        .exits(3)
        .says("a.sh");
    assert_eq!(workspace.contents(), before);
}

#[test]
fn a_stdin_problem_needs_a_generator() {
    let workspace = Workspace::text("reference = 'a.sh'", "1\n", "2\n");
    workspace.write(
        "judge.toml",
        "[language.shell]\nextensions = ['sh']\nrun = ['sh', '{source}']",
    );
    workspace
        .write("problems/text/a.sh", RIGHT)
        .write("problems/text/draw.sh", "echo $(($1 % 1000))");
    workspace
        .write("alice.sh", CAPPED)
        .judge(&["stress", "alice.sh"])
        .exits(2)
        .says("`program`");

    let manifest = "problems/text/problem.toml";
    workspace.write(
        manifest,
        workspace.read(manifest) + "\n[[generate]]\nname = 'r'\ncount = 1\nprogram = 'draw.sh'",
    );
    workspace
        .judge(&["stress", "alice.sh", "--seed=7", "--save"])
        .exits(1);
    assert_eq!(workspace.run(&["alice.sh"]).case_verdicts(), ["AC", "WA"]);
    workspace.submit("bob.sh", RIGHT).is("AC");
}

#[test]
fn the_built_in_problem_has_nowhere_to_save() {
    Workspace::new()
        .write("alice.py", "")
        .judge(&["stress", "alice.py", "--save"])
        .exits(2)
        .says("built in");
}

#[test]
fn a_file_that_met_no_input_is_not_reassured() {
    let workspace = twice("validator = 'never.sh'", &[]);
    workspace
        .write("problems/twice/never.sh", "exit 43")
        .write("alice.sh", CAPPED);
    workspace
        .judge(&["stress", "alice.sh"])
        .exits(2)
        .never_says("No counterexample");
}
