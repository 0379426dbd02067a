//! How answers are compared, and the other ways to describe a problem.

use crate::harness::{Workspace, needs};

/// Judges a program that prints its input, on a case for each `(printed, expected, verdict)`.
#[track_caller]
fn compares(checker: &str, rows: &[(&str, &str, &str)]) {
    let case = |(index, (printed, expected, _)): (usize, &(&str, &str, &str))| {
        let [input, expected] =
            [printed, expected].map(|text| serde_json::to_string(text).unwrap());
        format!("[[case]]\nname = 'c{index}'\ninput = {input}\nexpected = {expected}\n")
    };
    let workspace = Workspace::with_problem(
        "echo",
        checker,
        &rows.iter().enumerate().map(case).collect::<String>(),
    );
    let verdicts = workspace.add_cat().run(&["echo.cat"]).case_verdicts();
    let seen: Vec<_> = rows
        .iter()
        .zip(&verdicts)
        .map(|(row, verdict)| (row.0, row.1, &**verdict))
        .collect();
    assert_eq!(seen, rows);
}

#[test]
fn lines_is_the_default_and_forgives_only_line_ends() {
    compares(
        "",
        &[
            ("1 2\r\n3\r\n", "1 2\n3\n", "AC"),
            ("1 2 \n3", "1 2\n3\n\n", "AC"),
            ("1\n2\n3\n", "1 2\n3\n", "WA"),
            ("\n1 2\n", "1 2\n", "WA"),
            ("1  2\n", "1 2\n", "WA"),
            ("1\n", "1\n2\n", "WA"),
            ("1\n2\n", "1\n", "WA"),
        ],
    );
}

#[test]
fn exact_forgives_nothing() {
    compares(
        "checker.kind = 'exact'",
        &[
            ("a\n", "a\n", "AC"),
            ("a \n", "a\n", "WA"),
            ("a", "a\n", "WA"),
        ],
    );
}

#[test]
fn tokens_forgives_any_spacing() {
    compares(
        "checker.kind = 'tokens'",
        &[
            ("\n1\n\t2", "1 2", "AC"),
            ("12", "1 2", "WA"),
            ("1.0", "1", "WA"),
        ],
    );
}

#[test]
fn float_forgives_an_absolute_or_a_relative_error() {
    compares(
        "checker = { kind = 'float', tolerance = 1e-3 }",
        &[
            ("area 0.0009", "area 0", "AC"),
            ("1000900", "1e6", "AC"),
            ("0.502", "0.5", "WA"),
            ("nan", "0.5", "WA"),
            ("inf", "0.5", "WA"),
            ("0.5 0.5", "0.5", "WA"),
        ],
    );
}

#[test]
fn unordered_still_counts_repeats() {
    compares(
        "checker.kind = 'unordered'",
        &[("b\na\nb", "a\nb\nb", "AC"), ("a\na\nb", "a\nb\nb", "WA")],
    );
}

#[test]
fn a_functions_answer_is_compared_by_its_type() {
    if !needs("python") {
        return;
    }
    let rows = [
        (
            "double",
            "",
            "0.5",
            ["0.5000009", "0.500002", "float('nan')"],
        ),
        (
            "double[]",
            "",
            "[1.0, 2.0]",
            ["[1, 2.0000001]", "[1.0]", "[1.0, float('inf')]"],
        ),
        ("int[]", "", "[1, 2]", ["[1, 2]", "[2, 1]", "None"]),
        (
            "int[]",
            "checker.kind = 'unordered'",
            "[1, 2, 2]",
            ["[2, 1, 2]", "[1, 1, 2]", "[1, 2]"],
        ),
    ];
    for (ty, checker, expected, answers) in rows {
        let manifest = format!(
            "{checker}\n[function]\nreturns = '{ty}'\nparams = [{{ name = 'n', type = 'int' }}]"
        );
        let cases = [0, 1, 2]
            .map(|n| format!("[[case]]\nname = 'c{n}'\nexpected = {expected}\ninput.n = {n}\n"));
        let source = format!("def solution(n):\n    return [{}][n]\n", answers.join(", "));
        let outcome =
            Workspace::with_problem("typed", &manifest, &cases.concat()).submit("typed.py", source);
        assert_eq!(outcome.case_verdicts(), ["AC", "WA", "WA"], "{answers:?}");
    }
}

