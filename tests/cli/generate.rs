//! `judge gen`.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::MetadataExt;

use crate::harness::{Workspace, needs};

const EXAMPLES: &str = "problems/twice/cases/examples.toml";
const GENERATED: &str = "problems/twice/cases/generated.toml";

/// `twice`, with a reference and one recipe.
fn with_recipe(keys: &str, recipe: &str) -> Workspace {
    let workspace = Workspace::twice(
        &format!("reference = 'twice.sh'\n{keys}\n[[generate]]\nname = 'r'\n{recipe}"),
        &[1],
    );
    workspace.write(
        "judge.toml",
        "[language.shell]\nextensions = ['sh']\nrun = ['sh', '{source}']",
    );
    workspace.write("problems/twice/twice.sh", "read n; echo $((2 * n))");
    workspace
}

/// The generated inputs, once their answers have been checked.
fn generated(workspace: &Workspace) -> Vec<i64> {
    let file: toml::Table = workspace.read(GENERATED).parse().unwrap();
    let input = |case: &toml::Value| {
        let n = case["input"]["n"].as_integer().unwrap();
        assert_eq!(case["expected"].as_integer(), Some(2 * n));
        n
    };
    file["case"].as_array().unwrap().iter().map(input).collect()
}

#[test]
fn the_same_bytes_on_every_run_and_others_from_another_seed() {
    let [first, second, reseeded] =
        ["", "", "seed = 7"].map(|seed| with_recipe("", &format!("count = 12\n{seed}")));
    first.judge(&["gen", "--jobs", "1"]).exits(0);
    second.judge(&["gen", "--jobs", "8"]).exits(0);
    reseeded.judge(&["gen"]).exits(0);
    assert_eq!(generated(&first).len(), 12);
    assert_eq!(first.read(GENERATED), second.read(GENERATED));
    assert_ne!(generated(&first), generated(&reseeded));

    let before = first.contents();
    first.judge(&["gen"]).exits(0).never_says("Wrote");
    assert_eq!(first.contents(), before);
}

#[test]
fn check_fails_when_a_file_would_change_and_writes_nothing() {
    let workspace = with_recipe("", "count = 3");
    let before = workspace.contents();
    workspace
        .judge(&["gen", "--check"])
        .exits(1)
        .says("generated.toml");
    assert_eq!(workspace.contents(), before);

    workspace.judge(&["gen"]).exits(0);
    let fresh = workspace.read(GENERATED);
    workspace
        .write(GENERATED, fresh.replace('\n', "\r\n"))
        .judge(&["gen", "--check"])
        .exits(0);
    workspace
        .write(GENERATED, fresh.replace("expected = ", "expected = 1"))
        .judge(&["gen", "--check"])
        .exits(1);
}

#[test]
fn a_missing_answer_is_filled_in_among_the_comments() {
    let written = "# 손으로 쓴 것\n\n[[case]]\nname   = 'open'  # why\n[case.input]\nn = 1_000 # round\n\n\n\
                   # kept\n[[case]]\nname = 'closed'\ninput = {n=3}\nexpected = 0x6\n";
    for line_end in ["\n", "\r\n"] {
        let workspace = with_recipe("", "count = 1");
        let written = written.replace('\n', line_end);
        workspace.write(EXAMPLES, &written).judge(&["gen"]).exits(0);
        let filled = workspace.read(EXAMPLES);
        assert_ne!(filled, written);
        assert_eq!(
            filled.replace(&format!("expected = 2000{line_end}"), ""),
            written
        );
    }
}

#[test]
fn an_answer_that_disagrees_is_named_and_kept() {
    let workspace = with_recipe("", "count = 1");
    let written = "[[case]]\nname = 'slip'\nexpected = 7\ninput.n = 3\n";
    workspace
        .write(EXAMPLES, written)
        .judge(&["gen"])
        .exits(1)
        .says("`slip`")
        .says("7")
        .says("6");
    assert_eq!(workspace.read(EXAMPLES), written);
}

#[test]
fn a_file_is_replaced_whole_and_keeps_its_permissions() {
    let workspace = with_recipe("", "count = 1");
    let written = "[[case]]\nname = 'open'\ninput.n = 3\n";
    workspace.write(EXAMPLES, written);
    let mode = || workspace.path(EXAMPLES).metadata().unwrap().mode();
    let before = mode();
    // A write in place would show through a second link.
    fs::hard_link(workspace.path(EXAMPLES), workspace.path("link")).unwrap();
    workspace.judge(&["gen"]).exits(0);
    assert!(workspace.read(EXAMPLES).contains("expected = 6"));
    assert_eq!((&*workspace.read("link"), mode()), (written, before));
    assert_eq!(
        workspace
            .path("problems/twice/cases")
            .read_dir()
            .unwrap()
            .count(),
        2
    );
}

#[test]
fn a_crashing_reference_changes_nothing() {
    let workspace = with_recipe("", "count = 3");
    let before = workspace
        .write("problems/twice/twice.sh", "read n; [ $n = 1 ] && echo 2")
        .contents();
    workspace.judge(&["gen"]).exits(3).says("twice.sh");
    assert_eq!(workspace.contents(), before);
}

#[test]
fn asking_for_more_cases_than_exist_warns_and_repeats_none() {
    let workspace = with_recipe("", "count = 50\nparams.n = { min = 0, max = 4 }");
    assert!(
        workspace
            .judge(&["gen"])
            .exits(0)
            .stderr
            .contains("warning")
    );
    let inputs = generated(&workspace);
    assert_eq!(inputs.len(), 4, "1 is an example already: {inputs:?}");
    assert_eq!(BTreeSet::from_iter(inputs), [0, 2, 3, 4].into());
}

#[test]
fn a_validator_rules_out_what_bounds_cannot() {
    if !needs("python") {
        return;
    }
    let workspace = with_recipe("validator = 'odd.py'", "count = 8");
    workspace.write(
        "problems/twice/odd.py",
        "raise SystemExit(42 if int(input()) % 2 else 43)",
    );
    workspace.judge(&["gen"]).exits(0);
    assert_eq!(
        generated(&workspace)
            .iter()
            .map(|n| n % 2)
            .collect::<Vec<_>>(),
        [1; 8]
    );
    workspace
        .write("problems/twice/odd.py", "pass")
        .judge(&["gen"])
        .exits(3)
        .says("odd.py");
}

#[test]
fn no_case_is_invented_while_a_parameter_lacks_a_bound() {
    let workspace = with_recipe("", "count = 3");
    let manifest = "problems/twice/problem.toml";
    workspace.write(
        manifest,
        workspace.read(manifest).replace(", max = 1000000", ""),
    );
    workspace.judge(&["gen"]).says("`n`").says("max");
    assert!(!workspace.path(GENERATED).exists());
}

#[test]
fn a_generator_program_gets_a_seed_and_its_arguments() {
    if !needs("python") {
        return;
    }
    let manifest = "reference = 'echo.py'\n[[generate]]\nname = 'r'\ncount = 2\nprogram = 'draw.py'\nargs = ['large']";
    let workspace = Workspace::text(manifest, "1\n", "1\n");
    workspace.write("problems/text/echo.py", "print(input())");
    workspace.write(
        "problems/text/draw.py",
        "import sys\nseed, size = sys.argv[1:]\nprint(size, int(seed))",
    );
    workspace.judge(&["gen"]).exits(0);
    assert_eq!(
        workspace
            .read("problems/text/cases/generated.toml")
            .matches("large ")
            .count(),
        4
    );
}
