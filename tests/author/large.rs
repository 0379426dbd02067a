//! Cases that are stored as recipes.

use crate::harness::Workspace;

const LARGE: &str = "problems/size/cases/generated-large.toml";
const WHOLE: &str = "problems/size/cases/generated.toml";

/// The answer is the input's length.
fn sized(manifest: &str) -> Workspace {
    let workspace =
        Workspace::with_problem("size", &format!("reference = 'count.sh'\n{manifest}"), "")
            .with_own_cache();
    workspace.write(
        "judge.toml",
        "[language.shell]\nextensions = ['sh']\nrun = ['sh', '{source}']",
    );
    workspace.write("problems/size/count.sh", "wc -c | tr -d ' '");
    workspace
}

fn printed() -> Workspace {
    let workspace = sized("[[generate]]\nname = 'big'\ncount = 3\nprogram = 'lines.sh'");
    workspace.write(
        "problems/size/lines.sh",
        "yes 7 | head -n $((($1 - 1) * 100000 + 1))",
    );
    workspace
}

#[test]
fn a_large_case_is_stored_as_its_recipe_and_judged_like_any_other() {
    let workspace = printed();
    workspace
        .judge(&["gen"])
        .exits(0)
        .says("3 of them generated");
    assert!(workspace.read(WHOLE).len() + workspace.read(LARGE).len() < 1000);
    workspace.judge(&["gen", "--check"]).exits(0);
    workspace
        .judge(&["check"])
        .exits(0)
        .says("3 cases")
        .never_says("No case is large enough");
    assert_eq!(
        workspace
            .submit("right.sh", "wc -c | tr -d ' '")
            .is("AC")
            .result()["total"],
        3
    );
    let result = workspace
        .submit("short.sh", "head -c 300000 | wc -c | tr -d ' '")
        .is("WA")
        .result();
    assert_eq!(
        (&result["passed"], &result["failure"]["case"]),
        (&2.into(), &"big-3".into())
    );
    assert_eq!(
        workspace
            .run(&["short.sh", "--case", "big-2"])
            .is("AC")
            .result()["total"],
        1
    );
    workspace
        .judge(&["show", "size", "--case", "big-3"])
        .exits(0)
        .says("400002");
}

#[test]
fn a_case_that_cannot_be_rebuilt_is_no_verdict() {
    for (file, source, words) in [
        ("lines.sh", "echo 1", "no longer gives the input"),
        ("count.sh", "echo 2", "no longer gives the answer"),
    ] {
        let workspace = printed();
        workspace.judge(&["gen"]).exits(0);
        workspace.write(&format!("problems/size/{file}"), source);
        workspace
            .submit("right.sh", "wc -c | tr -d ' '")
            .exits(3)
            .is("JE")
            .says(words)
            .says("judge gen size");
    }
}

#[test]
fn a_file_with_every_case_whole_is_still_up_to_date() {
    let workspace = printed();
    let case = |number: usize| {
        let input = "7\n".repeat((number - 1) * 100_000 + 1);
        let [expected, input] = [format!("{}\n", input.len()), input].map(toml_edit::Value::from);
        format!("\n[[case]]\nname = \"big-{number}\"\nexpected = {expected}\ninput = {input}\n")
    };
    let head = "# Written by `judge gen`, which replaces any edits.\nformat = 1\n";
    workspace.write(WHOLE, format!("{head}{}", [1, 2, 3].map(case).concat()));
    workspace.judge(&["gen", "--check"]).exits(0);
    workspace.write(WHOLE, format!("{head}{}", [1, 2].map(case).concat()));
    workspace.judge(&["gen", "--check"]).exits(1);
}

#[test]
fn the_largest_cases_reach_the_bounds_and_are_drawn_again_alike() {
    let input = "[input]\nlines = ['s']\nparams = [{ name = 's', type = 'string', size = [[1, 1000001]], chars = 'ab' }]";
    let workspace = sized(&format!(
        "[[generate]]\nname = 'e'\ncount = 2\nedges = true\n{input}"
    ));
    workspace.judge(&["gen"]).exits(0);
    let result = workspace
        .submit("right.sh", "wc -c | tr -d ' '")
        .is("AC")
        .result();
    let full = result["cases"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|case| case["expected"] == "1000002\n");
    let names: Vec<_> = full.map(|case| &case["name"]).collect();
    assert_eq!(
        names,
        [
            "e-full-size-1",
            "e-full-size-sorted-1",
            "e-full-size-reversed-1"
        ]
    );
}

#[test]
fn a_case_that_cannot_be_rebuilt_catches_no_mistake() {
    let workspace = printed();
    let manifest = "problems/size/problem.toml";
    let mistake = "\n[[mistake]]\nfile = 'same.sh'\nhint = 'None.'";
    workspace.write(manifest, workspace.read(manifest) + mistake);
    workspace.write("problems/size/same.sh", "wc -c | tr -d ' '");
    workspace.judge(&["gen"]).exits(0);
    workspace.write("problems/size/lines.sh", "echo 1");
    workspace.judge(&["check"]).exits(3).never_says("is caught");
}
