//! Stdin/stdout problems with an `[input]`, or with only a validator.

use crate::harness::{Workspace, needs};

const INPUT: &str = "[input]\nlines = ['n k', 'xs']\nparams = [\n\
    { name = 'n', type = 'int', min = 1, max = 40 },\n\
    { name = 'k', type = 'int', min = 1, max = 'n' },\n\
    { name = 'xs', type = 'int[]', size = ['n'], min = 1, max = 99, distinct = true },\n]\n";
const CASE: &str = "6 4\n31 9 77 4 40 25\n";

/// Prints the `k`th smallest number.
const RIGHT: &str = "k = int(input().split()[1])\nprint(sorted(map(int, input().split()))[k - 1])";
const SORTS_AS_TEXT: &str = "k = int(input().split()[1])\nprint(sorted(input().split())[k - 1])";
const VALIDATOR: &str = "import sys\n(n, k), xs = [list(map(int, line.split())) for line in sys.stdin]\n\
    sys.exit(42 if 1 <= k <= n == len(xs) == len(set(xs)) and min(xs) >= 4 else 43)";

fn kth(keys: &str, input: &str) -> Workspace {
    let workspace = Workspace::text(&format!("reference = 'right.py'\n{keys}"), input, "31\n");
    workspace
        .write("problems/text/right.py", RIGHT)
        .write("problems/text/legal.py", VALIDATOR);
    workspace.write("a.py", SORTS_AS_TEXT);
    workspace
}

#[test]
fn cases_are_generated_as_text_and_a_failure_is_ready_to_paste() {
    if !needs("python") {
        return;
    }
    let recipe = "[[generate]]\nname = 'few'\ncount = 3\nparams = { n = 2, k = { min = 2 }, xs = { max = 3 } }";
    let workspace = kth(&format!("{INPUT}{recipe}"), CASE);
    workspace.judge(&["gen"]).exits(0);
    let generated: toml::Table = workspace
        .read("problems/text/cases/generated.toml")
        .parse()
        .unwrap();
    for case in generated["case"].as_array().unwrap() {
        assert!(
            regex::regex!("^2 2\n[1-3] [1-3]\n$").is_match(case["input"].as_str().unwrap()),
            "{case}"
        );
    }
    workspace
        .judge(&["check"])
        .exits(0)
        .says("4 cases, all legal");
    let stdout = workspace
        .judge(&["stress", "a.py", "--seed=1", "--inputs=40"])
        .exits(1)
        .stdout
        .clone();
    assert!(stdout.contains("Input:\n2 1\n"), "{stdout}");
}

#[test]
fn a_case_that_breaks_the_input_table_is_an_error() {
    kth(INPUT, "3 1\n1 2\n")
        .judge(&["check"])
        .exits(2)
        .says("`xs` has length 2, but `n` makes it 3");
    let workspace = kth(INPUT, CASE);
    workspace.write("problems/text/cases/b.in", "1\n1\n5\n");
    workspace
        .judge(&["check"])
        .exits(2)
        .says("b.in")
        .says("line 1: `n k` takes 2 values, but the line has 1");
}

#[test]
fn text_is_reduced_by_a_validator_and_never_without_one() {
    if needs("python") {
        let input = |keys: &str| {
            kth(keys, CASE)
                .judge(&["run", "--json", "-", "a.py"])
                .is("WA")
                .result()["failure"]["input"]
                .clone()
        };
        assert_eq!(input("validator = 'legal.py'"), "2 1\n4 10\n");
        assert_eq!(
            input("validator = 'legal.py'\nunread = ['The sum is even.']"),
            CASE
        );
        assert_eq!(input(""), CASE);
    }
}

#[test]
fn a_problem_that_has_a_generator_is_not_told_to_add_one() {
    let recipe = "[[generate]]\nname = 'few'\ncount = 3\nprogram = 'draw.py'";
    let workspace = Workspace::text(recipe, CASE, "31\n");
    workspace
        .write("problems/text/draw.py", "print('1 1\\n4')")
        .judge(&["gen"])
        .says("name a `reference`")
        .never_says("[[generate]]");
}
