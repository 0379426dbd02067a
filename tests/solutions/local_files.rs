//! A program reads and writes however its author did at home.

use serde_json::{Value, json};

use crate::harness::{Workspace, needs, skip};
use crate::{each, sum};

fn c(opening: &str) -> String {
    format!(
        "#include <stdio.h>\nint main() {{ {opening} int a = 0, b = 0; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b); }}"
    )
}

fn java(opening: &str) -> String {
    format!(
        "import java.io.*; public class Main {{ public static void main(String[] words) throws Exception {{ {opening} \
         java.util.Scanner in = new java.util.Scanner(System.in); System.out.println(in.nextInt() + in.nextInt()); }} }}"
    )
}

fn python(opening: &str) -> String {
    format!("import os, sys\n{opening}\nprint(sum(map(int, input().split())))\n")
}

fn javascript(path: &str) -> String {
    format!(
        "const fs = require('fs');\nconst [a, b] = fs.readFileSync({path}, 'utf8').split(' ');\nconsole.log(+a + +b);"
    )
}

fn reads(name: &str) -> Value {
    json!({ "input": name, "output": null })
}

fn hears_of_opens() -> bool {
    if !cfg!(target_os = "linux") {
        skip("only Linux reports the files that a program opens");
    }
    cfg!(target_os = "linux")
}

fn are_accepted_with(workspace: &Workspace, sources: Vec<(&str, String, Value)>) {
    for (outcome, files) in each(workspace, sources) {
        assert_eq!(outcome.is("AC").result()["local_files"], files, "{outcome}");
    }
}

