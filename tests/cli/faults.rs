//! Faults that have been reported against other judges, and that no other module rules out.

use crate::harness::{JUDGE, Outcome, Workspace, can_run, needs};

#[test]
fn an_invisible_difference_is_drawn() {
    for (printed, drawn) in [
        ("a\u{a0}b", "a0"),
        ("a\u{200b} b", "200b"),
        ("a\tb", "\\t"),
        ("a  b", "a··b"),
    ] {
        let outcome = Workspace::text("", printed, "a b").add_cat().judge(&[
            "run",
            "--no-explain",
            "echo.cat",
        ]);
        assert!(
            outcome.exits(1).stdout.to_lowercase().contains(drawn),
            "{outcome}"
        );
    }
}

#[test]
fn a_string_returned_for_a_number_is_named() {
    let sources = [
        ("text.py", "def solution(n):\n    return '14'\n"),
        ("text.js", "const solution = (n) => '14';"),
    ];
    for (file, source) in sources.into_iter().filter(|(file, _)| can_run(file)) {
        let outcome =
            Workspace::twice("", &[7])
                .write(file, source)
                .judge(&["run", "--no-explain", file]);
        outcome.exits(1).says("\"14\"").says("wrong type");
    }
}

#[test]
fn prints_to_stderr_or_without_a_newline_are_not_the_answer() {
    let sources = [
        (
            "a.rs",
            r#"fn solution(n: i32) -> i32 { eprintln!("error"); print!("9"); 2 * n }"#,
        ),
        (
            "a.java",
            "class A { int solution(int n) { System.err.println(9); System.out.print(9); return 2 * n; } }",
        ),
        (
            "a.py",
            "import sys\ndef solution(n):\n    print(9, file=sys.stderr)\n    print(9, end='')\n    return 2 * n",
        ),
        (
            "a.cpp",
            "#include <cstdio>\nint solution(int n) { fputs(\"9\", stderr); printf(\"9\"); return 2 * n; }",
        ),
        (
            "a.js",
            "function solution(n) { console.error(9); process.stdout.write('9'); return 2 * n; }",
        ),
        (
            "program.py",
            "import sys\nprint('Traceback', file=sys.stderr)\nprint(2 * int(input()), end='')",
        ),
    ];
    for (file, source) in sources.into_iter().filter(|(file, _)| can_run(file)) {
        Workspace::twice("", &[1]).submit(file, source).is("AC");
    }
}

#[test]
fn bytes_that_are_not_utf8_still_give_valid_json() {
    if !needs("python") {
        return;
    }
    let workspace = Workspace::text("", "", "a");
    workspace
        .submit("out.py", "import os\nos.write(1, b'a\\xff\\xfe\\0')")
        .is("WA");
    workspace
        .submit(
            "err.py",
            "import os\nos.write(2, b'\\xff\\xc3')\nos._exit(1)",
        )
        .is("RE");
}

#[test]
fn the_last_cell_of_a_large_answer_is_visible() {
    let board = format!("{}\n", "A".repeat(300)).repeat(300);
    let printed = format!("{}Q\n", &board[..board.len() - 2]);
    let outcome =
        Workspace::text("", &printed, &board)
            .add_cat()
            .judge(&["run", "--no-explain", "echo.cat"]);
    outcome.exits(1).says("line 300").says("AAQ");
    assert!(
        outcome
            .stdout
            .lines()
            .all(|line| line.chars().count() <= 80),
        "{outcome}"
    );
}

#[test]
fn java_comments_are_not_taken_for_code() {
    if !needs("java") {
        return;
    }
    let source = "// public class Old {\n/* package gone; it's \"over */\n\
                  public class Main { // don't\n public static void main(String[] a) { System.out.println(1); } }";
    Workspace::text("", "", "1")
        .submit("Comments.java", source)
        .is("AC");
}

#[test]
fn hangul_works_in_the_c_locale() {
    let sources = [
        (
            "한글.java",
            "public class 풀이 { public static void main(String[] a) { System.out.println(\"블록\"); } }",
        ),
        ("한글.py", "print(input())"),
    ];
    for (file, source) in sources.into_iter().filter(|(file, _)| can_run(file)) {
        Workspace::text("", "블록", "블록")
            .env("LC_ALL", "C")
            .submit(file, source)
            .is("AC")
            .says(file);
    }
}

#[test]
fn an_abort_leaves_no_core_file() {
    if !needs("c") {
        return;
    }
    let workspace = Workspace::text("", "", "1");
    let before = workspace
        .write(
            "abort.c",
            "#include <stdlib.h>\nint main(void) { abort(); }",
        )
        .contents();
    let mut command = workspace.command("sh");
    command.args([
        "-c",
        r#"ulimit -c "$(ulimit -H -c)" && exec "$0" run --no-explain --json - abort.c"#,
        JUDGE,
    ]);
    Outcome::of(command).is("RE");
    assert_eq!(workspace.contents(), before);
    assert_eq!(workspace.beside("tmp").read_dir().unwrap().count(), 0);
}

#[test]
fn a_slow_compile_is_not_charged_to_the_cases() {
    let workspace = Workspace::text("limits.time = 0.2", "1", "1");
    workspace.write(
        "judge.toml",
        "[language.slow]\nextensions = ['slow']\ncompile = ['sleep', '2']\nrun = ['cat']",
    );
    workspace.submit("late.slow", "-").is("AC");
}

#[test]
fn the_worst_file_decides_the_exit_code() {
    let workspace = Workspace::text("", "", "1");
    let languages = "[language.shell]\nextensions = ['sh']\nrun = ['sh', '{source}']\n\
                     [language.gone]\nextensions = ['gone']\nrun = ['judge-test-no-such-program']";
    workspace
        .write("judge.toml", languages)
        .write("right.sh", "echo 1")
        .write("wrong.sh", "echo 2")
        .write("a.gone", "-");
    workspace
        .run(&["right.sh", "wrong.sh", "right.sh"])
        .exits(1);
    workspace.run(&["wrong.sh", "a.gone", "right.sh"]).exits(3);
    workspace.run(&["absent.sh", "a.gone", "wrong.sh"]).exits(2);
}
