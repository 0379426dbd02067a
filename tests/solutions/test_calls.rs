//! Only what is surely a test call is left out of a function's file.

use serde_json::Value;

use crate::harness::{Workspace, can_run, needs, repository};
use crate::{all_are, each};

fn twice() -> Workspace {
    Workspace::twice("", &[1, 2, 3])
}

#[test]
fn set_up_is_kept() {
    let needs_warming = "memo = {0: 0}\ndef solution(n):\n    if ready: return memo[n]\n    memo[n] = memo[n - 1] + 2\nready = False\n";
    all_are(
        "AC",
        &twice(),
        &[
            (
                "py",
                &format!(
                    "{needs_warming}for i in range(1, 9):\n    solution(i)\nready = True\nfor i in (1, 2):\n    print(solution(i))"
                ),
            ),
            (
                "py",
                "def solution(n):\n    return solution.memo.setdefault(n, 2 * n)\nsolution.memo = dict()",
            ),
            (
                "py",
                "table = []\nclass Table:\n    def run(self): table.extend(range(0, 9, 2))\nTable().run()\ndef solution(n): return table[n]\ndef run(): print(solution(3))",
            ),
            (
                "py",
                "def solution(n):\n    return 2 if n < 0 else n * BASE\nBASE = solution(-1)\nprint(BASE)",
            ),
            (
                "py",
                "def solution(n):\n    return 2 if n < 0 else n * BASE\nfirst = solution(-1)\nprint(first)\nBASE = first",
            ),
            (
                "py",
                "def solution(n):\n    return n * factor\ndef main():\n    global factor\n    factor = 2\n    print(solution(1))\nmain()",
            ),
            (
                "py",
                "import functools\ndef solution(n):\n    return n\ninner = solution\nsolution = lambda n: 2 * inner(n)\nprint(solution(1))",
            ),
            (
                "js",
                "const table = [];\nconst isValid = (solution) => solution >= 0;\nfunction fill() { for (let i = 0; i < 9; i++) if (isValid(i)) table[i] = 2 * i; }\nfill();\nfunction solution(n) { return table[n]; }",
            ),
            (
                "js",
                "function solution(n) { return n * solution.factor; }\nsolution.factor = Math.abs(-2);",
            ),
            (
                "js",
                "let factor;\nfunction solution(n) { return n * factor; }\nfunction main() { factor = 2; console.log(solution(1)); }\nmain();",
            ),
            (
                "js",
                "function solution(n) { return n < 0 ? 2 : n * base; }\nconst base = solution(-1);\nconsole.log(base);",
            ),
        ],
    );
}

#[test]
fn a_method_that_shares_the_functions_name_is_not_the_function() {
    let workspace = twice();
    let manifest = workspace
        .read("problems/twice/problem.toml")
        .replace("\"solution\"", "\"reverse\"");
    workspace.write("problems/twice/problem.toml", manifest);
    let python = "T = [6, 4, 2, 0]\nprint(T.reverse())\ndef reverse(n): return T[n]";
    all_are(
        "AC",
        &workspace,
        &[
            ("py", python),
            (
                "js",
                "const T = [6, 4, 2, 0];\nconsole.log(T.reverse());\nconst reverse = (n) => T[n];",
            ),
        ],
    );
}

/// Each of these would leave a trace in the count that the function never resets.
#[test]
fn what_is_surely_a_test_is_left_out_and_named_when_the_file_fails() {
    let python = "total = 0\ndef solution(n):\n    global total\n    result = total = total + 2 * n\n    return result\n";
    let class = "class Solution:\n    seen = []\n    def solution(self, n):\n        self.seen.append(n)\n        return 2 * sum(self.seen)\n";
    let javascript = "let total = 0;\nfunction solution(n) {\n  const result = (total += 2 * n);\n  return result;\n}\n";
    let tests: [(_, _, _, &[u64]); _] = [
        ("py", python, "print(solution(5), total)", &[6]),
        ("py", python, "assert solution(5) == 10", &[6]),
        ("py", python, "result = solution(5)\nprint(result)", &[6, 7]),
        (
            "py",
            python,
            "for n in [4, 5]:\n    print(n, solution(n))",
            &[6],
        ),
        (
            "py",
            python,
            "def main():\n    print(solution(5))\nmain()",
            &[8],
        ),
        (
            "py",
            python,
            "if __name__ == '__main__':\n    solution(5)",
            &[6],
        ),
        (
            "py",
            python,
            "a, b = map(int, input().split())\nprint(solution(a))",
            &[6, 7],
        ),
        (
            "py",
            python,
            "print(solution(5))\nexit()\ntotal = 1",
            &[6, 7, 8],
        ),
        ("py", python, "import unittest\nunittest.main()", &[7]),
        (
            "py",
            class,
            "mine = Solution()\nprint(mine.solution(5))",
            &[7],
        ),
        ("js", javascript, "console.log(solution(5), total);", &[6]),
        (
            "js",
            javascript,
            "const result = solution(5);\nconsole.log(result);",
            &[6, 7],
        ),
        (
            "js",
            javascript,
            "[4, 5].forEach((n) => console.log(solution(n)));",
            &[6],
        ),
        (
            "js",
            javascript,
            "for (const n of [4, 5]) console.assert(solution(n) > 0);",
            &[6],
        ),
        (
            "js",
            javascript,
            "console.log(solution(5));\nprocess.exit(0);",
            &[6, 7],
        ),
        (
            "js",
            javascript,
            "const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\\n');\n\
             const [a, b] = input[1].split(' ').map(Number);\nconsole.log(solution(a));",
            &[6, 7, 8],
        ),
        (
            "js",
            javascript,
            "const main = () => console.log(solution(5));\nmain();",
            &[7],
        ),
    ];
    let workspace = twice();
    for (outcome, ()) in each(
        &workspace,
        tests.map(|(extension, file, test, _)| (extension, format!("{file}{test}\n"), ())),
    ) {
        outcome.is("AC");
    }
    let wrong = tests.map(|(extension, file, test, lines)| {
        (
            extension,
            format!("{}{test}\n", file.replace("2 *", "3 *")),
            lines,
        )
    });
    for (outcome, lines) in each(&workspace, wrong) {
        let failure = &outcome.is("WA").result()["failure"];
        assert_eq!(
            failure["left_out"]
                .as_array()
                .unwrap()
                .iter()
                .map(|line| line["number"].as_u64().unwrap())
                .collect::<Vec<_>>(),
            lines,
            "{outcome}"
        );
        assert_eq!(failure["printed"], Value::Null);
    }
    if needs("python") {
        workspace
            .judge(&["run", "file-0.py"])
            .says("were left out")
            .says("6 | print(solution(5), total)");
    }
}

#[test]
fn a_call_that_is_kept_is_no_part_of_an_explanation() {
    for (file, call) in [
        ("wrong/one-round.js", "solution(2, 2, ['AA', 'AA']);"),
        ("wrong/prints-frames.py", "solution(2, 2, ['AA', 'AA'])"),
    ] {
        if can_run(file) {
            let source = std::fs::read_to_string(repository("submissions").join(file))
                .unwrap()
                .replace("@frame", "frame");
            let explained = |source: &str| {
                let workspace = Workspace::two_examples();
                let name = file.replace('/', "-");
                workspace
                    .write(&name, source)
                    .judge(&["run", &name, "--json", "-"])
                    .result()["explanation"]
                    .clone()
            };
            let alone = explained(&source);
            assert_eq!(alone["boards"], "captured");
            assert_eq!(explained(&format!("{source}\n{call}\n")), alone);
        }
    }
}
