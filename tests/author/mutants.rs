//! `judge check --mutants`.

use crate::harness::{Workspace, needs};

#[test]
fn a_gap_in_the_cases_is_found_and_saved_and_an_equivalent_mutant_fails_nothing() {
    if !needs("python") {
        return;
    }
    let manifest = "reference = 'reference.py'\n[function]\nreturns = 'int'\n\
        params = [{ name = 'n', type = 'int', min = -9, max = 9 }]";
    let workspace = Workspace::with_problem(
        "size",
        manifest,
        "[[case]]\nname = 'a'\ninput.n = 5\nexpected = 5",
    );
    workspace.write(
        "problems/size/reference.py",
        "def solution(n):\n    if n < 0:\n        return -n\n    return n\n",
    );
    let before = workspace.contents();
    workspace
        .judge(&["check", "--mutants"])
        .exits(1)
        .says("`-n` → `n`")
        .says("n = -1")
        .says("--save");
    assert_eq!(workspace.contents(), before);
    workspace
        .judge(&["check", "--mutants", "--save"])
        .exits(0)
        .says("Saved as");
    let outcome = workspace.judge(&["check", "--mutants"]);
    outcome
        .exits(0)
        .says("probably equivalent")
        .says("`<` → `<=`")
        .never_says("`-n` → `n`");
}

#[test]
fn a_problem_may_have_nothing_but_large_cases() {
    if !needs("python") {
        return;
    }
    let recipe = "[[generate]]\nname = 'big'\ncount = 1\nprogram = 'draw.sh'";
    let workspace =
        Workspace::with_problem("size", &format!("reference = 'reference.py'\n{recipe}"), "");
    let shell = "[language.shell]\nextensions = ['sh']\nrun = ['sh', '{source}']";
    // Only the stored case has the seed 1, so the inputs that are drawn for the mutants are short.
    let generator = "printf '%0*d\\n' $(($1 == 1 ? 130000 : 1)) $1";
    workspace
        .write("judge.toml", shell)
        .write("problems/size/draw.sh", generator)
        .write("problems/size/reference.py", "print(len(input()) + 1)\n");
    workspace.judge(&["gen"]).exits(0);
    let large = workspace.read("problems/size/cases/generated-large.toml");
    assert!(large.contains("big-1"));
    workspace.judge(&["check", "--mutants"]).exits(0);
}
