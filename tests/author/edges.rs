//! `judge gen` from the constraints alone. The unit tests of `authoring` cover which inputs it draws.

use crate::harness::{Workspace, needs};

const GENERATED: &str = "problems/p/cases/generated.toml";

/// Its reference is a shell script that always answers 0.
fn problem(keys: &str, params: &str) -> Workspace {
    let function = format!("[function]\nname = 'solution'\nreturns = 'int'\nparams = [{params}]");
    let workspace = Workspace::with_problem(
        "p",
        &format!("reference = 'zero.sh'\n{keys}\n{function}"),
        "",
    );
    workspace.write(
        "judge.toml",
        "[language.shell]\nextensions = ['sh']\nrun = ['sh', '{source}']",
    );
    workspace.write("problems/p/zero.sh", "echo 0");
    workspace
}

#[test]
fn bounds_too_large_to_meet_together_are_each_met_alone() {
    let workspace = problem(
        "",
        "{ name = 'grid', type = 'string[]', chars = 'ab', size = [[1, 20000], [1, 1000000]] }",
    );
    // It answers with the number of rows, and then the number of cells in nine digits.
    let counter = r"read rows; printf '%d%09d\n' $rows $(tr -cd ab | wc -c)";
    let manifest = workspace
        .read("problems/p/problem.toml")
        .replace("returns = 'int'", "returns = 'long'");
    workspace
        .write("problems/p/problem.toml", manifest)
        .write("problems/p/zero.sh", counter)
        .judge(&["gen"])
        .exits(0);
    let result = workspace.submit("same.sh", counter).is("AC").result();
    let answers = result["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| case["expected"].as_u64().unwrap());
    let sizes: Vec<(u64, u64)> = answers
        .map(|answer| (answer / 1_000_000_000, answer % 1_000_000_000))
        .collect();
    assert!(
        [(20_000, 60_000), (1, 1_000_000), (1000, 1_000_000)]
            .iter()
            .all(|size| sizes.contains(size)),
        "{sizes:?}"
    );
    assert!(sizes.iter().map(|(_, cells)| cells).sum::<u64>() < 5_000_000);
}

#[test]
fn nothing_is_invented_while_a_constraint_is_missing() {
    let workspace = problem("", "{ name = 'a', type = 'int[]', min = 0, max = 9 }");
    let gap = "`a` needs `size`";
    let outcome = workspace.judge(&["gen"]);
    outcome.exits(0).says(gap).says("0 of them generated");
    assert!(!workspace.path(GENERATED).exists());
    workspace.write("alice.sh", "echo 1");
    workspace.judge(&["stress", "alice.sh"]).exits(2).says(gap);
}

#[test]
fn an_edge_that_the_validator_refuses_is_named() {
    let workspace = problem(
        "validator = 'odd.sh'",
        "{ name = 'n', type = 'int', min = 1, max = 10 }",
    );
    workspace.write("problems/p/odd.sh", "read n; exit $((43 - n % 2))");
    workspace
        .judge(&["gen"])
        .exits(0)
        .says("n-max")
        .says("the validator rejects it");
    let file: serde_json::Value = toml::from_str(&workspace.read(GENERATED)).unwrap();
    let cases = file["case"].as_array().unwrap().iter();
    let mut numbers = Vec::from_iter(cases.map(|case| case["input"]["n"].as_i64().unwrap()));
    numbers.sort();
    assert_eq!(numbers, [1, 3, 5, 7, 9]);
}

#[test]
fn a_search_makes_the_reference_play_more_rounds() {
    if !needs("rust") {
        return;
    }
    let workspace = Workspace::two_examples();
    let manifest = workspace.read("problems/friends4block/problem.toml");
    let rounds = [0, 150].map(|tries| {
        let recipe =
            format!("name = 'r'\ncount = 1\nparams = {{ m = 30, n = 30, board.distinct = 2 }}\nsearch = {tries}");
        let head = manifest.split("[[generate]]").next().unwrap();
        workspace.write("problems/friends4block/problem.toml", format!("{head}[[generate]]\n{recipe}"));
        workspace.judge(&["gen"]).exits(0);
        let replay = workspace.judge(&["show", "--case", "r-1"]).stdout;
        replay.split("plays ").nth(1).unwrap().split(' ').next().unwrap().parse::<usize>().unwrap()
    });
    assert!(rounds[1] >= rounds[0] + 4, "{rounds:?}");
}

#[test]
fn one_answer_to_nearly_everything_is_warned_of() {
    problem("", "{ name = 'n', type = 'int', min = 1, max = 20 }")
        .judge(&["gen"])
        .exits(0)
        .says("20 of 20 generated cases have the answer 0")
        .says("`validator`");
}

#[test]
fn a_validator_that_leaves_few_inputs_is_warned_of() {
    let workspace = problem(
        "validator = 'few.sh'",
        "{ name = 'n', type = 'int', min = 1, max = 1000 }",
    );
    workspace.write("problems/p/few.sh", "read n; exit $((n <= 2 ? 42 : 43))");
    workspace
        .judge(&["gen"])
        .exits(0)
        .says("the bounds gave only 2 legal inputs");
}
