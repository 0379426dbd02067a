//! What a file that does not compile, or that crashes, is told.

use crate::harness::{JUDGE, Outcome, Workspace, can_run, needs};

const EXTENSIONS: [&str; 5] = ["rs", "java", "py", "cpp", "js"];

/// A solution to `twice` whose fourth line is `statement`.
fn source(extension: &str, name: &str, statement: &str) -> String {
    match extension {
        "rs" => format!("// 풀이\n\nfn {name}(n: i32) -> i32 {{\n    {statement}\n    2 * n\n}}\n"),
        "java" => {
            format!(
                "package a.b;\nclass A {{\n  int {name}(int n) {{\n    {statement}\n    return 2 * n; }} }}\n"
            )
        }
        "py" => format!("# 풀이\n\ndef {name}(n):\n    {statement}\n    return 2 * n\n"),
        "cpp" => format!(
            "#include <vector>\n\nint {name}(int n) {{\n    {statement}\n    return 2 * n;\n}}\n"
        ),
        _ => format!("// 풀이\n\nfunction {name}(n) {{\n  {statement}\n  return 2 * n;\n}}\n"),
    }
}

fn report(file: &str, source: &str) -> Outcome {
    let workspace = Workspace::twice("", &[5]);
    let outcome = workspace
        .write(file, source)
        .judge(&["run", "--no-explain", file]);
    outcome.never_says(&workspace.beside("tmp").to_string_lossy());
    outcome
}

#[test]
fn a_compile_error_names_the_users_file_and_line() {
    for extension in EXTENSIONS
        .into_iter()
        .filter(|extension| can_run(extension))
    {
        let file = format!("내 풀이.{extension}");
        let place = if extension == "py" {
            format!("\"{file}\", line 4")
        } else {
            format!("{file}:4")
        };
        let outcome = report(&file, &source(extension, "solution", "n = n +* ;"));
        outcome
            .exits(1)
            .says("COMPILE ERROR")
            .says(&place)
            .never_says("submission.")
            .never_says("judge_");
    }
}

#[test]
fn a_crash_shows_its_message_and_line() {
    let crashes = [
        ("rs", "vec![1][n as usize];", "index out of bounds"),
        (
            "java",
            "n = (new int[1])[n];",
            "ArrayIndexOutOfBoundsException",
        ),
        ("py", "[1][n]", "IndexError"),
        ("cpp", "n = std::vector<int>(1).at(n);", "out_of_range"),
        ("cpp", "*(volatile int*)(long)n = 1;", "segmentation fault"),
        ("js", "[1][n].length;", "TypeError"),
    ];
    for (extension, statement, message) in crashes
        .into_iter()
        .filter(|(extension, ..)| can_run(extension))
    {
        let file = format!("내 풀이.{extension}");
        let outcome = report(&file, &source(extension, "solution", statement));
        outcome
            .exits(1)
            .says("RUNTIME ERROR")
            .says(&file)
            .says(message)
            .says(&format!("4 | {statement}"));
    }
}

#[test]
fn a_misspelt_function_is_a_compile_error_that_shows_the_signature() {
    let signatures = [
        "fn solution(n: i32)",
        "int solution(int n)",
        "def solution(n",
        "int solution(int n)",
        "solution(n)",
    ];
    for (extension, signature) in EXTENSIONS
        .into_iter()
        .zip(signatures)
        .filter(|(extension, _)| can_run(extension))
    {
        let source = source(extension, "soluton", "");
        Workspace::twice("", &[5])
            .submit(&format!("typo.{extension}"), source)
            .is("CE")
            .says(signature);
    }
}

#[test]
fn a_function_with_too_many_parameters_is_not_a_wrong_answer() {
    let sources = [
        ("extra.rs", "fn solution(n: i32, k: i32) -> i32 { n * k }"),
        (
            "extra.java",
            "class Solution { int solution(int n, int k) { return n * k; } }",
        ),
        ("extra.py", "def solution(n, k):\n    return n * k\n"),
        ("extra.cpp", "int solution(int n, int k) { return n * k; }"),
    ];
    for (file, source) in sources.into_iter().filter(|(file, _)| can_run(file)) {
        Workspace::twice("", &[5])
            .submit(file, source)
            .is("CE")
            .says("must define `solution`");
    }
}

