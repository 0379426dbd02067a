//! Case files as people save them. None is skipped or misread in silence.

use crate::harness::{JUDGE, Outcome, Workspace, needs};

fn with_files(manifest: &str, files: &[(&str, &[u8])]) -> Workspace {
    let workspace = Workspace::new();
    workspace.add_cat().write(
        "problems/p/problem.toml",
        format!("title = 'p'\n{manifest}"),
    );
    files.iter().for_each(|(name, contents)| {
        _ = workspace.write(&format!("problems/p/cases/{name}"), contents)
    });
    workspace
}

#[test]
fn extensions_may_be_in_any_case_and_end_in_txt() {
    let table = b"[[case]]\nname = 'four'\ninput = '4'\nexpected = '4'";
    let files: [(_, &[u8]); _] = [
        ("1.in", b"1"),
        ("1.out", b"1"),
        ("2.IN", b"2"),
        ("2.OUT", b"2"),
        ("3.in.txt", b"3"),
        ("3.Ans.TXT", b"x"),
        ("more.TOML", table),
    ];
    let workspace = with_files("", &files);
    std::fs::rename(
        workspace.path("problems/p/problem.toml"),
        workspace.path("problems/p/Problem.toml"),
    )
    .unwrap();
    assert_eq!(
        workspace
            .run(&["echo.cat"])
            .never_says("warning:")
            .case_verdicts(),
        ["AC", "AC", "WA", "AC"]
    );
    workspace
        .judge(&["new", "copy", "--from", "problems/p/cases"])
        .exits(0)
        .says("with 3 cases");
}

#[test]
fn any_other_file_is_warned_of() {
    for stray in [
        "input2.txt",
        "2.out",
        "1.ans",
        "1.in.txt",
        "2.IN",
        "deep/notes.md",
    ] {
        let workspace = with_files(
            "",
            &[
                ("1.in", b"1"),
                ("1.out", b"1"),
                (".gitkeep", b""),
                (stray, b"2"),
            ],
        );
        for command in [
            &["run", "echo.cat"][..],
            &["gen", "--check"],
            &["check"],
            &["show", "p"],
        ] {
            workspace
                .judge(command)
                .exits(0)
                .says(&format!("cases/{stray}: not read as a case"))
                .never_says("gitkeep");
        }
    }
}

#[test]
fn an_input_ends_with_a_line_break_unless_every_byte_counts() {
    if needs("python") {
        let workspace = with_files(
            "",
            &[
                ("1.in", b"abc"),
                ("1.out", b"abc"),
                (
                    "2.toml",
                    b"[[case]]\nname = 'a'\ninput = 'de'\nexpected = 'de'",
                ),
                ("3.in", b"f"),
                ("3.out", b"f"),
            ],
        );
        workspace
            .submit("a.py", "import sys\nprint(sys.stdin.readline()[:-1])")
            .is("AC");
    }
    with_files(
        "checker.kind = 'exact'",
        &[("1.in", b"abc"), ("1.out", b"abc")],
    )
    .run(&["echo.cat"])
    .is("AC");
}

#[test]
fn no_break_spaces_arrive_as_spaces_and_bytes_that_are_no_text_are_named() {
    let pasted = "1\u{a0}2\n".as_bytes();
    with_files("", &[("1.in", pasted), ("1.out", b"1 2")])
        .run(&["echo.cat"])
        .is("AC")
        .says("1.in: no-break spaces");
    with_files("", &[("1.in", b"1 2"), ("1.out", pasted)])
        .run(&["echo.cat"])
        .is("AC");
    with_files("", &[("1.in", b"caf\xe9\n"), ("1.out", b"4")])
        .run(&["echo.cat"])
        .says("1.in: some bytes are not text");
    with_files("", &[("1.in", b"4"), ("1.out", b"caf\xe9\n")])
        .run(&["echo.cat"])
        .says("1.out: some bytes are not text");
}

#[test]
fn a_tolerance_that_passes_anything_is_warned_of_and_integers_can_stay_exact() {
    let files: [(_, &[u8]); _] = [("1.in", b"3000001 0.5000001"), ("1.out", b"3000000 0.5")];
    with_files("checker.tolerance = 1e6", &files)
        .run(&["echo.cat"])
        .says("`tolerance = 1e6`");
    with_files("checker.kind = 'float'", &files)
        .run(&["echo.cat"])
        .is("AC")
        .never_says("warning:");
    let exact = "checker = { kind = 'float', exact_integers = true }";
    with_files(exact, &files).run(&["echo.cat"]).is("WA");
    with_files(exact, &[("1.in", b"3000000 0.5000001"), files[1]])
        .run(&["echo.cat"])
        .is("AC");
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_is_an_error_with_its_cause() {
    let workspace = with_files("", &[("1.in", b"1"), ("1.out", b"1")]);
    for line in [
        "run echo.cat --json - > /dev/full",
        "run echo.cat > /dev/full",
        "run echo.cat --json /dev/full",
    ] {
        let mut shell = workspace.command("sh");
        shell.args(["-c", &format!("\"$0\" {line}"), JUDGE]);
        Outcome::of(shell)
            .exits(2)
            .says("The disk is full")
            .never_says("permissions");
    }
}
