//! `--seconds` ends programs that are running, and what it cuts short is never reported as a finding.

use crate::group::{RIGHT, case, group};
use crate::harness::{Workspace, needs};

/// The input of a problem that reads one number.
pub const ONE_NUMBER: &str =
    "[input]\nlines = ['n']\nparams = [{ name = 'n', type = 'int', min = 1, max = 1000000 }]\n";

/// The problem `twice`, where a program may sleep for longer than any of these budgets.
fn patient_problem(reference: &str, code: &str) -> Workspace {
    let workspace = group();
    workspace.problem(
        "twice",
        &format!("reference = '{reference}'\nlimits.time = 60\n{ONE_NUMBER}"),
        &case(2),
    );
    workspace.write(&format!("problems/twice/{reference}"), code);
    workspace
}

#[test]
fn stress_judges_its_first_input_and_does_not_blame_a_run_that_it_ended() {
    let workspace = patient_problem("right.sh", RIGHT);
    workspace
        .write("twice.sh", "echo 7")
        .judge(&["stress", "twice.sh", "--seconds", "0"])
        .exits(1);
    // Given the time to wake, it would be wrong on every input but the first.
    let first = workspace
        .judge(&["stress", "twice.sh", "--seed", "1", "--seconds", "0"])
        .stdout
        .clone();
    let expected = first.split("Expected").nth(1).and_then(|rest| {
        rest.split(|c: char| !c.is_ascii_digit())
            .find(|word| !word.is_empty())
    });
    let sleeper = format!(
        "read n; [ $((2 * n)) = {} ] && echo $((2 * n)) || sleep 30",
        expected.expect(&first)
    );
    workspace.write("twice.sh", sleeper);
    workspace
        .judge(&["stress", "twice.sh", "--seed", "1", "--seconds", "1"])
        .exits(0)
        .says("on 1 input");
}

#[test]
fn a_hint_that_cannot_be_proved_in_time_is_not_given() {
    if !needs("python") {
        return;
    }
    // The reference is slow on the generated inputs that a proof needs.
    let workspace = patient_problem(
        "right.sh",
        "read n; [ $n = 1 ] || sleep 30; echo $((2 * n))",
    );
    workspace.write("twice.py", "n = int(input())\nprint(n * 3)\n");
    let result = workspace
        .judge(&["hint", "twice.py", "--seconds", "2", "--json", "-"])
        .is("WA")
        .result();
    assert!(
        result["hint"].is_null() && result["edit_search"]["out_of_time"] == true,
        "{result}"
    );
}

#[test]
fn mutants_that_were_never_tried_are_not_counted_as_caught() {
    if !needs("python") {
        return;
    }
    let workspace = patient_problem(
        "right.py",
        "import time\nn = int(input())\ntime.sleep(30 * (n > 1))\nprint(n * 2)\n",
    );
    let outcome = workspace.judge(&["check", "twice", "--mutants", "--seconds", "1"]);
    outcome.exits(1).says("Time ran out").says("✗ No mutant");
}
