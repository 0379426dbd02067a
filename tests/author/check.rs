//! `judge check`.

use crate::harness::Workspace;

pub const RIGHT: &str = "read n; echo $((2 * n))";
/// Wrong from 100 up.
pub const CAPPED: &str = "read n; echo $((2 * (n % 100)))";

/// `twice`, with a reference and the known mistake `capped`.
pub fn twice(keys: &str, numbers: &[i32]) -> Workspace {
    let mistake = "[[mistake]]\nfile = 'capped.sh'\nhint = 'Mind the hundreds.'";
    let workspace = Workspace::twice(
        &format!("reference = ['a.sh', 'b.sh']\n{keys}\n{mistake}"),
        numbers,
    );
    workspace.write(
        "judge.toml",
        "[language.shell]\nextensions = ['sh']\nrun = ['sh', '{source}']",
    );
    workspace
        .write("problems/twice/a.sh", RIGHT)
        .write("problems/twice/b.sh", RIGHT);
    workspace.write("problems/twice/capped.sh", CAPPED);
    workspace
}

#[test]
fn a_sound_problem_passes_and_names_the_cases_that_catch_each_mistake() {
    let workspace = twice("", &[1, 100, 250]);
    let before = workspace.contents();
    let outcome = workspace.judge(&["check"]);
    outcome
        .exits(0)
        .says("3 cases, all legal")
        .says("b.sh agrees")
        .says("capped is caught by 2 cases: n-100, n-250");
    assert_eq!(workspace.contents(), before);
}

#[test]
fn an_uncaught_mistake_fails_with_the_command_that_catches_it() {
    let workspace = twice("", &[1]);
    let command = "judge stress problems/twice/capped.sh --problem twice --save";
    workspace.judge(&["check"]).exits(1).says(command);
    workspace
        .judge(
            &command
                .split(' ')
                .skip(1)
                .chain(["--seed", "1"])
                .collect::<Vec<_>>(),
        )
        .exits(1);
    workspace.judge(&["check"]).exits(0).says("stress-1");
}

#[test]
fn every_reference_must_agree_with_the_stored_answers() {
    let workspace = twice("", &[1, 100]);
    workspace.write("problems/twice/b.sh", CAPPED);
    workspace
        .judge(&["check"])
        .exits(1)
        .says("a.sh agrees")
        .says("`n-100` expects 200, and it answers 0");
    workspace
        .write("problems/twice/b.sh", "exit 1")
        .judge(&["check"])
        .exits(3)
        .says("b.sh failed");
}

#[test]
fn an_illegal_case_is_named() {
    let workspace = twice("validator = 'even.sh'", &[1, 100]);
    workspace.write("problems/twice/even.sh", "read n; exit $((42 + n % 2))");
    workspace
        .judge(&["check"])
        .exits(1)
        .says("`n-1`: the validator rejects it");
}

#[test]
fn a_problem_without_cases_fails_and_the_next_is_still_checked() {
    let workspace = twice("", &[100]);
    workspace
        .problem("empty", "", "")
        .judge(&["check"])
        .exits(2)
        .says("no cases")
        .says("capped is caught");
}

#[test]
fn a_record_of_mistakes_outlives_a_change_of_limits_but_not_of_answers() {
    let workspace = twice("", &[1, 100, 250]);
    workspace.judge(&["gen"]).exits(0);
    let path = "problems/twice/mistakes/answers.toml";
    let record = workspace.read(path);
    workspace
        .write(path, record.replace("\"WA 100\"", "\"MLE\""))
        .judge(&["gen", "--check"])
        .exits(0);
    workspace.judge(&["gen"]).exits(0);
    assert_eq!(workspace.read(path), record);
    workspace
        .write(path, record.replace("\"WA 100\"", "\"WA 7\""))
        .judge(&["gen", "--check"])
        .exits(1);
}
