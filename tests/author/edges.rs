//! `judge gen` from the constraints alone.

use std::collections::BTreeSet;

use serde_json::{Value, json};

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

/// Generates, and makes sure that no input is repeated.
fn inputs(workspace: &Workspace) -> Vec<Value> {
    workspace.judge(&["gen"]).exits(0);
    let file: Value = toml::from_str(&workspace.read(GENERATED)).unwrap();
    let inputs: Vec<Value> = file["case"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| case["input"].clone())
        .collect();
    assert_eq!(
        inputs
            .iter()
            .map(Value::to_string)
            .collect::<BTreeSet<_>>()
            .len(),
        inputs.len()
    );
    inputs
}

fn each<T: serde::de::DeserializeOwned>(inputs: &[Value], name: &str) -> Vec<T> {
    inputs
        .iter()
        .map(|input| T::deserialize(&input[name]).unwrap())
        .collect()
}

/// Equal to the bounds only if both are met and neither is broken.
fn span<T: Ord + Copy>(values: impl IntoIterator<Item = T>) -> (T, T) {
    let values = BTreeSet::from_iter(values);
    (*values.first().unwrap(), *values.last().unwrap())
}

#[test]
fn numbers_and_arrays_meet_every_bound_and_shape() {
    let params = "{ name = 'k', type = 'long', min = -9223372036854775808, max = 9223372036854775807 },\
                  { name = 'a', type = 'int[]', min = -5, max = 1000000, size = [[0, 500]] }";
    let inputs = inputs(&problem("", params));
    let arrays: Vec<Vec<i64>> = each(&inputs, "a");
    assert_eq!(inputs.len(), 100);
    assert_eq!(span(each::<i64>(&inputs, "k")), (i64::MIN, i64::MAX));
    assert_eq!(span(arrays.iter().map(Vec::len)), (0, 500));
    assert_eq!(span(arrays.concat()), (-5, 1_000_000));
    let kinds = |array: &[i64]| BTreeSet::from_iter(array).len();
    let longest = || arrays.iter().filter(|array| array.len() == 500);
    assert!(longest().any(|array| kinds(array) > 400 && array.is_sorted()));
    assert!(longest().any(|array| kinds(array) > 400 && array.iter().rev().is_sorted()));
    assert!(longest().any(|array| kinds(array) == 2));
    assert!(arrays.contains(&vec![1_000_000; 500]));
    assert!(arrays.iter().filter(|array| array.len() <= 3).count() >= 20);
}

#[test]
fn every_allowed_character_is_used() {
    let params = "{ name = 's', type = 'string', chars = 'a-z0-9 \"가-갛', size = [[1, 40]] },\
                  { name = 'c', type = 'string', chars = 'A-Za-z', size = [1] }";
    let inputs = inputs(&problem("", params));
    let used = |name| {
        each::<String>(&inputs, name)
            .concat()
            .chars()
            .collect::<BTreeSet<_>>()
    };
    assert_eq!(
        used("s"),
        ('a'..='z')
            .chain('0'..='9')
            .chain([' ', '"'])
            .chain('가'..='갛')
            .collect()
    );
    assert_eq!(used("c"), ('A'..='Z').chain('a'..='z').collect());
    assert_eq!(
        span(
            each::<String>(&inputs, "s")
                .iter()
                .map(|s| s.chars().count())
        ),
        (1, 40)
    );
}

#[test]
fn a_size_follows_the_parameter_that_it_names() {
    let params = "{ name = 'grid', type = 'bool[][]', size = ['n', 'row'] },\
                  { name = 'n', type = 'int', min = 1, max = 40 },\
                  { name = 'row', type = 'int[]', min = 0, max = 9, size = [[2, 50]] }";
    let inputs = inputs(&problem("", params));
    let sizes: Vec<(usize, usize)> = each(&inputs, "n")
        .into_iter()
        .zip(each::<Vec<u8>>(&inputs, "row").iter().map(Vec::len))
        .collect();
    for (grid, &(rows, columns)) in each::<Vec<Vec<bool>>>(&inputs, "grid").iter().zip(&sizes) {
        assert_eq!(
            grid.iter().map(Vec::len).collect::<Vec<_>>(),
            vec![columns; rows]
        );
    }
    assert!(sizes.contains(&(1, 2)) && sizes.contains(&(40, 50)));
}

#[test]
fn ragged_rows_differ_and_doubles_meet_their_bounds() {
    let params = "{ name = 'rows', type = 'double[][]', min = -0.1, max = 2.7, size = [[0, 9], [0, 60]], ragged = true }";
    let tables: Vec<Vec<Vec<f64>>> = each(&inputs(&problem("", params)), "rows");
    assert!(
        tables
            .iter()
            .any(|rows| rows.windows(2).any(|pair| pair[0].len() != pair[1].len()))
    );
    assert_eq!(span(tables.iter().flatten().map(Vec::len)), (0, 60));
    let mut numbers = tables.concat().concat();
    numbers.sort_by(f64::total_cmp);
    assert_eq!((numbers[0], numbers[numbers.len() - 1]), (-0.1, 2.7));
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
fn sizes_that_cannot_be_met_are_a_warning() {
    let workspace = problem("", "{ name = 'a', type = 'bool[]', size = [1000000000] }");
    workspace
        .judge(&["gen"])
        .exits(0)
        .says("its sizes cannot be met")
        .says("0 of them generated");
}

#[test]
fn a_small_domain_is_covered_whole() {
    let inputs = inputs(&problem(
        "",
        "{ name = 'n', type = 'int', min = 1, max = 3 }, { name = 'b', type = 'bool' }",
    ));
    assert_eq!(inputs.len(), 6);
    assert!(inputs.contains(&json!({ "n": 2, "b": true })));
}

#[test]
fn nothing_is_invented_while_a_constraint_is_missing_or_unread() {
    for (keys, param, words) in [
        ("", "type = 'int[]', min = 0, max = 9", "`a` needs `size`"),
        ("", "type = 'string', size = [3]", "`a` needs `chars`"),
        (
            "unread = ['a is prime']",
            "type = 'int', min = 2, max = 9",
            "a is prime",
        ),
    ] {
        let workspace = problem(keys, &format!("{{ name = 'a', {param} }}"));
        workspace.judge(&["gen"]).exits(0).says(words);
        assert!(!workspace.path(GENERATED).exists());
        workspace
            .write("alice.sh", "echo 1")
            .judge(&["stress", "alice.sh"])
            .exits(2)
            .says(words);
    }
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
    assert_eq!(
        BTreeSet::from_iter(each::<i64>(&inputs(&workspace), "n")),
        [1, 3, 5, 7, 9].into()
    );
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
    let workspace = problem("", "{ name = 'n', type = 'int', min = 1, max = 1000 }");
    workspace
        .judge(&["gen"])
        .exits(0)
        .says("100 of 100 generated cases have the answer 0")
        .says("`validator`");
    workspace.write("problems/p/zero.sh", "read n; echo $((n % 3))");
    workspace
        .judge(&["gen"])
        .exits(0)
        .never_says("have the answer");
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