#[test]
fn an_input_file_of_any_name_in_any_folder() {
    if !hears_of_opens() {
        return;
    }
    let stream = "#include <fstream>\n#include <iostream>\nint main() { std::ifstream in(\"../입력.in\"); int a = 0, b = 0; in >> a >> b; std::cout << a + b; }";
    let rust = "fn main() { let text = std::fs::read_to_string(\"data/1000\").unwrap(); \
                println!(\"{}\", text.split_whitespace().map(|word| word.parse::<i32>().unwrap()).sum::<i32>()); }";
    let sources = vec![
        (
            "c",
            c(r#"freopen("sample_input.txt", "r", stdin);"#),
            reads("sample_input.txt"),
        ),
        (
            "cpp",
            c(r#"freopen("/Users/me/study/input.txt", "r", stdin);"#),
            reads("/Users/me/study/input.txt"),
        ),
        ("cpp", stream.into(), reads("../입력.in")),
        (
            "java",
            java(r#"System.setIn(new FileInputStream("C:\\study\\in.txt"));"#),
            reads(r"C:\study\in.txt"),
        ),
        (
            "java",
            java(
                r#"System.setIn(java.nio.file.Files.newInputStream(new File("res/a.in").toPath()));"#,
            ),
            reads("res/a.in"),
        ),
        (
            "py",
            python("sys.stdin = open(f'input/{7 * 2}.txt')"),
            reads("input/14.txt"),
        ),
        (
            "py",
            python("os.chdir(os.path.dirname(__file__))\nsys.stdin = open('./data.in')"),
            reads("./data.in"),
        ),
        (
            "py",
            python("n = 1\nsys.stdin = open(f'input{n}')"),
            reads("input1"),
        ),
        (
            "js",
            javascript("__dirname + '/input.txt'"),
            reads("input.txt"),
        ),
        ("js", javascript("'./dev/stdin'"), reads("./dev/stdin")),
        (
            "js",
            javascript("process.env.USER === 'me' ? '/dev/stdin' : 'c:/study/예제.txt'"),
            reads("c:/study/예제.txt"),
        ),
        ("rs", rust.into(), reads("data/1000")),
    ];
    are_accepted_with(&sum(), sources);
    let unconfined = sum().env("JUDGE_SANDBOX", "limits-only");
    are_accepted_with(
        &unconfined,
        vec![(
            "py",
            python("sys.stdin = open('a/b.txt')"),
            reads("a/b.txt"),
        )],
    );
}

#[test]
fn an_output_file_holds_the_answer() {
    if !hears_of_opens() {
        return;
    }
    let files = |input: Option<&str>, output| json!({ "input": input, "output": output });
    let timed = "sys.stdin = open('in.txt')\nprint(1, file=open('time.txt', 'w'))\n\
                 sys.stdout = open('out/output.txt', 'w')\nprint(1, file=open('timeout.log', 'w'))";
    let sources = vec![
        (
            "cpp",
            c(r#"freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);"#),
            files(Some("input.txt"), "output.txt"),
        ),
        (
            "c",
            c(r#"freopen("result.dat", "w", stdout);"#),
            files(None, "result.dat"),
        ),
        (
            "c",
            c(
                r#"freopen("err.txt", "w", stderr); freopen("a.txt", "w", stdout); fputs("1", stderr);"#,
            ),
            files(None, "a.txt"),
        ),
        ("py", python(timed), files(Some("in.txt"), "out/output.txt")),
        (
            "java",
            java(r#"System.setOut(new PrintStream("/home/me/output.txt"));"#),
            files(None, "/home/me/output.txt"),
        ),
    ];
    are_accepted_with(&sum(), sources);
}

#[test]
fn a_guard_works_as_on_the_site_and_needs_no_note() {
    let redirect = "sys.stdin, sys.stdout = open('input.txt'), open('output.txt', 'w')";
    let sources = [
        (
            "py",
            python(&format!("if os.path.exists('input.txt'):\n    {redirect}")),
        ),
        (
            "py",
            python(
                "try:\n    sys.stdin = open('input.txt')\n    print('at home')\nexcept OSError:\n    pass",
            ),
        ),
        (
            "cpp",
            c(
                r#"if (fopen("input.txt", "r")) { freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout); }"#,
            ),
        ),
        (
            "c",
            c("\n#ifndef BOJ\nfreopen(\"mine.txt\", \"r\", stdin);\n#endif\n"),
        ),
        (
            "cpp",
            c("\n#ifndef ONLINE_JUDGE\nfreopen(\"mine.txt\", \"r\", stdin);\n#endif\n"),
        ),
        (
            "java",
            java(
                r#"if (System.getProperty("ONLINE_JUDGE") == null || System.getProperty("BOJ") == null) System.setIn(new FileInputStream("a.txt"));"#,
            ),
        ),
        (
            "js",
            javascript("fs.existsSync('input.txt') ? 'input.txt' : '/dev/stdin'"),
        ),
    ];
    let workspace = sum();
    are_accepted_with(
        &workspace,
        sources
            .iter()
            .map(|(extension, source)| (*extension, source.clone(), Value::Null))
            .collect(),
    );
    let spoil = |source: &str| {
        source
            .replace("sum(", "max(")
            .replace("a + b", "a")
            .replace("+a + +b", "a")
            .replace("() + in.", "() - in.")
    };
    for (outcome, ()) in each(
        &workspace,
        sources
            .iter()
            .map(|(extension, source)| (*extension, spoil(source), ())),
    ) {
        assert_eq!(
            outcome.is("WA").result()["local_files"],
            Value::Null,
            "{outcome}"
        );
    }
}

#[test]
fn what_is_printed_or_returned_outranks_any_file() {
    if hears_of_opens() && needs("python") {
        for name in ["route.txt", "output.txt"] {
            let source = |printed: &str, written: &str| {
                format!(
                    "a, b = map(int, open('in.txt').read().split())\nprint({printed})\nprint({written}, file=open('{name}', 'w'))"
                )
            };
            are_accepted_with(
                &sum(),
                vec![("py", source("a + b", "a - b"), reads("in.txt"))],
            );
            sum().submit("a.py", source("a - b", "a + b")).is("WA");
        }
        let function = "def solution(n):\n    print(n, file=open('output.txt', 'w'))\n    return n";
        assert_eq!(
            Workspace::twice("", &[1])
                .submit("a.py", function)
                .is("WA")
                .result()["local_files"],
            Value::Null
        );
    }
}

#[test]
fn a_guarded_file_does_not_excuse_a_crash() {
    if !hears_of_opens() {
        return;
    }
    let sources = [
        (
            "py",
            python("if os.path.exists('input.txt'): sys.stdin = open('input.txt')\nelse: inptu()"),
            (),
        ),
        (
            "py",
            python("try: sys.stdin = open('input.txt')\nexcept OSError: pass\nimport numpyy"),
            (),
        ),
        (
            "js",
            javascript("fs.existsSync('input.txt') ? 'input.txt' : '/dev/stdn'"),
            (),
        ),
    ];
    for (outcome, ()) in each(&sum(), sources) {
        assert_eq!(
            outcome.is("RE").result()["local_files"],
            Value::Null,
            "{outcome}"
        );
    }
}

#[test]
fn a_scratch_file_is_left_alone() {
    if !hears_of_opens() {
        return;
    }
    let through =
        |name: &str| format!("open('{name}', 'w').write(input())\nsys.stdin = open('{name}')");
    let from_file = |name: &str| format!("sys.stdin = open('in.txt')\n{}", through(name));
    let sources = vec![
        ("py", python(&through("input.txt")), Value::Null),
        ("py", python(&through("output.txt")), Value::Null),
        ("py", python(&from_file("output.txt")), reads("in.txt")),
        (
            "py",
            python(&from_file("/tmp/work/copy.txt")),
            reads("in.txt"),
        ),
        (
            "py",
            python("sys.stdin = open('in.txt')\nopen('log.txt', 'w').write('began')"),
            reads("in.txt"),
        ),
    ];
    are_accepted_with(&sum(), sources);
}

#[test]
fn no_case_is_passed_by_failing_to_read_it() {
    if hears_of_opens() && needs("c") {
        // Without its file this prints 0, which is right on the very cases where it is wrong with it.
        let source = c(r#"FILE *found = freopen("in.txt", "r", stdin);"#)
            .replace("a + b", "a + b ? a + b : !!found");
        for flags in [&["a.c"][..], &["a.c", "--isolate"]] {
            assert_eq!(
                sum().write("a.c", &source).run(flags).case_verdicts(),
                ["WA", "AC", "WA"]
            );
        }
    }
}

#[test]
fn the_real_file_at_that_path_is_neither_read_nor_written() {
    let workspace = sum();
    if !(hears_of_opens() && needs("python"))
        || workspace.submit("a.py", python("")).json()["sandbox"] != "full"
    {
        return;
    }
    workspace
        .write("mine.txt", "1000 1000")
        .write("output.txt", "precious");
    let [input, output] = ["mine.txt", "output.txt"].map(|name| workspace.path(name));
    workspace
        .submit(
            "a.py",
            python(&format!(
                "sys.stdin, sys.stdout = open({input:?}), open({output:?}, 'w')"
            )),
        )
        .is("AC");
    assert_eq!(workspace.read("output.txt"), "precious");
}

#[test]
fn a_reference_may_read_a_file_too() {
    if hears_of_opens() && needs("c") {
        let cases = ["0 0", "2 3", "4 4"]
            .map(|input| format!("[[case]]\nname = '{input}'\ninput = '{input}'\n"));
        let workspace = Workspace::with_problem("sum", "reference = 'mine.c'", &cases.concat());
        workspace.write(
            "problems/sum/mine.c",
            c(r#"freopen("data.in", "r", stdin);"#),
        );
        workspace.submit("a.c", c("")).is("AC");
        workspace.judge(&["gen"]).exits(0);
        workspace.run(&["a.c"]).is("AC");
    }
}

#[test]
fn every_report_notes_the_file() {
    if needs("python") {
        let workspace = sum();
        workspace.write(
            "submissions/alice.py",
            python("sys.stdin = open('input.txt')"),
        );
        workspace
            .judge(&["run", "submissions/alice.py"])
            .exits(0)
            .says("reads its input from `input.txt`");
        workspace
            .judge(&["grade"])
            .exits(0)
            .says("submissions/alice.py: input.txt");
        for format in ["--markdown", "--html", "--junit"] {
            workspace
                .judge(&["grade", format, "-"])
                .exits(0)
                .says("input.txt")
                .says("may refuse");
        }
    }
}
