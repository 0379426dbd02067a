//! A failure shows what helps.

use serde_json::Value;

use crate::harness::{Workspace, needs};
use crate::{each, sum};

#[test]
fn a_files_own_prints_are_shown_without_the_runtimes_report() {
    let sources = [
        (
            "py",
            "import sys\ndef solution(n):\n    print('out', n); print('err', file=sys.stderr)\n    return ENDING",
            "[][n]",
        ),
        (
            "js",
            "function solution(n) { console.log('out', n); console.error('err'); return ENDING; }",
            "[][n].length",
        ),
        (
            "java",
            "class A { int solution(int n) { System.out.println(\"out \" + n); System.err.println(\"err\"); return ENDING; } }",
            "(new int[0])[n]",
        ),
        (
            "cpp",
            "#include <cstdio>\nint solution(int n) { printf(\"out %d\\n\", n); fputs(\"err\\n\", stderr); return ENDING; }",
            "*(volatile int*)(long)n",
        ),
        (
            "rs",
            "fn solution(n: i32) -> i32 { println!(\"out {}\", n); eprintln!(\"err\"); ENDING }",
            "vec![0][n as usize]",
        ),
    ];
    let endings = sources.into_iter().flat_map(|(extension, source, crash)| {
        [("0", "WA"), (crash, "RE")]
            .map(|(ending, verdict)| (extension, source.replace("ENDING", ending), verdict))
    });
    for (outcome, verdict) in each(&Workspace::twice("", &[1, 2, 3]), endings) {
        assert_eq!(
            outcome.is(verdict).result()["failure"]["printed"],
            "out 1\nerr\n",
            "{outcome}"
        );
    }
}

#[test]
fn prints_are_those_of_the_reduced_input_and_are_cut() {
    if needs("python") {
        let workspace = Workspace::twice("reference = 'right.py'", &[900, 901, 902]);
        workspace.write("problems/twice/right.py", "def solution(n): return 2 * n");
        workspace.write(
            "a.py",
            "def solution(n):\n    for step in range(9999): print(n, step)\n    return -1",
        );
        let failure = &workspace.judge(&["run", "a.py", "--json", "-"]).result()["failure"];
        let printed = failure["printed"].as_str().unwrap();
        assert!(
            printed.starts_with(&format!("{} 0\n", failure["input"]["n"])) && printed.len() < 1000,
            "{failure}"
        );
        workspace.judge(&["run", "a.py"]).says("It printed:");
        workspace
            .judge(&["run", "a.py", "--html", "-"])
            .says("It printed");
    }
}

#[test]
fn a_programs_crash_is_not_among_its_prints() {
    let sources = [
        ("py", "1 / 0", ()),
        ("js", "null.length;", ()),
        ("js", "throw 'plain';", ()),
        (
            "java",
            "class Main { public static void main(String[] words) { words[0] = null; } }",
            (),
        ),
        (
            "cpp",
            "#include <vector>\nint main() { return std::vector<int>().at(1); }",
            (),
        ),
    ];
    for (outcome, ()) in each(&sum(), sources) {
        assert_eq!(
            outcome.is("RE").result()["failure"]["printed"],
            Value::Null,
            "{outcome}"
        );
    }
}

#[test]
fn extra_lines_are_told_from_a_wrong_answer() {
    let workspace = Workspace::text("", "", "1\n2\n");
    workspace.add_cat().write(
        "judge.toml",
        "[language.say]\nextensions = ['say']\nrun = ['cat', '{source}']",
    );
    for (printed, is_extra) in [
        ("debug\n1\n\n2\n", true),
        ("1\n2\ndone\n", true),
        ("2\n1\n3\n", false),
        ("1\n3\n", false),
        ("1 2\nx\ny\n", false),
    ] {
        let message = &workspace.submit("a.say", printed).is("WA").result()["failure"]["message"];
        assert_eq!(
            message.to_string().contains("right apart from extra lines"),
            is_extra,
            "{printed}"
        );
    }
}

#[test]
fn a_crash_after_the_right_answer_says_so() {
    if needs("python") {
        let solves = "print(sum(map(int, input().split())))\n";
        sum()
            .submit("a.py", solves.repeat(2))
            .is("RE")
            .says("already printed the right answer");
        sum()
            .submit("a.py", format!("print('x')\n{}", solves.repeat(2)))
            .is("RE")
            .never_says("already printed");
    }
}

#[test]
fn skipped_cases_have_their_reason() {
    if needs("python") {
        // Under a shorter limit the cases would get no host.
        let workspace = Workspace::twice("limits.time = 0.5", &[1, 2, 3, 4]);
        workspace.write(
            "a.py",
            "import time\ndef solution(n):\n    while n == 2 and time.process_time() < 9: pass\n    return 2 * n",
        );
        workspace
            .judge(&["run", "a.py"])
            .says("Skipped 2 cases after n-2 went past the time limit")
            .says("--keep-going");
    }
}

#[test]
fn a_value_of_another_type_reads_the_same_from_the_cache_and_from_a_saved_report() {
    for (answer, spelt) in [
        ("None", "None"),
        ("float('nan')", "NaN"),
        ("2**60", "1152921504606846976"),
    ] {
        if needs("python") {
            let workspace = Workspace::twice("reference = 'right.py'", &[900]);
            workspace.write("problems/twice/right.py", "def solution(n): return 2 * n");
            workspace.write("a.py", format!("def solution(n): return {answer}"));
            let [first, second] =
                [(); 2].map(|()| workspace.judge(&["run", "a.py", "--json", "saved.json"]));
            let itself = format!("itself: expected 1800, got {spelt}.");
            assert_eq!(first.says(&itself).stdout, second.stdout);
            workspace.judge(&["report", "saved.json"]).says(&itself);
        }
    }
}

#[test]
fn a_missing_module_is_named() {
    let source = "const _ = require('no-such-module');\nfunction solution(n) { return 2 * n; }";
    for (outcome, ()) in each(&Workspace::twice("", &[1]), [("js", source, ())]) {
        let failure = &outcome.is("RE").result()["failure"];
        assert!(
            failure["message"]
                .as_str()
                .unwrap()
                .contains("Cannot find module 'no-such-module'"),
            "{failure}"
        );
        assert_eq!(failure["printed"], Value::Null);
    }
}