#[test]
fn a_missing_toolchain_is_a_judge_error_with_the_install_command() {
    let workspace = Workspace::twice("", &[5]);
    for extension in EXTENSIONS {
        let file = format!("fine.{extension}");
        workspace.write(&file, source(extension, "solution", ""));
        let mut command = workspace.command(JUDGE);
        command
            .args(["run", "--json", "-", &file])
            .env("PATH", workspace.beside("nothing"));
        Outcome::of(command)
            .is("JE")
            .says("is not on PATH")
            .says("Install it:");
    }
}

#[test]
fn a_compile_that_never_ends_is_stopped() {
    let with = |seconds: &str| {
        let workspace = Workspace::text("", "", "1");
        let language =
            "[language.slow]\nextensions = ['slow']\ncompile = ['sleep', '20']\nrun = ['true']";
        workspace
            .write(
                "judge.toml",
                format!("{language}\ncompile_time = {seconds}"),
            )
            .submit("never.slow", "1")
    };
    with("0.05").is("CE").says("The compiler was stopped");
    with("0").exits(2).says("compile_time = 0");
}

#[test]
fn a_compiler_that_goes_past_its_limits_is_stopped() {
    let workspace = Workspace::text("", "", "1");
    workspace.write(
        "judge.toml",
        "[language.slow]\nextensions = ['slow']\ncompile = ['head', '-c', '99000000', '/dev/zero']\nrun = ['true']",
    );
    workspace
        .submit("never.slow", "1")
        .is("CE")
        .says("The compiler was stopped")
        .says("16 MiB");
}

#[test]
fn a_flood_of_compiler_errors_makes_a_small_report() {
    if !needs("c") {
        return;
    }
    let outcome = Workspace::text("", "", "1").submit("flood.c", "#error again\n".repeat(5000));
    assert!(outcome.is("CE").says("flood.c:1").stdout.len() < 20_000);
}

#[test]
fn a_crash_in_a_c_program_shows_its_line() {
    if !needs("c") {
        return;
    }
    let source = "#include <stdio.h>\nint main(void) {\n    int n; scanf(\"%d\", &n);\n    *(volatile int*)(long)n = 1;\n}\n";
    report("crash.c", source)
        .exits(1)
        .says("segmentation fault")
        .says("4 | *(volatile");
}

#[test]
fn a_crash_before_main_shows_its_line() {
    if !needs("cpp") || !cfg!(target_os = "linux") {
        return;
    }
    let source = "#include <vector>\nstd::vector<int> none;\nint first = none.at(0);\nint solution(int n) { return first; }";
    report("early.cpp", source).exits(1).says("3 | int first");
}

#[test]
fn endless_recursion_is_a_crash_in_every_language() {
    // Reporting the overflow must not itself take the JVM past a common limit.
    let workspace = Workspace::twice("[limits]\njava = { memory = 128 }", &[1]);
    for (file, source) in [
        ("a.py", "def solution(n):\n    return solution(n) + 1\n"),
        ("a.js", "function solution(n) { return solution(n) + 1; }"),
        (
            "a.java",
            "class Solution { int solution(int n) { return solution(n) + 1; } }",
        ),
        (
            "a.cpp",
            "volatile int on = 1;\nint solution(int n) { return on ? solution(n) * solution(n) + on : 0; }",
        ),
        (
            "a.rs",
            "fn solution(n: i32) -> i32 { use std::hint::black_box as keep; if keep(true) { keep(solution(n)) + 1 } else { 0 } }",
        ),
    ] {
        if can_run(file) {
            workspace.submit(file, source).is("RE");
        }
    }
}