fn checked_by(checker: &str) -> Workspace {
    let workspace = Workspace::text(
        "checker = { kind = 'program', file = 'check.py' }",
        "12\n",
        "3 4\n",
    );
    workspace.write("problems/text/check.py", checker);
    workspace
}

#[test]
fn a_checker_program_is_called_as_kattis_calls_it() {
    if !needs("python") {
        return;
    }
    let workspace = checked_by(
        "import sys\ncase, answer, feedback = sys.argv[1:]\nassert open(answer).read() == '3 4\\n'\n\
         a, b = map(int, input().split())\nif a * b == int(open(case).read()):\n    sys.exit(42)\n\
         with open(feedback + '/judgemessage.txt', 'w') as file:\n    file.write(f'the product is {a * b}')\nsys.exit(43)",
    );
    workspace.submit("other.py", "print(2, 6)").is("AC");
    workspace
        .submit("wrong.py", "print(2, 7)")
        .is("WA")
        .says("the product is 14");
}

#[test]
fn a_checker_that_crashes_or_does_not_decide_is_a_judge_error() {
    if !needs("python") {
        return;
    }
    let checkers = [
        ("raise ValueError", "ValueError"),
        ("pass", "exited with code 0"),
        ("import os\nos.abort()", "aborted"),
        ("def (", "does not compile"),
    ];
    for (checker, cause) in checkers {
        checked_by(checker)
            .submit("right.py", "print(3, 4)")
            .is("JE")
            .says("check.py")
            .says(cause);
    }
}

#[test]
fn a_reference_answers_for_a_case_that_has_no_answer() {
    if !needs("python") {
        return;
    }
    let workspace = Workspace::with_problem(
        "ask",
        "reference = 'reference.py'",
        "[[case]]\nname = 'a'\ninput = '4'",
    );
    workspace.write("problems/ask/reference.py", "print(int(input()) + 1)");
    workspace.submit("right.py", "print(5)").is("AC");
    workspace.submit("wrong.py", "print(4)").is("WA");
    workspace
        .write("problems/ask/reference.py", "raise ValueError")
        .run(&["right.py"])
        .exits(3)
        .says("reference.py");
}

#[test]
fn a_configured_language_runs_and_reports_its_crashes() {
    let workspace = Workspace::twice("", &[1, 2]);
    workspace.write(
        "judge.toml",
        "[language.shell]\nextensions = ['sh']\nrun = ['sh', '{source}']",
    );
    assert_eq!(
        workspace
            .submit("twice.sh", "read n; echo $((2 * n))")
            .is("AC")
            .result()["language"],
        "shell"
    );
    workspace
        .submit("fails.sh", "echo gave up >&2; exit 1")
        .is("RE")
        .says("gave up");
}

#[test]
fn pairs_of_files_are_cases_in_the_contracts_order() {
    let case = |name| format!("[[case]]\nname = '{name}'\ninput = '1'\nexpected = '1'");
    let workspace = Workspace::with_problem("pairs", "", &case("example"));
    let files = [
        ("generated.toml", &*case("generated")),
        ("secret/big.in", "2\n"),
        ("secret/big.ans", "2\r\n"),
        ("a.in", "3\n"),
        ("a.out", "4\n"),
        ("Z.toml", &*case("capital")),
    ];
    for (path, contents) in files {
        workspace.write(&format!("problems/pairs/cases/{path}"), contents);
    }
    let outcome = workspace.add_cat().run(&["echo.cat"]);
    let names: Vec<_> = outcome.result()["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| case["name"].clone())
        .collect();
    assert_eq!(
        names,
        ["example", "capital", "a", "secret/big", "generated"]
    );
    assert_eq!(outcome.case_verdicts(), ["AC", "AC", "WA", "AC", "AC"]);
}
